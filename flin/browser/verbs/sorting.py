"""Clicks on a column's header until its rows run the way that was asked."""

from flin.browser.control import REACTION, Control
from flin.browser.records import StepError
from flin.browser.verbs.turn import Turn

_MOST_CLICKS = 3  # up, down and unsorted


async def sort(turn: Turn, direction: int) -> None:
    for clicks in range(_MOST_CLICKS + 1):
        header, _ = await turn.reached()  # afresh, since the table may have been drawn or loaded again
        if (order := await header.ask("orderOf")) == direction:
            return
        if clicks < _MOST_CLICKS:
            await _click(turn, header, order)
    raise StepError("the rows did not come into that order")


async def _click(turn: Turn, header: Control, order: int) -> None:
    async def has_turned() -> bool:
        return bool(await turn.read_back(header, "orderOf") != order)

    await turn.consent.for_click(header)
    async with turn.acting(header):
        await header.do("click")
    await turn.tab.until(has_turned, REACTION)
