"""Keeps the latest reading of the page, and turns what is decided on it into live steps."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playwright.async_api import Error

from flin.browser.paths import with_within
from flin.browser.snapshot.locating import GONE, Snapshot
from flin.browser.snapshot.reading import take_snapshot
from flin.browser.tab import Tab
from flin.browser.waiting import Patience
from flin.page import Page
from flin.results import Result

OnPage = Callable[[Page], Result]


class View:
    def __init__(self, tab: Tab):
        self.tab = tab
        self.snapshot: Snapshot | None = None

    async def read(self) -> Snapshot:
        self.snapshot = self.snapshot or await take_snapshot(self.tab)
        return self.snapshot

    def forget(self) -> Snapshot | None:
        """For when the page is about to change. Returns the reading that it had."""
        snapshot, self.snapshot = self.snapshot, None
        return snapshot

    async def decide(self, on_page: OnPage) -> Result:
        """The result for the page, with live selectors. While nothing fits, a busy page is read again."""
        patience = Patience(self.tab)
        while True:
            page = (await self.read()).page
            result = await self.located(await self.tab.compute_while_warming(partial(on_page, page)))
            is_outdated = any(GONE in (step.selector, step.value) for step in result.steps)
            is_settled = result.clauses or (result.status == "ok" and not is_outdated)
            if is_settled or not await patience.allows_another_look(page, is_outdated=is_outdated):
                return result
            self.forget()

    async def located(self, result: Result) -> Result:
        """For a result that was planned on the latest reading."""
        try:
            steps = await (await self.read()).locate(result.steps)
        except Error:  # the document has gone
            steps = tuple(replace(step, selector=GONE) for step in result.steps)
        return live(replace(result, steps=steps))


def live(result: Result) -> Result:
    """A result parsed on a snapshot, with `within` on its steps."""
    return replace(result, steps=tuple(map(with_within, result.steps)))
