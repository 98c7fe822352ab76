"""Dates and times. Their words are in `english/dates.py`; `days.py` and `periods.py` put them together."""
