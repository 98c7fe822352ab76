"""What kind of value a field takes, judged from its type, hint and label."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache

from flin.english.field_labels import END_OF_RANGE, IN_THE_PAST, KINDS
from flin.values.dates.formats import stated_format
from flin.values.records import Slot
from flin.values.text import label_words


class Kind(Enum):
    TEXT = auto()
    NUMBER = auto()
    DATE = auto()
    DATE_OR_TEXT = auto()  # "Departure" and "From" may as well be places
    DATE_RANGE = auto()
    DATE_AND_TIME = auto()
    MONTH_AND_YEAR = auto()
    WEEK = auto()
    DAY = auto()
    MONTH = auto()
    YEAR = auto()
    TIME = auto()
    HOUR = auto()
    MINUTE = auto()
    COLOUR = auto()


_BY_TYPE = {
    **dict.fromkeys(("email", "url", "password", "boolean"), Kind.TEXT),
    "time": Kind.TIME,
    "color": Kind.COLOUR,
    "week": Kind.WEEK,
    "month": Kind.MONTH_AND_YEAR,
    "datetime-local": Kind.DATE_AND_TIME,
}
_BY_PARTS = {
    "d": Kind.DAY,
    "m": Kind.MONTH,
    "y": Kind.YEAR,
    "my": Kind.MONTH_AND_YEAR,
    "ym": Kind.MONTH_AND_YEAR,
}
_DATE_PARTS = (Kind.DAY, Kind.MONTH, Kind.YEAR)
_BY_LABEL = [(Kind[name], pattern) for name, pattern in KINDS]


@lru_cache(maxsize=4096)
def kind_of(slot: Slot) -> Kind:
    if slot.type in _BY_TYPE:
        return _BY_TYPE[slot.type]
    if slot.constraints.type == "date":
        return Kind.DATE
    words = label_words(slot.label)
    by_label = next((kind for kind, pattern in _BY_LABEL if re.search(pattern, words)), None)
    if by_hint := _kind_by_hint(slot, by_label):
        return by_hint
    if slot.type == "date":
        return Kind.DATE
    if slot.type == "number" and by_label not in (*_DATE_PARTS, Kind.HOUR, Kind.MINUTE):
        return Kind.NUMBER
    if not by_label and slot.constraints.inputmode == "decimal":
        return Kind.NUMBER
    if by_label is Kind.NUMBER and re.search(r"\bsearch\b", words):
        return Kind.TEXT
    return by_label or Kind.TEXT


def is_date_part(slot: Slot) -> bool:
    return kind_of(slot) in _DATE_PARTS


def is_dated(slot: Slot) -> bool:
    """Whether it takes a day, alone, in part or with more."""
    return kind_of(slot) in (*_DATE_PARTS, Kind.DATE, Kind.DATE_OR_TEXT, Kind.DATE_RANGE, Kind.DATE_AND_TIME)


def ends_a_range(slot: Slot) -> bool:
    return bool(END_OF_RANGE.search(label_words(slot.label)))


def looks_back(slot: Slot) -> bool:
    """Whether the field's dates lie in the past, as a birthday does."""
    return bool(IN_THE_PAST.search(label_words(slot.label)))


def roles_of(slots: Sequence[Slot], patterns: Mapping[str, str]) -> list[str] | None:
    """Each field's role, by the first pattern its label fits; None unless each has a role of its own."""
    roles = [
        next((role for role, pattern in patterns.items() if re.search(pattern, label_words(slot.label))), "")
        for slot in slots
    ]
    return roles if all(roles) and len(set(roles)) == len(roles) else None


def _kind_by_hint(slot: Slot, by_label: Kind | None) -> Kind | None:
    shows_time = re.search(r"\b(\d\d?|hh?):(\d\d|mm)|^\d\d? ?[ap]m$", slot.hint.lower())
    stated = stated_format(slot)
    if by_label is Kind.TEXT and re.search(r"\d", slot.hint):
        return None  # a phone number or a code that only looks like a date
    if not stated:
        return Kind.TIME if shows_time and len(slot.hint) < 24 else None
    if by_label in (Kind.HOUR, Kind.MINUTE) or (by_label is Kind.NUMBER and stated.parts == "m"):
        return by_label  # "mm" is also minutes and millimetres
    if stated.parts in _BY_PARTS:
        return _BY_PARTS[stated.parts]
    if by_label in _DATE_PARTS and (slot.max_length or 10) <= 4:
        return by_label
    if shows_time:
        return Kind.DATE_AND_TIME
    if slot.type != "date" and (by_label is Kind.DATE_RANGE or re.search(r"\w (-|–|to) \w", slot.hint)):
        return Kind.DATE if stated.template.count(" - ") else Kind.DATE_RANGE
    return Kind.DATE
