"""Turns a doubt into a question."""
