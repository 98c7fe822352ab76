"""Commands of several actions."""
