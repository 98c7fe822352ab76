"""Runs the example suite on Django's admin: again and again, on a slow network, and with faults planted."""
