"""Dates and times. Their words are in `english/dates.py`; `days.py` tries each way of naming a day."""
