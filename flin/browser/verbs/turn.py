"""What every verb is given. Finding, reaching, watching and settling are written here, once."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from playwright.async_api import Error

from flin.browser.control import Check, Control, GoneError, State
from flin.browser.onlookers import onlooker_of
from flin.browser.paths import Path, path_of
from flin.browser.reaching import reach
from flin.browser.records import Gesture, StepError
from flin.browser.safety.consent import Consent
from flin.browser.tab import FrameScripts, Tab
from flin.browser.targets import Targets
from flin.browser.waiting import settle
from flin.results import Step

_A_WHILE = 0.2  # seconds


@dataclass(frozen=True, slots=True)
class Kept:
    """A value that was set, and must still hold when the form is sent."""

    control: Control
    check: Check


class Turn:
    def __init__(self, tab: Tab, step: Step, targets: Targets, consent: Consent):
        self.tab = tab
        self.step = step
        self.consent = consent
        self.targets = targets
        self._requests_before = 0

    async def element(self, path: Path | None = None) -> Control:
        """The step's target, in view or not."""
        if not (path := path or path_of(self.step)):
            raise StepError("it needs a target")
        return await self.targets.find(path)

    async def reached(self, path: Path | None = None, *, enabled: bool = True) -> tuple[Control, State]:
        control = await self.element(path)
        start, gestures = time.monotonic(), len(self.tab.gestures)
        with suppress(GoneError):
            state = await reach(control, enabled=enabled)
            has_waited = time.monotonic() - start > _A_WHILE and len(self.tab.gestures) == gestures
            if not (has_waited and await self.targets.may_differ(control)):
                return control, state
        control = await self.element(path)
        return control, await reach(control, enabled=enabled)

    @asynccontextmanager
    async def acting(self, control: Control | None = None, *, settles: bool = True) -> AsyncIterator[None]:
        """Around the gestures: answers the page's own questions, then waits for what they set off."""
        onlooker_of(self.tab.page).before_step(self.step)  # first, or a screenshot would pass for a reaction
        scripts = await self._watch(control)
        tabs = len(self.tab.traffic.tabs) + self.tab.traffic.downloads
        async with self.consent.for_dialogs():
            yield
            if settles:
                await settle(self.tab, scripts)
        if settles and await self._ask_unless_gone(scripts, "opensTab"):
            await self._await_tab(tabs)

    async def read_back(self, control: Control, function: str) -> Any:
        """None once the page has moved on, which shows that the step took effect."""
        return await self._ask_unless_gone(control.scripts, function, control.handle)

    @property
    def made_requests(self) -> bool:
        return self.tab.traffic.requests > self._requests_before

    async def _watch(self, control: Control | None) -> FrameScripts:
        scripts = control.scripts if control else await self.targets.main_scripts()
        await scripts.ask("watchStep", control and control.handle)
        self.tab.traffic.begin_step(scripts.frame)
        self._requests_before = self.tab.traffic.requests
        return scripts

    async def _ask_unless_gone(self, scripts: FrameScripts, function: str, *arguments: object) -> Any:
        with suppress(Error):
            return None if self.tab.traffic.is_leaving else await scripts.ask(function, *arguments)
        return None

    async def _await_tab(self, before: int) -> None:
        """A tab is known only once its server has answered, and that may be with a file."""

        async def has_come() -> bool:
            return len(self.tab.traffic.tabs) + self.tab.traffic.downloads > before

        with suppress(Error):
            await self.tab.until(has_come)


def by_its_name(_: Tab, step: Step) -> Gesture:
    return Gesture(step.op, path_of(step), step.value)


@dataclass(frozen=True, slots=True)
class Verb:
    make: Callable[[Turn], Awaitable[Kept | None]]
    # The one call that the step comes to on a plain page, for a dry run. It refuses a bad value.
    plan: Callable[[Tab, Step], Gesture] = by_its_name
