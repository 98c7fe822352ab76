"""Stretches of days: "June 5-14", "three nights from Friday", "next weekend"."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from flin.english.dates import (
    BEFORE_A_PERIOD,
    DURATION,
    MONTH,
    MONTH_NAMES,
    RANGE_JOINERS,
    STEP,
    STEPS,
    WEEKDAY,
)
from flin.english.numbers import ORDINAL_ENDING
from flin.english.patterns import any_of, lazy_pattern
from flin.values.dates.context import DateContext, end_of_month, shifted
from flin.values.dates.days import find_day, find_month, stated_year
from flin.values.dates.times import without_time
from flin.values.dates.written import numeric_date
from flin.values.numbers.units import with_counted_units

_SATURDAY = 5
_JOINS = (rf" {any_of(RANGE_JOINERS)} ", r"-")
_DAY_ALONE = rf"(?:{WEEKDAY},? )?(?:the )?\d\d?{ORDINAL_ENDING}?"
_STAYS = (
    lazy_pattern(rf"(?P<start>.+) for {DURATION}"),
    lazy_pattern(rf"{DURATION},? (?:starting|beginning) (?P<start>.+)"),
    lazy_pattern(rf"(?:for |(?=\S+ nights?)){DURATION} from (?P<start>.+)"),
)


@dataclass(frozen=True, slots=True)
class Period:
    first: date
    last: date
    doubt: str | None = None
    vague: bool = False  # "next week" names neither end outright


def find_period(text: str, context: DateContext) -> Period | None:
    """The days that a `plain` text spans, if it names more than one."""
    text = with_counted_units(without_time(text))
    context = replace(context, after=None)
    try:
        return (
            _stay(text, context) or _between(text, context) or _named(text, context) or _recent(text, context)
        )
    except (ValueError, OverflowError):
        return None


def _stay(text: str, context: DateContext) -> Period | None:
    match = next((match for pattern in _STAYS if (match := pattern.search(text))), None)
    start = find_day(match["start"], context) if match else None
    if not match or not start or not start.day:
        return None
    return Period(start.day, shifted(start.day, float(match["amount"]), match["unit"]), start.doubt)


def _between(text: str, context: DateContext) -> Period | None:
    text = re.sub(r"^(?:from|between) ", "", text)
    for join in _JOINS:
        halves = re.split(join, text)
        # A hyphen between two bare numbers, or in "20-sep", is part of one date.
        is_one_date = join == "-" and re.fullmatch(rf"\d+-(?:\d\d?|{MONTH})|\d\d?-\d{{4}}|{MONTH}-\d+", text)
        if len(halves) == 2 and not is_one_date:
            return _from_ends(halves[0].strip(), halves[1].strip(), context)
    return None


def _from_ends(opening: str, closing: str, context: DateContext) -> Period | None:
    """Each end borrows the month and year that only the other states."""
    if wholes := _from_named_ends(opening, closing, context):
        return wholes
    month = re.search(rf"\b(?:{MONTH}|{STEP} month)\b", closing)
    if month and re.fullmatch(_DAY_ALONE, opening):
        opening = _with_month_of(opening, closing, context) or opening
    closing = re.sub(rf"^({_DAY_ALONE}),? \d{{4}}$", r"\1", whole_closing := closing)
    year = stated_year(whole_closing, context)
    start = find_day(f"{opening} {year}" if year and not stated_year(opening, context) else opening, context)
    if not start or not start.day:
        return None
    end = find_day(closing, replace(context, after=start.day, past=False))
    if not end or not end.day:
        return None
    first = shifted(start.day, -1, "year") if year and end.day < start.day else start.day
    return Period(first, end.day, start.doubt or end.doubt or _backwards(first, end.day))


def _from_named_ends(opening: str, closing: str, context: DateContext) -> Period | None:
    """From the start of one month or year to the end of another."""
    year = stated_year(closing, context)
    start = _named(f"{opening} {year}" if year and re.fullmatch(MONTH, opening) else opening, context)
    end = _named(closing, replace(context, after=start.first, past=False)) if start else None
    return Period(start.first, end.last, _backwards(start.first, end.last)) if start and end else None


def _with_month_of(opening: str, closing: str, context: DateContext) -> str | None:
    end = find_day(closing, context)
    if not end or not end.day:
        return None
    # "28th to 3rd of June" starts in May.
    month = shifted(end.day.replace(day=1), -(int(re.sub(r"\D", "", opening)) > end.day.day), "month")
    return f"{opening} {MONTH_NAMES[month.month - 1]} {month.year}"


def _backwards(first: date, last: date) -> str | None:
    return "the range ends before it starts" if last < first else None


def _recent(text: str, context: DateContext) -> Period | None:
    """The last or next so many days, weeks or months."""
    match = re.fullmatch(rf"{BEFORE_A_PERIOD}(?P<way>last|past|previous|next) {DURATION}", text)
    if not match or match["unit"] == "night":
        return None
    amount = float(match["amount"]) * (1 if match["way"] == "next" else -1)
    first, last = sorted((context.today, shifted(context.today, amount, match["unit"])))
    return Period(first, last)


def _week(text: str, context: DateContext) -> Period | None:
    match = re.fullmatch(
        rf"{BEFORE_A_PERIOD}(?:({STEP}) )?(?:1 (?<=last 1 ))?(week|weekend)( after next)?", text
    )
    if not match:
        return None
    weeks = 2 if match[3] else 0 if match[0].endswith("coming weekend") else STEPS.get(match[1], 0)
    monday = context.today + timedelta(-context.today.weekday(), weeks=weeks)
    is_weekend = match[2] == "weekend"
    return Period(monday + timedelta(_SATURDAY * is_weekend), monday + timedelta(6), vague=not is_weekend)


def _month(text: str, context: DateContext) -> Period | None:
    first = None
    if re.fullmatch(
        rf"{BEFORE_A_PERIOD}(?:{STEP} (?:1 )?month|(?:{STEP} |\d{{4}} )?{MONTH}(?:,? (?:of )?\d{{4}})?)", text
    ):
        first = find_month(text, context)
    elif (
        (parts := numeric_date(text, context.day_first)) and parts.year and parts.month and parts.day is None
    ):
        first = date(parts.year, parts.month, 1)
    return Period(first, end_of_month(first), vague=True) if first else None


def _year(text: str, context: DateContext) -> Period | None:
    is_year = re.fullmatch(rf"{BEFORE_A_PERIOD}(?:{STEP} (?:1 )?year|(?:year )?\d{{4}})", text)
    year = stated_year(text, context) if is_year else None
    return Period(date(year, 1, 1), date(year, 12, 31), vague=True) if year else None


def _named(text: str, context: DateContext) -> Period | None:
    return _week(text, context) or _month(text, context) or _year(text, context)
