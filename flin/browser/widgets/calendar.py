"""Date fields with a calendar pop-up, which alone knows the format that the page wants."""

import re
from contextlib import suppress
from datetime import date, datetime

from dateutil import parser as dates

from flin.browser.control import REACTION, Check, Control, State
from flin.browser.records import StepError
from flin.browser.widgets.text import write_text
from flin.browser.widgets.wanted import Wanted
from flin.values import day_first_in

_MOST_MONTHS = 36  # to turn through, where the date could be typed instead
_MOST_MONTHS_AT_ALL = 1500


async def pick_date(control: Control, state: State, wanted: Wanted) -> Check:
    if not (day := wanted.day):
        return await _type_date(control, state, wanted)
    await control.do("click")
    shown = await control.tab.until(
        lambda: control.ask("monthsShown"), REACTION if state.is_editable else None
    )
    month = 12 * day.year + day.month - 1
    if not shown or abs(month - shown[0]) > (_MOST_MONTHS if state.is_editable else _MOST_MONTHS_AT_ALL):
        return await _type_date(control, state, wanted)
    await _turn_to(control, month, shown)
    if not (cell := await control.related("dayCell", month, day.day)):
        raise StepError("the calendar doesn't offer that day")
    await cell.do("click")
    await control.tab.let_react()
    if button := await control.related("acceptButton"):
        await button.do("click")
    return _shows_day(day, state, await control.scripts.ask("pageLocales"))


async def _type_date(control: Control, state: State, wanted: Wanted) -> Check:
    if not state.is_editable:
        raise StepError("the field is read-only, and no calendar with that date opened")
    holds = await write_text(control, state, wanted)
    if wrapper := await control.related("wrapperOf"):
        await wrapper.do("dispatch_event", "mousedown")  # closes the pop-up; Escape could close a dialog too
    if not wanted.day:
        return holds
    shows = _shows_day(wanted.day, state, await control.scripts.ask("pageLocales"))
    return lambda now: holds(now) or (now.value != state.value and shows(now))  # the page may word it anew


async def _turn_to(control: Control, month: int, shown: list[int]) -> None:
    async def turned() -> list[int]:
        months: list[int] = await control.ask("monthsShown")
        return months if months and abs(months[0] - month) < abs(shown[0] - month) else []

    while month not in shown:
        if button := await control.related("monthButton", month > shown[0]):
            await button.do("click")
        if not button or not (shown := await control.tab.until(turned, REACTION)):
            raise StepError("the calendar doesn't go to that month")


def _shows_day(day: date, before: State, locales: list[str]) -> Check:
    """The page writes the day in its own format, where 03/04 may be either of two days."""
    stated = _day_first_in(before.hint) or _day_first_in(before.value)
    usual = next(([first] for first in map(day_first_in, locales) if first is not None), [False, True])

    def check(now: State) -> bool:
        # What the click wrote is in the page's order, whichever that is. What was there may be another day.
        orders = stated or (usual if now.value == before.value else [False, True])
        return any(_is_day(now.value, day, day_first=first) for first in orders)

    return check


def _day_first_in(sample: str) -> list[bool]:
    """The order that a format or a date gives away, if it does."""
    if not (parts := re.match(r"(d+|m+|\d\d?)\W+(d+|m+|\d\d?)\b", sample.strip().lower())):
        return []
    is_day = [part[0] == "d" or (part.isdigit() and int(part) > 12) for part in parts.groups()]
    return is_day[:1] if is_day[0] != is_day[1] else []


def _is_day(text: str, day: date, *, day_first: bool) -> bool:
    """The text may have no year. After a year, the month always comes first."""
    another_day = datetime(day.year, day.month, 2 if day.day == 1 else 1)
    day_first = day_first and not re.match(r"\s*\d{4}", text)
    with suppress(ValueError, OverflowError):
        read: datetime = dates.parse(text, default=another_day, dayfirst=day_first, fuzzy=True)
        return read.date() == day
    # A month's name in another language: the calendar's own heading has vouched for the month.
    return bool(re.search(r"[^\W\d]{3}", text)) and {day.day, day.year} <= set(
        map(int, re.findall(r"\d+", text))
    )
