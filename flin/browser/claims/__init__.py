"""Checks claims and finds described elements on a live page, which it never changes."""
