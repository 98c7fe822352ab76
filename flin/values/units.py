"""Units of measure, and how they convert."""

import re
from dataclasses import dataclass

from flin.values.vocabulary import NUMBER, any_of


@dataclass(frozen=True, slots=True)
class Unit:
    dimension: str
    size: float  # in minutes, grams, metres, millilitres or megabytes


DAY_MINUTES = 24 * 60
_SIZES: dict[str, dict[str, float]] = {
    "time": {
        "sec second": 1 / 60,
        "min minute": 1,
        "h hr hour": 60,
        "day night": DAY_MINUTES,
        "wk week": 7 * DAY_MINUTES,
        "fortnight": 14 * DAY_MINUTES,
        "mo month": 365 / 12 * DAY_MINUTES,
        "y yr year": 365 * DAY_MINUTES,
        "decade": 3650 * DAY_MINUTES,
    },
    "mass": {"mg": 0.001, "g gram": 1, "kg kilo kilogram": 1000, "oz ounce": 28.35, "lb pound": 453.6},
    "length": {
        "mm millimeter millimetre": 0.001,
        "cm centimeter centimetre": 0.01,
        "m meter metre": 1,
        "km kilometer kilometre": 1000,
        "inch inches": 0.0254,
        "ft foot feet": 0.3048,
        "mi mile": 1609.344,
    },
    "volume": {"ml milliliter millilitre": 1, "cl": 10, "l liter litre": 1000, "gal gallon": 3785},
    "data": {"mb megabyte": 1, "gb gig gigabyte": 1000, "tb terabyte": 10**6},
}
UNITS = {
    form: Unit(dimension, size)
    for dimension, sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in names.split()
    for form in ((name, f"{name}s") if len(name) > 1 else (name,))
}
UNIT = any_of(UNITS)
# Without the abbreviations, of which "min", "m" and "l" mean other things where no number comes first.
UNIT_WORD = any_of(name for name in UNITS if len(name) > 2 and name not in ("min", "gal", "mos"))


def with_counted_units(text: str) -> str:
    """Write out the one that a unit implies: "a week", "past month"."""
    text = re.sub(r"\bhalf[ -](?=hour|day|year|kilo|lit|pound|mile)", "0.5 ", text)
    return " ".join(re.sub(rf"(?:\ban?|(?<=last)|(?<=past)) (?={UNIT_WORD}\b)", " 1 ", text).split())


def duration_in_minutes(text: str) -> float | None:
    """So "1 hour 30 minutes" is 90."""
    amounts = re.findall(rf"({NUMBER})[ -]?({UNIT})\b", with_counted_units(text))
    if not amounts or any(UNITS[unit].dimension != "time" for _, unit in amounts):
        return None
    return sum(float(number) * UNITS[unit].size for number, unit in amounts)


def unit_named_in(label: str) -> Unit | None:
    """The unit in a field's label, given as `label_words`: "weight kg", "number of nights"."""
    names = re.findall(rf"(?<!per )\b(?:{UNIT_WORD}|kg|km|cm|ml|gb|lb|oz)\b", label)
    return UNITS[names[-1]] if names else None
