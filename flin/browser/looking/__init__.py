"""Looks at what a page draws only on demand, for a request that nothing in view fits. Only `act` does."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from playwright.async_api import Error

from flin.browser.asking import Asker
from flin.browser.deciding import OnPage, View
from flin.browser.looking.aiming import Aim, aim_of, menus_named
from flin.browser.looking.choosing import Chooser, named_exactly
from flin.browser.looking.finding import Finding
from flin.browser.looking.openers import openers_among
from flin.browser.looking.paging import page_to_counted
from flin.browser.looking.routes import follow_way
from flin.browser.looking.search import Search
from flin.browser.widgets.peeking import scroll_to_named, with_options_read
from flin.command.intent import Intent
from flin.english.openers import HOLDERS
from flin.parsing.checking.reasons import NAMESAKES
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.targets import CONTROLS, find_elements
from flin.results import Result

__all__ = ["Finding", "follow_way", "look_further"]

_NEED_NO_CONTROL = frozenset({"back", "forward", "goto", "wait", "scroll", "drag", "switch_tab", "close_tab"})


async def look_further(
    view: View, asker: Asker, clause: str, on_page: OnPage, first: Result
) -> Finding | None:
    intent = asker.intent(clause)
    if not intent.is_surely_a_request:
        return None

    async def behind(aim: Aim | None) -> Finding | None:
        return await Search(view, aim, Chooser(asker, on_page, intent, aim)).run() if aim else None

    with suppress(Error):  # the page has moved on
        if paged := await page_to_counted(view, asker, intent):
            return paged
        aim = await _aim(view, intent, first)
        if aim and aim.is_narrowed:
            return await behind(aim) or await _in_lists(view, clause, on_page, first)
        if not (listed := await _in_lists(view, clause, on_page, first)):
            return await behind(aim)
        if listed.result.status != "ok" and (found := await behind(await _aim(view, intent, listed.result))):
            return replace(found, gestures=(*listed.gestures, *found.gestures))  # in a row just scrolled to
        return listed
    return None


async def _aim(view: View, intent: Intent, first: Result) -> Aim | None:
    """None if the request is about the browser, a menu itself, or something that is in view."""
    target = intent.target
    is_about_a_menu = noun_of(target.kind.text) in HOLDERS and not intent.value
    if intent.verb in _NEED_NO_CONTROL or is_about_a_menu:
        return None
    snapshot = await view.read()
    if not (openers := await openers_among(snapshot.page.elements, snapshot, menus_named(intent))):
        return None
    index = OutlineIndex(snapshot.page)
    aim = aim_of(intent, index, openers)
    is_in_view = (
        first.reason == NAMESAKES
        or named_exactly(intent.text, [element for element in index.elements if not element.hidden])
        or (target.name and not intent.deed and find_elements(target, index, CONTROLS))
    )
    return None if is_in_view and not aim.is_narrowed else aim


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
