"""Checks a claim against what a page shows. The reader finds its parts; the comparison is exact."""
