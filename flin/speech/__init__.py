"""Finds the stretches of a command that are written as they were said, and their typed forms."""
