"""Dates as they are written, before a calendar fills in what they leave out."""

import re
from dataclasses import dataclass

from flin.english.dates import MONTH, MONTHS
from flin.english.numbers import ORDINAL_ENDING
from flin.english.patterns import lazy_pattern

EITHER_WAY_ROUND = "day and month could be either way round"

_DAY = rf"(?<![\d$])(?P<day>\d\d?){ORDINAL_ENDING}?"
_MONTH = rf"(?<![a-z])(?P<month>{MONTH})(?![a-z])\.?"
_YEAR = r"(?:[-/., ]*(?:of |in )?(?P<year>\d{4}|(?<=['/-])\d\d|'\d\d|\d\d$)(?![\d:]))?"
_NAMED = [
    lazy_pattern(rf"\b(?P<year>\d{{4}})[-/., ]+{_MONTH}[-/ ]*{_DAY}\b"),
    lazy_pattern(rf"{_DAY}(?: day)?(?: of)?[-/., ]*{_MONTH}{_YEAR}"),
    lazy_pattern(rf"{_MONTH}[-/, ]*(?:the )?{_DAY}\b{_YEAR}"),
    lazy_pattern(rf"(?:\b(?P<year>\d{{4}}) ){_MONTH}"),
    lazy_pattern(rf"{_MONTH}{_YEAR}"),
    lazy_pattern(rf"(?:\bthe |(?=\d\d?{ORDINAL_ENDING})){_DAY}\b"),
]
_YEAR_FIRST = lazy_pattern(r"(?<!\d)(\d{4})(?:([-/. ])(\d\d?)\2(\d\d?)|(0[1-9]|1[0-2])([0-3]\d))(?!\d)")
_YEAR_LAST = lazy_pattern(r"(?<![\d/.-])(\d\d?) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d/])")
_NO_YEAR = lazy_pattern(r"(?<![\d/.-])(\d\d?)(?:/(\d\d?)(?![\d/])|\.(\d\d?)\.(?!\d))|^(\d\d?)[-.](\d\d?)$")
_MONTH_AND_YEAR = lazy_pattern(r"(?<![\d/.-])(?:(\d\d?) ?[-/. ] ?(\d{4})|(\d{4})[-/](\d\d?))(?![\d/.-])")
_EXPIRY = lazy_pattern(r"(?:exp\w* )?(0?[1-9]|1[0-2]) ?[-/. ]? ?(\d\d)")


@dataclass(frozen=True, slots=True)
class DateParts:
    year: int | None = None  # may have only two digits
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    doubt: str | None = None


def written_date(text: str, day_first: bool | None) -> DateParts | None:
    """The parts of a date that a `plain` text spells out."""
    text = with_spoken_year(text)
    return numeric_date(text, day_first) or _named_date(text)


def with_spoken_year(text: str) -> str:
    """`plain` leaves "nineteen ninety" as "19 90"."""
    pattern = rf"(^|\d{ORDINAL_ENDING}?,? |{MONTH},? (?=19 [3-9]))(19|20) (\d\d)$"
    return text if re.fullmatch(r"\d\d? \d\d? \d\d", text) else re.sub(pattern, r"\1\2\3", text)


def numeric_date(text: str, day_first: bool | None) -> DateParts | None:
    if match := _YEAR_FIRST.search(text):
        return DateParts(int(match[1]), int(match[3] or match[5]), int(match[4] or match[6]))
    if match := _YEAR_LAST.search(text):
        return _in_order(int(match[1]), int(match[3]), int(match[4]), day_first, dotted=match[2] == ".")
    if re.search(rf"\b{MONTH}\b", text):
        return None
    if match := _MONTH_AND_YEAR.search(text):
        return DateParts(int(match[2] or match[3]), int(match[1] or match[4]))
    if match := _NO_YEAR.search(text):
        first, second = (int(number) for number in match.groups() if number)
        return _in_order(first, second, None, day_first, dotted="." in match[0])
    return None


def _named_date(text: str) -> DateParts | None:
    for pattern in _NAMED:
        if match := pattern.search(text):
            found = match.groupdict()
            year = int(found["year"].lstrip("'")) if found.get("year") else None
            month = MONTHS[found["month"]] if "month" in found else None
            day = int(found["day"]) if "day" in found else None
            if month and year is None and day and day > 31:
                return DateParts(day, month)  # "november 35"
            return DateParts(year, month, day)
    return None


def expiry_date(text: str) -> DateParts | None:
    """Read "11/28", "1128" and "nov 28" as a month and a year, where they can mean nothing else."""
    if match := _EXPIRY.fullmatch(text):
        return DateParts(int(match[2]), int(match[1]))
    if match := re.fullmatch(rf"({MONTH})[-/. ']*(\d\d)", text):
        return DateParts(int(match[2]), MONTHS[match[1]])
    return None


def _in_order(first: int, second: int, year: int | None, day_first: bool | None, dotted: bool) -> DateParts:
    if first > 12 or second > 12 or first == second:
        day_first = first > 12
    doubt = EITHER_WAY_ROUND if day_first is None else None
    day, month = (first, second) if day_first or (day_first is None and dotted) else (second, first)
    return DateParts(year, month, day, doubt=doubt)
