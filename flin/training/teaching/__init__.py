"""Teaches a finished model a user's site, from a few examples and with nothing but the package."""
