"""Weeks of the year, as a week input takes them: "2027-W12"."""

import re
from datetime import date

from flin.english.numbers import ORDINAL_ENDING
from flin.values.dates.context import DateContext
from flin.values.dates.days import stated_year
from flin.values.dates.parts import day_for
from flin.values.dates.periods import find_period
from flin.values.records import ReadContext, Reading, Slot
from flin.values.text import plain


def read_week(mention: str, slot: Slot, context: ReadContext) -> Reading | None:
    """By its number, as "next week", or by a day that it holds."""
    text, date_context = plain(mention), DateContext.of(slot, context)
    numbered = re.search(
        r"(?<![a-z])(?:week|wk|[ck]?w) ?(?:number |no\.? |#)?(\d\d?)\b"
        rf"|\b(\d\d?){ORDINAL_ENDING} week\b(?! (?:of|in) (?!\d|\w+ year))"
        r"|^(\d\d?)(?:,? (?:of |in )?\d{4})?$",
        text,
    )
    if numbered:
        year = stated_year(text, date_context) or date_context.today.isocalendar().year
        try:
            return _written(date.fromisocalendar(year, int(numbered[numbered.lastindex or 0]), 1))
        except ValueError:
            return Reading(mention, "no such week")
    text = re.sub(r"^(?:the )?week (?:of|starting|beginning|commencing|ending|containing) ", "", text)
    if period := find_period(text, date_context):
        is_one_week = period.first.isocalendar()[:2] == period.last.isocalendar()[:2]
        return _written(period.first, period.doubt if is_one_week else "no single week is named")
    found = day_for(text, slot, context)
    if not found:
        return None
    return _written(found.day, found.doubt) if found.day else Reading(mention, found.doubt)


def _written(day: date, doubt: str | None = None) -> Reading:
    year, week, _ = day.isocalendar()
    return Reading(f"{year:04}-W{week:02}", doubt)
