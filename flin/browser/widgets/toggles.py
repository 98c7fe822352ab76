"""Checkboxes, radios and switches, plain or styled."""

from flin.browser.control import Check, Control, State
from flin.browser.records import StepError


async def tick(control: Control, state: State, wanted: bool) -> Check:
    if state.kind != "toggle":
        raise StepError("the element is not a checkbox, radio or switch")
    if state.checked != wanted:
        if spot := await control.related("toggleSpotOf"):
            await spot.do("click")
        else:
            await control.do("dispatch_event", "click")
    return lambda now: now.checked == wanted
