"""Grounds for doubting a guess, however confident the networks are."""
