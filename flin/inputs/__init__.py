"""Reads and checks the files that users bring: pages, requests and examples."""
