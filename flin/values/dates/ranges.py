"""A range of days over two fields, whose ends share what only one of them says: "10th to 14th May"."""

import re

from flin.english.dates import DAY_NUMBER, MONTH, RANGE_JOINERS, STEP, WEEKDAY
from flin.english.numbers import ORDINAL_ENDING
from flin.english.patterns import any_of, lazy_pattern
from flin.values.dates.context import DateContext
from flin.values.dates.periods import Period, find_period
from flin.values.kinds import Kind, ends_a_range, kind_of, looks_back
from flin.values.records import ReadContext, Slot
from flin.values.text import label_words, plain

_MONTH = rf"(?:{MONTH}|{STEP} month)\b"
_END = (
    rf"(?:{WEEKDAY},? )?(?:{MONTH}\.? (?:the )?{DAY_NUMBER}|(?:the )?{DAY_NUMBER}(?:(?: of)? {_MONTH})?)"
    r"(?:,? (?:19|20)\d\d)?"
)
_RANGE = lazy_pattern(
    rf"(?<![\w/.:-])(between )?(?P<range>{_END}(?: ?[-–—] ?| (?(1)|(?!and)){any_of(RANGE_JOINERS)} ){_END})"
    r"(?![\w/:-]| ?[ap]\.?m\b)",
    re.I,
)


def takes_a_day(slot: Slot) -> bool:
    return kind_of(slot) in (Kind.DATE, Kind.DATE_OR_TEXT)


def are_ends(first: Slot, second: Slot) -> bool:
    """Whether two fields for days, one after the other, take the start and the end of a range."""
    leaves = "depart" in label_words(second.label) and not looks_back(first)
    return not ends_a_range(first) and (ends_a_range(second) or leaves)


def find_range(command: str) -> tuple[int, int] | None:
    """Where a command joins two days of the month. Two bare numbers could be anything."""
    dated = (m for m in _RANGE.finditer(command) if re.search(rf"\b{_MONTH}|\d{ORDINAL_ENDING}", m[0], re.I))
    return next((match.span("range") for match in dated), None)


def lacks_a_part(opening: str, closing: str) -> bool:
    """Whether the opening leaves its month or its year to the closing."""
    opening, closing = plain(opening), plain(closing)
    is_a_day = re.fullmatch(rf"(?:{WEEKDAY},? )?(?:the )?{DAY_NUMBER}", opening)
    is_yearless = re.search(rf"\b{MONTH}\b", opening) and not re.search(r"\d{4}", opening)
    return bool(
        (is_a_day and re.search(rf"\b{_MONTH}", closing)) or (is_yearless and re.search(r"\d{4}", closing))
    )


def read_range(text: str, slot: Slot, context: ReadContext) -> Period | None:
    return find_period(plain(text), DateContext.of(slot, context))
