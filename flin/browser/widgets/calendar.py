"""Date fields with a calendar pop-up, which alone knows the format that the page wants."""

from contextlib import suppress
from datetime import date, datetime

from dateutil import parser as dates

from flin.browser.control import REACTION, Check, Control, State
from flin.browser.records import StepError
from flin.browser.widgets.text import type_text
from flin.values import ReadContext, Slot, read_day

_MOST_MONTHS = 36  # to turn through, where the date could be typed instead
_MOST_MONTHS_AT_ALL = 1500


async def pick_date(control: Control, state: State, text: str) -> Check:
    reading = read_day(text, Slot(state.label, "date", state.hint), ReadContext(datetime.now()))
    if not (day := reading and reading.day):
        return await _type_date(control, state, text)
    await control.do("click")
    shown = await control.tab.until(
        lambda: control.ask("monthsShown"), REACTION if state.is_editable else None
    )
    month = 12 * day.year + day.month - 1
    if not shown or abs(month - shown[0]) > (_MOST_MONTHS if state.is_editable else _MOST_MONTHS_AT_ALL):
        return await _type_date(control, state, text)
    await _turn_to(control, month, shown)
    if not (cell := await control.related("dayCell", month, day.day)):
        raise StepError("the calendar doesn't offer that day")
    await cell.do("click")
    return lambda now: _is_day(now.value, day)


async def _type_date(control: Control, state: State, text: str) -> Check:
    if not state.is_editable:
        raise StepError("the field is read-only, and no calendar with that date opened")
    check = await type_text(control, state, text)
    if wrapper := await control.related("wrapperOf"):
        await wrapper.do("dispatch_event", "mousedown")  # closes the pop-up; Escape could close a dialog too
    return check


async def _turn_to(control: Control, month: int, shown: list[int]) -> None:
    async def turned() -> list[int]:
        months: list[int] = await control.ask("monthsShown")
        return months if months and abs(months[0] - month) < abs(shown[0] - month) else []

    while month not in shown:
        if button := await control.related("monthButton", month > shown[0]):
            await button.do("click")
        if not button or not (shown := await control.tab.until(turned, REACTION)):
            raise StepError("the calendar doesn't go to that month")


def _is_day(text: str, day: date) -> bool:
    """The page writes the day in its own format, perhaps with no year."""
    another_day = datetime(day.year, day.month, 2 if day.day == 1 else 1)
    for day_first in (False, True):
        with suppress(ValueError, OverflowError):
            if dates.parse(text, default=another_day, dayfirst=day_first, fuzzy=True).date() == day:
                return True
    return False
