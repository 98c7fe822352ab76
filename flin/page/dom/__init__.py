"""Markup to a tree: its text, its controls, what is in view, and a selector for each element."""
