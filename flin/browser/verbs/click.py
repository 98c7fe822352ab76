"""`click`, `double_click` and `right_click`."""

from flin.browser.control import Control
from flin.browser.paths import path_of
from flin.browser.records import Gesture, StepError
from flin.browser.verbs.folding import fold
from flin.browser.verbs.sorting import sort
from flin.browser.verbs.turn import Turn, Verb
from flin.results import Ordering, Unfolding


async def _click(turn: Turn) -> None:
    match turn.step.meaning:
        case Unfolding(is_open):
            return await fold(turn, is_open=is_open)
        case Ordering(direction):
            return await sort(turn, direction)
    control, _ = await turn.reached()
    await turn.consent.for_click(control)
    is_covered = await control.ask("needsKeyboard")
    await control.ask("watchRefusals")
    async with turn.acting(control):
        await (control.do("press", "Enter") if is_covered else control.do("click"))
        if await turn.read_back(control, "wasClickMissed"):
            await control.do("click")
            if await turn.read_back(control, "wasClickMissed"):
                raise StepError("the control moves from under the pointer")
    await check_accepted(turn, control)


async def check_accepted(turn: Turn, control: Control) -> None:
    async def has_opened() -> bool:
        return not await turn.read_back(control, "isClosedTab")

    if field := await turn.read_back(control, "refusedField"):
        raise StepError(f"the form was not accepted because of {turn.tab.redactor.quote(field)}")
    if not await turn.tab.until(has_opened):
        raise StepError("the tab did not open")


async def _double_click(turn: Turn) -> None:
    control, _ = await turn.reached()
    await turn.consent.for_click(control)
    await control.ask("watchRefusals")
    async with turn.acting(control):
        await control.do("dblclick")
    await check_accepted(turn, control)


async def _right_click(turn: Turn) -> None:
    control, _ = await turn.reached()
    async with turn.acting(control):
        await control.do("click", button="right")


CLICK = Verb(_click)
DOUBLE_CLICK = Verb(_double_click, lambda _, step: Gesture("dblclick", path_of(step)))
RIGHT_CLICK = Verb(_right_click, lambda _, step: Gesture("click", path_of(step), options={"button": "right"}))
