"""A click that is to leave a panel, a node or a row open, or closed."""

from collections.abc import Coroutine
from functools import partial
from typing import Any

from flin.browser.control import REACTION, Control
from flin.browser.records import StepError
from flin.browser.verbs.turn import Turn


async def fold(turn: Turn, *, is_open: bool) -> None:
    control, _ = await turn.reached()
    if await control.ask("foldStateOf") == is_open:
        return
    await turn.consent.for_click(control)

    async def has_moved() -> bool:
        return bool(await turn.read_back(control, "foldMovementOf") != 0)

    for gesture in await _gestures(control, is_open=is_open):
        await control.ask("watchFolding")
        async with turn.acting(control):
            await gesture()
        if await turn.tab.until(has_moved, REACTION):
            if await turn.read_back(control, "foldMovementOf") != (-1 if is_open else 1):
                return
        elif gesture.args[0] == "click":
            break  # whatever that did must not be done twice
    raise StepError(f"it did not {'open' if is_open else 'close'}")


async def _gestures(control: Control, *, is_open: bool) -> list[partial[Coroutine[Any, Any, None]]]:
    """Where the page doesn't tell its state, a click may go the wrong way, and a second puts that right."""
    spot = await control.related("toggleOf") or control
    click = partial(spot.do, "click")
    if spot is control and (node := await control.related("nodeOf")):
        return [partial(node.do, "press", "ArrowRight" if is_open else "ArrowLeft"), click]
    return [click, click]


async def check_dismissed(turn: Turn) -> None:
    async def is_gone() -> bool:
        return not await (await turn.targets.main_scripts()).ask("showsDialog")

    if not await turn.tab.until(is_gone, REACTION):
        raise StepError("the dialog has no button that closes it, and Escape did not")
