"""The day, month or year that a mention gives to a field that takes only part of a date."""

import re
from dataclasses import replace

from flin.english.numbers import ORDINAL_ENDING
from flin.values.dates.context import DateContext
from flin.values.dates.days import find_day, find_month, stated_year
from flin.values.dates.found import FoundDay
from flin.values.dates.periods import find_period
from flin.values.dates.written import DateParts, expiry_date, with_spoken_year, written_date
from flin.values.kinds import Kind, ends_a_range
from flin.values.records import ReadContext, Slot
from flin.values.text import label_words, plain

NO_SINGLE_DAY = "no single day is named"


def day_for(mention: str, slot: Slot, context: ReadContext) -> FoundDay | None:
    """The day that a mention names; of a range, the end that belongs to this field."""
    text, date_context = plain(mention), DateContext.of(slot, context)
    if period := find_period(text, date_context):
        # Hotels call the last day the departure, which only an earlier date gives away.
        is_end = ends_a_range(slot) or date_context.after == period.first
        doubt = period.doubt or (NO_SINGLE_DAY if period.vague else None)
        return FoundDay(period.last if is_end else period.first, doubt)
    return find_day(text, date_context)


def parts_for(mention: str, slot: Slot, kind: Kind, context: ReadContext) -> DateParts | None:
    """All that the mention settles of a date. The kind says what a bare number is."""
    text, date_context = with_spoken_year(plain(mention)), DateContext.of(slot, context)
    parts = _bare_number(text, kind) or _expiry(text, slot, kind) or _month_or_year(text, date_context)
    if parts:
        return replace(parts, year=None if parts.year is None else date_context.full_year(parts.year))
    found = day_for(mention, slot, context)
    if not found or not found.day:
        return None
    day = found.day
    return DateParts(day.year, day.month, day.day, day.weekday(), found.doubt)


def _bare_number(text: str, kind: Kind) -> DateParts | None:
    match = re.fullmatch(rf"(?:in |on )?(?:the )?'?(\d\d?){ORDINAL_ENDING}?(?: month)?", text)
    if not match:
        return None
    number = int(match[1])
    by_kind = {
        Kind.DAY: DateParts(day=number),
        Kind.MONTH: DateParts(month=number),
        Kind.YEAR: DateParts(number),
    }
    return by_kind.get(kind)


def _expiry(text: str, slot: Slot, kind: Kind) -> DateParts | None:
    of_a_card = kind in (Kind.MONTH, Kind.YEAR) and re.search(r"exp|card|\bcc|valid", label_words(slot.label))
    # A year box has nothing to gain from "11/28" as a day and a month.
    is_expiry = of_a_card or kind is Kind.MONTH_AND_YEAR or (kind is Kind.YEAR and "/" in text)
    return expiry_date(text) if is_expiry else None


def _month_or_year(text: str, date_context: DateContext) -> DateParts | None:
    if find_day(text, date_context):
        return None
    parts = written_date(text, date_context.day_first)
    if parts and parts.year is not None and parts.month:
        return parts if parts.month <= 12 else None
    if month := find_month(text, date_context):
        return DateParts(month.year, month.month)
    year = stated_year(text, date_context)
    return DateParts(year) if year else None
