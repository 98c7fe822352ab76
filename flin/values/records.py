"""What the readers take and return."""

from dataclasses import dataclass, field
from datetime import date, datetime

from flin.schema import Constraints, Parameter

_FINER_TYPES = ("month", "week", "datetime-local", "color")


@dataclass(frozen=True, slots=True)
class Slot:
    """What the page says about a field."""

    label: str
    type: str | None = None  # an input type; None for plain text
    hint: str = ""  # a placeholder, format or current value: "MM/DD/YYYY", "e.g. 7:30 PM"
    max_length: int | None = None
    constraints: Constraints = field(default_factory=Constraints)
    current: str = ""
    suffix: str = ""  # what stands right after it: "kg"


def slot_of(parameter: Parameter) -> Slot:
    """A short or bare label ("Month", "To") says too little without its section and markup."""
    terse = len(parameter.name.split()) == 1 and parameter.section.count(" ") < 4
    label = f"{parameter.section} {parameter.name}".strip() if terse else parameter.name
    constraints = parameter.constraints
    input_type = constraints.type if constraints.type in _FINER_TYPES else parameter.type
    current = parameter.current if isinstance(parameter.current, str) else ""
    return Slot(
        label, input_type, parameter.hint, parameter.max_length, constraints, current, parameter.suffix
    )


@dataclass(frozen=True, slots=True)
class ReadContext:
    """What a mention is read against."""

    now: datetime
    day_first: bool | None = None  # None when neither the caller's locale nor the page settles it
    after: date | None = None  # the date read for an earlier field of the same form
    in_hindsight: bool = False  # the form is about what has happened, as a report is


@dataclass(frozen=True, slots=True)
class Reading:
    """What to type, with a short reason when it is a guess."""

    text: str
    doubt: str | None = None
    day: date | None = None
