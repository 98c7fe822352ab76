"""Turns each mention into a value."""
