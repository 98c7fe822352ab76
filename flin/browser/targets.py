"""Finds the element that a step was planned on, and never another that has taken its place."""

import time

from playwright.async_api import Error

from flin.browser.addresses import origin_of
from flin.browser.control import Control, GoneError
from flin.browser.identity import counterpart
from flin.browser.paths import Path, joined, split
from flin.browser.records import StepError
from flin.browser.snapshot.locating import Snapshot
from flin.browser.snapshot.reading import take_snapshot
from flin.browser.tab import FrameScripts, Tab
from flin.browser.waiting import comes_to_change, settle


class MovedError(StepError):
    """Another document has come, and has been read. What was set in the old one may be lost."""

    def __init__(self) -> None:
        super().__init__("the page moved on, and the new one doesn't have the same form")


class Targets:
    def __init__(self, tab: Tab, snapshot: Snapshot | None):
        self._has_moved = False
        self._tab = tab
        self._planned_on = self._latest = snapshot
        self._origin = origin_of(tab.page.url)

    async def find(self, path: Path) -> Control:
        deadline = time.monotonic() + self._tab.timeout
        caption = ""
        if not self._mark(path):  # steps from elsewhere have only their selectors
            control = await self._tab.until(lambda: self.look_up(path))
        elif not (control := await self.look_up(path)) or await self.may_differ(control):
            caption = await control.ask("newCaptionOf") if control else ""
            await self._read_again()
            while not (control := await self.look_up(path)) and await comes_to_change(self._tab, deadline):
                await self._read_again()
        if control:
            return control
        if caption:
            raise StepError(f"the control has changed, and says {self._tab.redactor.quote(caption, 60)}")
        raise StepError(str(MovedError())) if self._has_moved else GoneError()

    async def look_up(self, path: Path) -> Control | None:
        """In the latest reading, with no waiting."""
        try:
            if not self._tab.traffic.is_leaving:
                current = await self._current(path)
                return await Control.find(self._tab, current) if current else None
        except Error:  # the scripts went with the document
            if self._tab.page.is_closed():
                raise
        await self._follow()
        raise MovedError

    async def main_scripts(self) -> FrameScripts:
        """For a step on the page itself, which will do on any document."""
        try:
            await (await self._tab.main_scripts()).ask("hasChanged")
        except Error:
            self._has_moved, self._latest = True, None
            await self._tab.release()
        return await self._tab.main_scripts()

    async def may_differ(self, control: Control) -> bool:
        """A list that reuses its nodes can have put another row behind the same button."""
        return bool(await control.ask("mayDiffer", not self._tab.gestures))

    def _mark(self, path: Path) -> str | None:
        return self._planned_on.marks.get(joined(path)) if self._planned_on else None

    async def _current(self, path: Path) -> Path:
        old, new, mark = self._planned_on, self._latest, self._mark(path)
        if not (old and new and mark):
            return () if self._has_moved else path
        if new is old:
            return path
        target = counterpart(mark, old.page, new.page, after_steps=bool(self._tab.gestures))
        return split((await new.paths([target.selector]))[target.selector]) if target else ()

    async def _follow(self) -> None:
        self._has_moved = True
        await settle(self._tab, None)
        if self._tab.traffic.is_leaving:
            raise StepError("the page is on its way to another, which has not come")
        await self._read_again()

    async def _read_again(self) -> None:
        self._latest = await take_snapshot(self._tab)
        if origin_of(self._tab.page.url) != self._origin:
            raise StepError("the page moved on to another site")
