"""`fill`, `select`, `check` and `uncheck`. How each kind of control is set is in `widgets`."""

from playwright.async_api import Error

from flin.browser.control import Control, GoneError, State
from flin.browser.records import StepError
from flin.browser.safety.origins import check_origin
from flin.browser.verbs.turn import Kept, Turn, Verb
from flin.browser.widgets import set_control
from flin.placeholders import PLACEHOLDER

_SET_AT_ONCE = frozenset({"text", "select", "toggle"})


async def _set_value(turn: Turn) -> Kept | None:
    control, state = await turn.reached()
    if PLACEHOLDER.search(str(turn.step.value)):
        await check_origin(turn.tab, control.scripts)  # before a widget is so much as opened
    await turn.consent.for_choice(control, state, turn.step)
    gestures = len(turn.tab.gestures)
    try:
        async with turn.acting(control, settles=False):
            kept = Kept(control, await set_control(control, state, turn.step))
    except (Error, GoneError):
        if await _has_done_its_work(turn, control, state, len(turn.tab.gestures) - gestures):
            return None
        raise
    if await holds(kept) is False:
        raise StepError("the page did not keep the value")
    return kept


async def holds(kept: Kept) -> bool | None:
    """None if the control has gone, as when a filter or a sort menu loads another page."""
    try:
        return None if kept.control.tab.traffic.is_leaving else await kept.control.comes_to(kept.check)
    except (Error, GoneError):
        return None


async def _has_done_its_work(turn: Turn, control: Control, state: State, gestures: int) -> bool:
    """The page may take a value and move on before the control has been left or read back."""
    needed = 1 if state.kind in _SET_AT_ONCE else 2  # the first only opens a widget
    return gestures >= needed and not await turn.read_back(control, "isAttached")


SET_VALUE = Verb(_set_value)
