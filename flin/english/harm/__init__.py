"""The words by which a button is known to spend, destroy, or send for good. `verbs.py` is the main table."""
