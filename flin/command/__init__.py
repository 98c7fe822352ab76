"""Reads a command by itself, before any page: its words, its clauses and what each asks."""
