"""Turns the best guess into a result with steps."""
