"""Single days, absolute and relative.

A small grammar of our own: a general date parser fills in what a mention leaves out without saying so,
and here the missing year, the unsettled order and the earlier field decide both the value and the doubt.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from flin.english.dates import DURATION, MONTH, MONTHS, STEP, STEPS, WEEKDAY, WEEKDAYS
from flin.english.numbers import ORDINAL_ENDING
from flin.english.patterns import lazy_pattern
from flin.values.dates.context import DateContext, end_of_month, shifted
from flin.values.dates.found import NO_SUCH_DATE, WRONG_WEEKDAY, FoundDay
from flin.values.dates.holidays import holiday_in, nth_weekday
from flin.values.dates.relative import by_duration, by_relative_word, by_weekday
from flin.values.dates.times import without_time
from flin.values.dates.written import DateParts, written_date
from flin.values.numbers.units import with_counted_units

_OFFSET = lazy_pattern(
    rf"{DURATION}(?:'? time| away)? (?P<way>from|after|before|on|(?=today|tomorrow)) ?(?P<base>.+)"
)
_LONGEST_OFFSET = 100  # characters, which bounds how deep offsets nest
_MONTH_OF = rf"(?:of|in) (?:the month|(?:the )?{STEP} month|{MONTH})"


def find_day(text: str, context: DateContext) -> FoundDay | None:
    """The one day that a `plain` text names."""
    text = with_counted_units(without_time(text))
    text = re.sub(r"(?<!\d )(?:\bthe |^)(day|night|week) (?=after \w|before \w)(?!next)", r"1 \1 ", text)
    try:
        return next((found for reader in _READERS if (found := reader(text, context))), None)
    except (ValueError, OverflowError):
        return FoundDay(None, NO_SUCH_DATE)


def stated_year(text: str, context: DateContext) -> int | None:
    """The year that a text names, as "2028" or as "next year"."""
    if match := re.search(rf"\b({STEP}) (?:1 )?year\b", text):
        return context.today.year + STEPS[match[1]]
    match = re.search(r"\b(?:1[6-9]|20)\d\d\b", text)
    return int(match[0]) if match else None


def find_month(text: str, context: DateContext) -> date | None:
    """The first day of the month that a text names."""
    if match := re.search(rf"\b({STEP}|the) (?:1 )?month\b", text):
        return shifted(context.today.replace(day=1), STEPS.get(match[1], 0), "month")
    match = re.search(rf"\b(?:(last|next|this) )?({MONTH})\b", text)
    if not match:
        return None
    month = MONTHS[match[2]]
    if year := stated_year(text, context) or (match[1] == "this" and context.today.year):
        return date(year, month, 1)
    past = context.past or match[1] == "last"
    start = shifted(context.start.replace(day=1), STEPS.get(match[1], 0), "month")
    in_hindsight = context.in_hindsight and not match[1] and not context.after
    return DateContext(start, past=past or in_hindsight).nearest_yearly(lambda year: date(year, month, 1))


def _by_offset(text: str, context: DateContext) -> FoundDay | None:
    """For example "two days after Christmas", "a week on Friday"."""
    match = _OFFSET.search(text)
    if not match or re.search(WEEKDAY, text[: match.start()]):
        return None
    if len(text) > _LONGEST_OFFSET or not (base := find_day(match["base"], context)):
        return None
    amount = float(match["amount"]) * (-1 if match["way"] == "before" else 1)
    return replace(base, day=base.day and shifted(base.day, amount, match["unit"]))


def _by_holiday(text: str, context: DateContext) -> FoundDay | None:
    holiday = holiday_in(text)
    return FoundDay(_in_its_year(holiday, text, context)) if holiday else None


def _by_place_in_month(text: str, context: DateContext) -> FoundDay | None:
    """For example "the first Monday in May", "the end of next month"."""
    if edge := re.search(rf"\b(end|start|beginning) of (?:the|{STEP}) (?:1 )?year\b", text):
        year = stated_year(text, context) or context.today.year
        return FoundDay(date(year, 12, 31) if edge[1] == "end" else date(year, 1, 1))
    match = re.search(
        rf"\b(?:(?P<nth>[1-5](?={ORDINAL_ENDING})|last)\w* (?:1 )?(?P<name>{WEEKDAY}|day)"
        rf"|(?P<edge>end|start|beginning)) {_MONTH_OF}\b",
        text,
    )
    first = find_month(text[match.start() :], context) if match else None
    if not match or not first:
        return None
    nth = -1 if "last" in (match["nth"] or "") or match["edge"] == "end" else int(match["nth"] or 1)
    if match["name"] in WEEKDAYS:
        return FoundDay(nth_weekday(first.year, first.month, WEEKDAYS[match["name"]], nth))
    return FoundDay(end_of_month(first) if nth == -1 else first.replace(day=nth))


def _by_writing(text: str, context: DateContext) -> FoundDay | None:
    parts = written_date(text, context.day_first) or _day_beside_weekday(text)
    if not parts or parts.day is None:
        return None
    day = _completed(parts, parts.day, text, context)
    if not day:
        return FoundDay(None, NO_SUCH_DATE)
    if not _names_another_weekday(text, day):
        return FoundDay(day, parts.doubt)
    rival = None if stated_year(text, context) and not parts.doubt else _rival(day, parts, context)
    if rival and not _names_another_weekday(text, rival):
        return FoundDay(rival)
    # "Friday the 16th" is likelier a later month's than a slip, but only as a guess.
    later = [] if parts.month or find_month(text, context) else [shifted(day, n, "month") for n in (1, 2, 3)]
    fitting = (one for one in later if (one.day, one.year) == (day.day, day.year))
    return FoundDay(
        next((one for one in fitting if not _names_another_weekday(text, one)), day), WRONG_WEEKDAY
    )


def _names_another_weekday(text: str, day: date) -> bool:
    weekday = re.search(rf"\b{WEEKDAY}\b", text)
    return weekday is not None and WEEKDAYS[weekday[0]] != day.weekday()


def _rival(day: date, parts: DateParts, context: DateContext) -> date | None:
    """What else the same words plainly name: the other order of 03/04, or the date in this very year."""
    if parts.doubt:
        return day.replace(month=day.day, day=day.month)
    if parts.year is not None or not parts.month or (day.month, day.day) == (2, 29):
        return None
    return day.replace(year=context.today.year)


def _day_beside_weekday(text: str) -> DateParts | None:
    match = re.fullmatch(rf"(?:on )?(?:{WEEKDAY},? )?(\d\d?)", text)
    return DateParts(day=int(match[1])) if match else None


def _completed(parts: DateParts, day: int, text: str, context: DateContext) -> date | None:
    if (month := parts.month) is not None:
        if parts.year is not None:
            return date(context.full_year(parts.year), month, day)
        return _in_its_year(lambda year: date(year, month, day), text, context)
    if first := find_month(text, context):
        return first.replace(day=day)
    return context.nearest(lambda step: shifted(context.start, step, "month").replace(day=day), range(3))


def _in_its_year(in_year: Callable[[int], date], text: str, context: DateContext) -> date | None:
    if year := stated_year(text, context):
        return in_year(year)
    return (
        DateContext(context.today, past=True) if re.search(r"\b(?:last|previous)\b", text) else context
    ).nearest_yearly(in_year)


_READERS = (
    _by_offset,
    _by_holiday,
    _by_place_in_month,
    _by_writing,
    by_weekday,
    by_duration,
    by_relative_word,
)
