"""A row of stars."""

from flin.browser.control import Check, Control, State
from flin.browser.records import NotOfferedError
from flin.browser.widgets.wanted import Wanted


async def give_stars(control: Control, state: State, wanted: Wanted) -> Check:
    star = await control.related("starAt", int(wanted.text)) if wanted.text.isdecimal() else None
    if not star:
        raise NotOfferedError(f"it takes from 1 to {await control.ask('starCount')} stars")
    if state.value != wanted.text:  # a click on the last lit star may put them all out
        await star.do("click", force=True, position=await star.ask("rightHalfOf"))
    return lambda now: now.value == wanted.text
