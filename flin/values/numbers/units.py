"""Units of measure, and how they convert."""

import re
from dataclasses import dataclass

from flin.english.numbers import NUMBER
from flin.english.patterns import any_of
from flin.english.units import UNIT_SIZES


@dataclass(frozen=True, slots=True)
class Unit:
    dimension: str
    size: float


UNITS = {
    form: Unit(dimension, size)
    for dimension, sizes in UNIT_SIZES.items()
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
