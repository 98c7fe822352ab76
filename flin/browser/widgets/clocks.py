"""A time that can't be typed in its field, but only in a pop-up's boxes for the hour and the minute."""

from contextlib import suppress
from datetime import time

from dateutil import parser as dates

from flin.browser.control import REACTION, Check, Control, State
from flin.browser.records import NotOfferedError, StepError
from flin.browser.widgets.options import OptionList
from flin.browser.widgets.wanted import Wanted


async def set_time(control: Control, _: State, wanted: Wanted) -> Check:
    if not (moment := _time_in(wanted.text)):
        raise NotOfferedError("it takes a time")
    popup = OptionList(control)
    await popup.view()
    await control.do("click")
    hours = await control.tab.until(lambda: control.related("clockPartOf", "HOUR"), REACTION)
    minutes, half_day = [await control.related("clockPartOf", part) for part in ("MINUTE", "HALF_DAY")]
    if hours and minutes:
        for box, number in (
            (hours, moment.hour % 12 or 12 if half_day else moment.hour),
            (minutes, moment.minute),
        ):
            await box.do("fill", f"{number:02}")
            await box.blur()
        if half_day and (await half_day.state()).value.upper() != f"{moment:%p}":
            await half_day.do("click")
    elif label := next((one for one in (await popup.view()).labels if _time_in(one) == moment), None):
        await popup.click(label)
    else:
        await popup.close(0)
        raise StepError("the field is read-only, and nothing opened that offers the time")
    await popup.close(0)
    return lambda now: _time_in(now.value) == moment


def _time_in(text: str) -> time | None:
    with suppress(ValueError, OverflowError):
        return dates.parse(text).time() if ":" in text else None
    return None
