"""Widens a mention to the words beside it that change its value: a unit, a factor, a weekday, a year."""

import re

from flin.english.dates import DAY_NUMBER, MONTH, RELATIVE_DAYS, WEEKDAY
from flin.english.money import CURRENCY_SIGN, HUNDREDTHS
from flin.english.numbers import (
    CARDINALS,
    MULTIPLIERS,
    NUMBER,
    OPERATORS,
    ORDINAL_ENDING,
    PERCENT,
    REPEATED_DIGITS,
)
from flin.english.patterns import any_of, lazy_pattern
from flin.english.times import HALF_OF_DAY, PART_OF_DAY, TWELVE_O_CLOCK
from flin.english.units import SCALES_BY_DIMENSION
from flin.english.variants import SHADES
from flin.values.contact.digits import wants_digits
from flin.values.kinds import Kind, kind_of
from flin.values.numbers.arithmetic import FACTOR
from flin.values.numbers.conversion import CURRENCIES
from flin.values.numbers.units import UNIT
from flin.values.records import Slot

_Sides = tuple[re.Pattern[str], re.Pattern[str]]


def _sides(lead: str, trail: str) -> _Sides:
    return lazy_pattern(rf"(?:{lead})$", re.I), lazy_pattern(rf"(?:{trail})(?!\w)", re.I)


_NOTHING = "(?!)"
_YEAR = r",? (?:of |in )?(?:19|20)\d\d"
_SCALES = MULTIPLIERS.keys() - {"mil"}  # which is also said for millimetres
_RESCALED = "|".join(name for scales in SCALES_BY_DIMENSION.values() for name in scales) + "|[cf]"
_OPERATOR = any_of(OPERATORS)
_AMOUNT = _sides(
    rf"(?:(?:{FACTOR}|\b(?:minus|negative)|{NUMBER} {_OPERATOR}) |(?<=[a-z] )-)?(?:{CURRENCY_SIGN} ?)?",
    rf"(?: ?(?:(?:degrees )?(?:{_RESCALED})|{any_of([*_SCALES, *CURRENCIES, *HUNDREDTHS])}|{UNIT}"
    rf"|{PERCENT})(?!\w)){{,2}}"
    rf"(?: and a half)?(?: (?:of|{_OPERATOR}) {CURRENCY_SIGN}?\d[\d,.]*(?<![,.]))?",
)
_MEASURE = _sides(_NOTHING, rf" ?{UNIT}")
_DATE = _sides(rf"\b{WEEKDAY}\.?,? (?:the )?", rf"(?:{_YEAR})?(?:,? {WEEKDAY}\b| \({WEEKDAY}\))?")
_WEEKDAY = _sides(
    r"\b(?:last|next) ",
    rf",? (?:{MONTH}\.? {DAY_NUMBER}|(?:the )?{DAY_NUMBER}(?: of)? {MONTH}"
    rf"|(?:the )?\d\d?{ORDINAL_ENDING})(?:{_YEAR})?",
)
_DAY = (
    rf"(?:(?:(?:this|next) )?{WEEKDAY}|{any_of(RELATIVE_DAYS)}|{MONTH} {DAY_NUMBER}"
    rf"|(?:the )?{DAY_NUMBER}(?: of)? {MONTH})"
)
_CLOCK = rf"(?:\d\d?(?::\d\d)? ?{HALF_OF_DAY}|\d\d?:\d\d|{TWELVE_O_CLOCK})"
_MOMENT = _sides(
    rf"\b(?:{_CLOCK}(?: on|,)? |{_DAY}(?: at|,)? )",
    rf"(?:(?: on|,)? {_DAY})?(?:{_YEAR})?(?:,? (?:at )?{_CLOCK}| at \d\d?)?"
    rf"(?: in the (?:{PART_OF_DAY}))?",
)
_DIGIT = any_of([*CARDINALS, *REPEATED_DIGITS, "oh"])
_SPOKEN_DIGITS = _sides(rf"(?:\b{_DIGIT} )+", rf"(?: {_DIGIT}\b)+")
_BY_KIND = {
    Kind.DATE_AND_TIME: _MOMENT,
    Kind.NUMBER: _AMOUNT,
    Kind.WEEK: _sides(r"\b(?:(?:this|next|last) |week (?:of )?)", _YEAR),
    Kind.COLOUR: _sides(rf"#|\b{any_of(SHADES)} ", _NOTHING),
}
_TAKES_A_DAY = (Kind.DATE, Kind.DATE_OR_TEXT, Kind.DAY)
_LEAD = 40  # characters


def widened(before: str, mention: str, after: str, slot: Slot, labels: tuple[str, ...]) -> tuple[int, int]:
    """How many characters before the mention, and how many after it, belong to it."""
    if not (sides := _sides_for(mention, slot, labels)):
        return 0, 0
    lead, trail = sides[0].search(before, max(len(before) - _LEAD, 0)), sides[1].match(after)
    return len(lead[0]) if lead else 0, len(trail[0]) if trail else 0


def _sides_for(mention: str, slot: Slot, labels: tuple[str, ...]) -> _Sides | None:
    kind = kind_of(slot)
    if kind in _TAKES_A_DAY:
        if re.fullmatch(rf"(?:\w+ )?{WEEKDAY}", mention, re.I):
            return _WEEKDAY
        return _DATE if re.search(rf"\b{MONTH}\b|\d(?:st|nd|rd|th|[/.-]\d)", mention, re.I) else None
    if labels:
        is_measured = mention[-1:].isdigit() and re.search(rf"\d ?{UNIT}\b", labels[-1], re.I)
        return _MEASURE if is_measured else None
    if kind is Kind.TEXT and wants_digits(slot) and not re.search(r"\d", mention):
        return _SPOKEN_DIGITS
    return _BY_KIND.get(kind)
