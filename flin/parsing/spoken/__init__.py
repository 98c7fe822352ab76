"""Answers a spoken command as its typed form, and points the answer back at the words that were given."""
