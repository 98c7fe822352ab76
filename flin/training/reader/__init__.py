"""Trains the command reader, which sees no page and so is a model of its own."""
