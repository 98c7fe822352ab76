"""Measures each of FLIN's speed targets beside its baseline. docs/benchmarks.md gives the methods."""
