"""A day as a reader found it, and the doubts that the checks tell apart."""

from dataclasses import dataclass
from datetime import date

NO_SUCH_DATE = "no such date"
WRONG_WEEKDAY = "that date falls on another weekday"


@dataclass(frozen=True, slots=True)
class FoundDay:
    day: date | None  # None for a date that doesn't exist
    doubt: str | None = None
