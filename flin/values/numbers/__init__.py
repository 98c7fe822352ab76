"""Amounts, ranges, units and counts of people."""
