"""`focus`."""

from flin.browser.control import Control
from flin.browser.records import StepError
from flin.browser.verbs.turn import Turn, Verb


async def _focus(turn: Turn) -> None:
    control, _ = await turn.reached()
    async with turn.acting(control):
        await give_focus(turn, control)


async def give_focus(turn: Turn, control: Control) -> None:
    await control.ask("watchFocus")
    await control.do("focus")
    if await turn.read_back(control, "tookFocus") is False:
        raise StepError("the element doesn't take the focus")


FOCUS = Verb(_focus)
