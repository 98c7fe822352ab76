"""Finds the words of the command that give each parameter its value."""
