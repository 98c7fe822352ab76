"""What the readers take and return."""

from dataclasses import dataclass
from datetime import date, datetime


@dataclass(frozen=True, slots=True)
class Slot:
    """What the page says about a field."""

    label: str
    type: str | None = None  # an input type; None for plain text
    hint: str = ""  # a placeholder, format or current value: "MM/DD/YYYY", "e.g. 7:30 PM"
    max_length: int | None = None


@dataclass(frozen=True, slots=True)
class ReadContext:
    """What a mention is read against."""

    now: datetime
    day_first: bool | None = None  # None when neither the caller's locale nor the page settles it
    after: date | None = None  # the date read for an earlier field of the same form


@dataclass(frozen=True, slots=True)
class Reading:
    """What to type, with a short reason when it is a guess."""

    text: str
    doubt: str | None = None
    day: date | None = None
