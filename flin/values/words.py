"""Cheap facts about single words, for the model's lexical features."""

import re
from functools import lru_cache

from flin.english.dates import MONTH_NAMES, MONTHS, RELATIVE_DAYS, WEEKDAYS
from flin.english.money import CURRENCY_SIGN
from flin.english.numbers import CARDINALS, ORDINAL_ENDING, ORDINALS
from flin.english.patterns import any_of
from flin.values.contact.places import country_names, state_names

WORD_KINDS = (
    "number",
    "ordinal",
    "month",
    "weekday",
    "relative_day",
    "time",
    "numeric_date",
    "money",
    "phone",
    "postcode",
    "card",
    "year",
    "state",
    "country",
)

_CANONICAL = {word: str(number) for word, number in (CARDINALS | ORDINALS).items()} | {
    word: MONTH_NAMES[number - 1][:3] for word, number in MONTHS.items()
}
_DIGITS = re.compile(rf"([0-9]+){ORDINAL_ENDING}?")
_PATTERNS = {
    "number": rf"{any_of(CARDINALS)}(-{any_of(CARDINALS)})?|\d+([.,]\d+)*k?",
    "ordinal": rf"(\w+ty-)?{any_of(ORDINALS)}|\d+{ORDINAL_ENDING}",
    "month": any_of(MONTHS),
    "weekday": any_of(WEEKDAYS),
    "relative_day": any_of([*RELATIVE_DAYS, "weekend"]),
    "time": r"\d\d?(:\d\d){1,2}|(\d\d?([:.]?\d\d)?)?[ap]\.?m\.?|noon|midday|midnight|o['’]?clock"
    r"|morning|afternoon|evening",
    "numeric_date": r"\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?/\d{1,4}",
    "money": rf"{CURRENCY_SIGN}[\d.,]*[km]?|[\d.,]+{CURRENCY_SIGN}"
    r"|(dollar|euro|pound|buck)s?|quid|usd|eur|gbp",
    "phone": r"\+[\d().-]{1,18}|\(\d{3}\)[\d.-]*|(\d[.-])?(\d{3}[.-])?\d{3}[.-]\d{4}|\d{10,11}",
    "postcode": r"\d{5}(-\d{4})?|[a-z]{1,2}\d[a-z\d]?(\d[a-z]{2})?|\d[a-z]\d|([a-z]\d){3}"
    r"|\d(?![ap]m|st|nd|rd|th)[a-z]{2}",
    "card": r"\d{13,19}|\d{4}(-\d{4,6}){2,3}",
    "year": r"(19|20)\d\d",
}
_SHAPES = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}


def canonical_word(word: str) -> str:
    """One spelling for words that mean the same: "two", "2nd" and "02" are "2", and "June" is "jun"."""
    lower = word.lower()
    if lower[:1].isdigit() and (digits := _DIGITS.fullmatch(lower)):
        return digits[1].lstrip("0") or "0"
    return _CANONICAL.get(lower, lower)


@lru_cache(maxsize=65_536)
def word_kinds(word: str) -> frozenset[str]:
    """Which of `WORD_KINDS` the word could be."""
    lower = word.lower()
    kinds = {kind for kind, shape in _SHAPES.items() if shape.fullmatch(lower)}
    # "in", "or", "me" and "us" are codes only in capitals.
    if len(word) > 2 or word.isupper() or lower == "uk":
        if lower in state_names():
            kinds.add("state")
        if lower in country_names():
            kinds.add("country")
    return frozenset(kinds)
