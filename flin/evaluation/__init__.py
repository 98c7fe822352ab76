"""Scoring a parser on labelled commands."""
