"""Options that are dates, or the days, weekdays, months or years of dates."""

import re
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache

from flin.english.dates import MONTH, MONTHS, RELATIVE_DAYS, SEVERAL_YEARS, WEEKDAY, WEEKDAYS
from flin.english.numbers import ORDINAL_ENDING
from flin.english.patterns import lazy_pattern
from flin.values.dates.context import DateContext
from flin.values.dates.parts import NO_SINGLE_DAY, parts_for
from flin.values.dates.times import without_time
from flin.values.dates.written import EITHER_WAY_ROUND, DateParts, written_date
from flin.values.kinds import Kind, kind_of
from flin.values.options.scores import CACHED_LISTS, FITS, IS, IS_NOT, NO_OPINION
from flin.values.records import ReadContext, Slot
from flin.values.text import plain

_Options = tuple[DateParts | None, ...]

_MONTH_LABEL = lazy_pattern(rf"(?:(\d\d?)\W{{1,3}})?({MONTH})\W{{0,3}}(\d\d?)?\)?")
_NUMBER_LABEL = lazy_pattern(rf"(\d{{1,4}}){ORDINAL_ENDING}?")
_DATE_LABEL = lazy_pattern(
    rf"(?:[a-z]+\W{{1,3}})?(?:\d+\w*\W+(?:of )?)?(?:{MONTH}\W*\d*\w*|[\d/.-]{{3,}})(?:\W+\d{{4}})?\)?"
)


def match_days(mention: str, labels: tuple[str, ...], slot: Slot, context: ReadContext) -> list[float] | None:
    date_context = DateContext.of(slot, context)
    kind, options = _read_options(labels, kind_of(slot), date_context.today, date_context.day_first)
    if not any(options) or (kind is Kind.YEAR and SEVERAL_YEARS.search(plain(mention))):
        return None
    wanted = parts_for(mention, slot, kind, context)
    if not wanted:
        return None
    scores = [_compare(wanted, option) for option in options]
    if IS not in scores and re.fullmatch(rf"(?:in |for )?{MONTH}", plain(mention)):
        # An archive lists past months, so the year that was assumed rules nothing out.
        scores = [
            _compare(wanted, replace(option, year=None) if option and option.month else None)
            for option in options
        ]
    if wanted.doubt == EITHER_WAY_ROUND:
        swapped = replace(wanted, day=wanted.month, month=wanted.day, weekday=None)
        others = [_compare(swapped, option) for option in options]
        return [_hedged(score, other) for score, other in zip(scores, others, strict=True)]
    return None if wanted.doubt == NO_SINGLE_DAY else scores


def _hedged(score: float, other: float) -> float:
    if score == other:
        return score
    return FITS + 0.1 if score == IS else FITS - 0.1 if other == IS else score


def _compare(wanted: DateParts, option: DateParts | None) -> float:
    if not option:
        return NO_OPINION
    complete = True
    for mine, its in (
        (wanted.month, option.month),
        (wanted.day, option.day),
        (wanted.year, option.year),
        (wanted.weekday, option.weekday),
    ):
        if its is not None and mine != its:
            if mine is not None:
                return IS_NOT
            complete = False
    return IS if complete else NO_OPINION


@lru_cache(maxsize=CACHED_LISTS)
def _read_options(
    labels: tuple[str, ...], kind: Kind, today: date, day_first: bool | None
) -> tuple[Kind, _Options]:
    """The labels as parts of dates, and the kind of field that they show this to be."""
    texts = [plain(label) for label in labels]
    if months := _month_names(texts):
        return Kind.MONTH, months
    if numbered := _numbered(texts, kind, DateContext(today)):
        return numbered
    day_first = _order_shown(texts, day_first)
    options = tuple(_dated(text, kind, DateContext(today, day_first)) for text in texts)
    found = [option for option in options if option]
    if len(found) < min(2, len(labels)):
        return kind, ()
    return Kind.MONTH_AND_YEAR if all(
        option.year and not option.day for option in found
    ) else Kind.DATE, options


def _month_names(texts: list[str]) -> _Options | None:
    """Labels such as "June", "06 - June" and "6-Jun", where every number is its month's own and so no day."""
    matches = [_MONTH_LABEL.fullmatch(text) for text in texts]
    found = [match for match in matches if match]
    if len({match[2] for match in found}) < 2:
        return None
    if any(int(match[1] or match[3] or MONTHS[match[2]]) != MONTHS[match[2]] for match in found):
        return None
    return tuple(match and DateParts(month=MONTHS[match[2]]) for match in matches)


def _numbered(texts: list[str], kind: Kind, date_context: DateContext) -> tuple[Kind, _Options] | None:
    numbers = [int(match[1]) if (match := _NUMBER_LABEL.fullmatch(text)) else None for text in texts]
    found = {number for number in numbers if number is not None}
    if len(found) < 2:
        return None
    if all(1900 <= number <= 2100 for number in found) or kind is Kind.YEAR:
        years = [None if number is None else date_context.full_year(number) for number in numbers]
        return Kind.YEAR, tuple(DateParts(year) if year else None for year in years)
    if kind is Kind.DAY or found == set(range(1, 32)):
        return Kind.DAY, tuple(DateParts(day=number) if number else None for number in numbers)
    if kind is Kind.MONTH or (found == set(range(1, 13)) and kind not in (Kind.NUMBER, Kind.HOUR, Kind.TIME)):
        return Kind.MONTH, tuple(DateParts(month=number) if number else None for number in numbers)
    if kind is Kind.MONTH_AND_YEAR and min(found) > 12:
        return _numbered(texts, Kind.YEAR, date_context)
    return None


def _order_shown(texts: list[str], day_first: bool | None) -> bool | None:
    """One 25/03 in a list settles the order for all of it."""
    for text in texts:
        if (match := re.search(r"(?<![\d/.-])(\d\d?)[/.-](\d\d?)\b", text)) and max(
            map(int, match.groups())
        ) > 12:
            return int(match[1]) > 12
    return day_first


def _dated(text: str, kind: Kind, date_context: DateContext) -> DateParts | None:
    text = without_time(text).strip(" ,-")
    if text in RELATIVE_DAYS:
        day = date_context.today + timedelta(RELATIVE_DAYS[text])
        return DateParts(day.year, day.month, day.day)
    if weekday := re.fullmatch(rf"({WEEKDAY})s?\.?", text):
        return DateParts(weekday=WEEKDAYS[weekday[1]])
    parts = written_date(text, date_context.day_first) if _DATE_LABEL.fullmatch(text) else None
    if not parts or not parts.month or parts.month > 12:
        return None
    # "1/2" and "10-12" are sizes, unless the field is a date.
    if parts.year is None and kind in (Kind.TEXT, Kind.NUMBER) and not re.search(f"{MONTH}|{WEEKDAY}", text):
        return None
    return replace(parts, year=None if parts.year is None else date_context.full_year(parts.year))
