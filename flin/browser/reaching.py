"""Brings a control within reach: opens the menus, tabs and panels around it, and waits for it."""

from contextlib import suppress

from playwright.async_api import Error

from flin.browser.control import REACTION, Control, State
from flin.browser.records import StepError
from flin.browser.safety.risk import ClickContext

NOTHING_OPENS = "the control is hidden, and nothing on the page opens it"
_DEEPEST_MENU = 4
_HOVERING = 0.4  # seconds


async def reach(control: Control, *, enabled: bool = True) -> State:
    def is_ready(now: State) -> bool:
        return now.is_in_view and (now.is_enabled or not enabled)

    state = await control.state()
    if not is_ready(state):
        for _ in range(_DEEPEST_MENU):
            if await control.ask("isInView") or not await _open_outermost(control):
                break
        # An earlier step may yet reveal it or switch it on.
        await control.comes_to(is_ready, None)
        state = await control.state()
    if not state.is_in_view:
        raise StepError(NOTHING_OPENS)
    if not is_ready(state):
        raise StepError("the control is disabled")
    if await control.ask("isBehindDialog") and not await control.tab.until(
        lambda: _is_free(control), REACTION
    ):
        raise StepError("a dialog covers the control")
    return state


async def _is_free(control: Control) -> bool:
    return not await control.ask("isBehindDialog")


async def _open_outermost(control: Control) -> bool:
    panel = await control.related("closedPanelOf")

    async def has_opened() -> bool:
        return not (panel and await panel.ask("hidesItself"))

    opener = await control.related("openerOf")
    if opener and not ClickContext(**await opener.ask("stakesOf")).harm:
        await opener.do("click")
        if await control.tab.until(has_opened, REACTION):
            return True
    if spot := await control.related("hoverSpotOf"):
        with suppress(Error):
            await spot.do("hover", force=True)
    return await control.tab.until(has_opened, _HOVERING)
