"""Looks at what a page draws only on demand, for a request that nothing in view fits. Only `act` does."""

from functools import partial

from flin.browser.asking import Asker
from flin.browser.deciding import OnPage, View
from flin.browser.looking.finding import Finding
from flin.browser.widgets.peeking import scroll_to_named, with_options_read
from flin.results import Result

__all__ = ["Finding", "look_further"]


async def look_further(
    view: View, asker: Asker, clause: str, on_page: OnPage, first: Result
) -> Finding | None:
    intent = asker.intent(clause)
    if intent.mood != "request":
        return None
    return await _in_lists(view, clause, on_page, first)


async def _in_lists(view: View, clause: str, on_page: OnPage, first: Result) -> Finding | None:
    """Among a closed dropdown's options, and then in the rows that a long list has yet to draw."""
    tab, snapshot = view.tab, await view.read()
    if page := await with_options_read(snapshot, clause, first):
        second = await tab.compute(partial(on_page, page))
        if second.status == "ok":
            return Finding(await view.located(second))
    tab.gestures.clear()
    if not await scroll_to_named(snapshot, clause):
        return None
    view.forget()
    gestures = tuple(tab.gestures)
    return Finding(await view.decide(on_page), gestures)
