"""Measures each of FLIN's speed targets beside its baseline. docs/reports/speed.md gives the methods."""
