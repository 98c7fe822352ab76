"""Compares the value that a claim gives with the one that was found."""

import operator
import re
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from flin.english.dates import MONTH, MONTHS
from flin.english.money import CURRENCY_SIGN
from flin.english.numbers import CARDINALS, MULTIPLIERS
from flin.english.patterns import lazy_pattern
from flin.parsing.claims.records import Match, Said
from flin.parsing.claims.texts import folded, is_denial, occurrence, tidied
from flin.values import ReadContext, Slot, day_meant, plain

BOUNDS: dict[str, Callable[[Decimal, Decimal], bool]] = {
    "above": operator.gt,
    "below": operator.lt,
    "at_least": operator.ge,
    "at_most": operator.le,
}
_AMOUNT = lazy_pattern(
    rf"(-?)({CURRENCY_SIGN}?) ?(-?)(0|[1-9]\d*|[1-9]\d{{0,2}}(?:,\d{{3}})+)(\.\d+)?"
    rf" ?([%°]?[a-z]*|{CURRENCY_SIGN})"
)
_DATE_OR_TIME = lazy_pattern(rf"\d[-/.]\d+[-/.]\d|\d:\d\d|\d ?[ap]m\b|\b{MONTH}\b")
_YEAR = lazy_pattern(r"\b\d{4}\b")


class _Amount(NamedTuple):
    number: Decimal
    unit: str


def compare(said: Said, comparison: str, found: str) -> Match:
    if comparison in BOUNDS:
        return _within_bound(said, comparison, found)
    if comparison == "contains":
        is_inside = folded(said.text) in folded(found) and not said.text.isdigit()
        return max(occurrence(said.text, found, in_part=True), Match.NEAR if is_inside else Match.NO)
    if comparison in {"starts", "ends"}:
        has_it = str.startswith if comparison == "starts" else str.endswith
        return Match.of(has_it(folded(found), folded(said.text)))
    if comparison == "exactly" and tidied(said.text) != tidied(found):
        is_the_number = _amount(said.text, is_spoken=not said.is_quoted) and _is_equal(said, found)
        return Match.YES if is_the_number else Match.NO
    if _is_equal(said, found):
        return Match.YES
    is_part = occurrence(said.text, found) and not is_denial(said.text, found)
    if said.is_quoted:
        is_near = bool(is_part) and comparison == "shows"
    else:  # where an unquoted value ends is the reader's guess
        is_near = bool(is_part or occurrence(found, said.text))
    return Match.NEAR if is_near or _may_be_one(said.text, found) else Match.NO


def is_amount(text: str, *, is_spoken: bool = False) -> bool:
    return _amount(text, is_spoken=is_spoken) is not None


def _is_equal(said: Said, found: str) -> bool:
    if folded(said.text) == folded(found):
        return True
    own, theirs = _amount(said.text, is_spoken=not said.is_quoted), _amount(found)
    if own and theirs:
        # 58 is $58.00, but version 2.1 is not 2.10.
        is_as_written = str(own.number) == str(theirs.number) or theirs.unit or "." not in said.text
        return own.number == theirs.number and bool(is_as_written) and _units_agree(own, theirs)
    day = _day(said.text)
    return day is not None and day == _day(found)


def _may_be_one(said: str, found: str) -> bool:
    """They could be one number, date or time, written in two ways."""
    if all(_DATE_OR_TIME.search(folded(text)) for text in (said, found)):
        shapes = {re.sub(rf"\d+|{MONTH}", "#", folded(text)) for text in (said, found)}
        return len(shapes) > 1 and not (_day(said) and _day(found))
    digits = {re.sub(r"\D", "", re.sub(r"[.,]0+\b", "", plain(text))) for text in (said, found)}
    has_words = any(re.search(r"[^\W\d]{4}", text) for text in (said, found))
    return len(digits) == 1 and digits != {""} and not has_words


def _within_bound(said: Said, comparison: str, found: str) -> Match:
    own, theirs = _amount(said.text, is_spoken=True), _amount(found)
    if not (own and theirs) or not _units_agree(own, theirs):
        return Match.NEAR
    return Match.of(BOUNDS[comparison](theirs.number, own.number))


def _units_agree(own: _Amount, theirs: _Amount) -> bool:
    """A claim may leave a unit out, but 12 is neither "12k" nor "12 June"."""
    is_no_unit = (
        theirs.unit in MULTIPLIERS or theirs.unit in MONTHS or len(theirs.unit) == theirs.unit.isalpha()
    )
    return own.unit == theirs.unit or not (own.unit or (theirs.unit and is_no_unit))


def _amount(text: str, *, is_spoken: bool = False) -> _Amount | None:
    text = folded(text)
    if is_spoken and re.split("[ -]", text)[0] in CARDINALS:
        text = plain(text)
    if not (parts := _AMOUNT.fullmatch(text)):
        return None
    minus, sign, inner_minus, whole, fraction, unit = parts.groups("")
    if sign and unit:
        return None
    return _Amount(Decimal((minus or inner_minus) + whole.replace(",", "") + fraction), sign or unit)


def _day(text: str) -> date | None:
    """Only a whole date, with its year, whose day and month can't be swapped."""
    if ":" in text or not (_YEAR.search(text) and _DATE_OR_TIME.search(folded(text))):
        return None
    has_a_day = len(re.findall(rf"\d+|{MONTH}", folded(text))) == 3
    return day_meant(text, Slot("", "text"), ReadContext(datetime.now(), None)) if has_a_day else None
