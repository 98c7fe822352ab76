"""Waits for a page that is at work, and never for one that is not."""

import time
from contextlib import suppress

from playwright.async_api import Error

from flin.browser.tab import FrameScripts, Tab
from flin.page import Page


async def settle(tab: Tab, scripts: FrameScripts | None) -> None:
    """Until the requests, timers and drawing that a step set off in that frame are over, or `timeout`."""
    traffic = tab.traffic

    async def is_settled() -> bool:
        if traffic.is_waiting or traffic.is_leaving:
            return not traffic.is_waiting
        if scripts:
            with suppress(Error):
                return not await scripts.ask("isReacting") and not traffic.is_waiting
        await tab.loaded()  # another document has come, whose scripts may have more to fetch
        await tab.pause()
        return not traffic.is_waiting

    with suppress(Error):  # the step closed the page
        await tab.let_react()
        await tab.until(is_settled)


async def _is_busy(tab: Tab) -> bool:
    with suppress(Error):
        return await tab.traffic.has_unanswered() or await (await tab.main_scripts()).ask("looksBusy")
    return False


async def has_changed(tab: Tab) -> bool:
    """Since the page was last read."""
    try:
        return any([await scripts.ask("hasChanged") for scripts in tab.loaded_scripts])
    except Error:
        return not tab.page.is_closed()


async def comes_to_change(tab: Tab, deadline: float) -> bool:
    """Whether the page is worth reading again. It is given until the deadline only while it is busy."""

    async def is_decided() -> bool:
        return await has_changed(tab) or not await _is_busy(tab)

    if (left := deadline - time.monotonic()) <= 0:
        return False
    if not await is_decided():
        await tab.until(is_decided, left)
        await tab.pause()  # an answer is drawn a moment after it comes
    return await has_changed(tab)


class Patience:
    """Says whether a page on which nothing fitted is to be read again, for `timeout` in all."""

    def __init__(self, tab: Tab):
        self._tab = tab
        self._deadline = 0.0
        self._names_when_idle: list[str] | None = None

    async def allows_another_look(self, page: Page, *, is_outdated: bool) -> bool:
        self._deadline = self._deadline or time.monotonic() + self._tab.timeout
        is_idle = not is_outdated and not await _is_busy(self._tab)
        names = [action.name for action in page.actions] if is_idle else None
        if is_idle and names == self._names_when_idle:
            return False  # a clock changes the page for ever, and brings nothing new
        self._names_when_idle = names
        return await comes_to_change(self._tab, self._deadline)
