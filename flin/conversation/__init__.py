"""Reads a command in the light of the turn before it, and asks what would settle a doubt."""
