"""Whether a browser would accept a value, by an input's `min`, `max` and `step`, as HTML defines them."""

import re
from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal
from fractions import Fraction

from flin.schema import Constraints
from flin.values.records import Slot

_DAY_SECONDS = 24 * 60 * 60
_EPOCH = date(1970, 1, 1).toordinal()


def _number(text: str) -> Fraction:
    if not re.fullmatch(r"-?(?:[0-9]{1,30}|[0-9]{0,30}\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?", text):
        raise ValueError("not a number")
    return Fraction(text)


def _days(text: str) -> int:
    return date.fromisoformat(text).toordinal() - _EPOCH


def _weeks(text: str) -> int:
    return (_days(f"{text}-1") + 3) // 7


def _months(text: str) -> int:
    first = date.fromisoformat(f"{text}-01")
    return (first.year - 1970) * 12 + first.month - 1


def _seconds(text: str) -> int:
    moment = time.fromisoformat(text)
    return moment.hour * 3600 + moment.minute * 60 + moment.second


def _seconds_since_epoch(text: str) -> int:
    moment = datetime.fromisoformat(text)
    return _days(str(moment.date())) * _DAY_SECONDS + _seconds(str(moment.time()))


# For each type of input: how a value is counted, in the unit of its `step`, and the default step.
_SCALES: dict[str, tuple[Callable[[str], Fraction | int], int]] = {
    "number": (_number, 1),
    "range": (_number, 1),
    "date": (_days, 1),
    "week": (_weeks, 1),
    "month": (_months, 1),
    "time": (_seconds, 60),
    "datetime-local": (_seconds_since_epoch, 60),
}


def refusal(text: str, slot: Slot) -> str | None:
    """Why the field won't take the text."""
    limits = slot.constraints
    if limits.type not in _SCALES:
        return "longer than the field allows" if len(text) > (slot.max_length or len(text)) else None
    value = _counted(text, limits.type)
    if value is None:
        return "not a value that the field takes"
    if not is_in_range(text, slot):
        return "outside the range that the field allows"
    return (
        None
        if _nearest_step(value, limits, slot.current) == value
        else "between the steps that the field allows"
    )


def is_in_range(text: str, slot: Slot) -> bool:
    limits = slot.constraints
    if limits.type not in _SCALES or (value := _counted(text, limits.type)) is None:
        return True
    low, high = _counted(limits.min, limits.type), _counted(limits.max, limits.type)
    if limits.type == "range":
        low, high = low or Fraction(0), Fraction(100) if high is None else high
    too_low, too_high = low is not None and value < low, high is not None and value > high
    spans_midnight = limits.type == "time" and low is not None and high is not None and high < low
    return not (too_low and too_high if spans_midnight else too_low or too_high)


def on_step(amount: Decimal, limits: Constraints, current: str) -> Decimal:
    """The nearest number that the field's step allows."""
    nearest = _nearest_step(Fraction(amount), limits, current)
    return Decimal(nearest.numerator) / nearest.denominator


def _nearest_step(value: Fraction, limits: Constraints, current: str) -> Fraction:
    if limits.type not in _SCALES or limits.step.lower() == "any":
        return value
    step = max(_counted(limits.step, "number") or 0, 0) or _SCALES[limits.type][1]
    bases = (_counted(text, limits.type) for text in (limits.min, current))
    base = next((base for base in bases if base is not None), Fraction(0))
    return base + round((value - base) / step) * step


def _counted(text: str, input_type: str) -> Fraction | None:
    try:
        return Fraction(_SCALES[input_type][0](text))
    except ValueError:  # browsers ignore an attribute that they can't read
        return None
