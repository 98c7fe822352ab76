"""Reads a live page."""
