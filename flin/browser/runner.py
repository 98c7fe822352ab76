"""Looks at a page, parses and acts. The library, `flin run` and the MCP server all go through here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from types import TracebackType

from playwright.async_api import Error

from flin.browser.dependents import with_dependents_open
from flin.browser.executor import Confirm, Executor
from flin.browser.identity import same_action
from flin.browser.options import AnyLocator, Files, Options
from flin.browser.paths import with_within
from flin.browser.records import ActResult, Gesture
from flin.browser.snapshot.locating import GONE, Snapshot
from flin.browser.snapshot.reading import take_snapshot
from flin.browser.tab import AnyPage, Tab
from flin.browser.waiting import Patience
from flin.browser.widgets.peeking import scroll_to_named, with_options_read
from flin.limits import TIMEOUT
from flin.page import Page
from flin.parser import Parser, check_command, shipped_parser
from flin.planner import Given
from flin.results import ActionRef, Result, Value


class CommandRunner:
    """Use it in `async with`, for one command."""

    def __init__(
        self,
        page: AnyPage,
        secrets: Mapping[str, str] | None = None,
        timeout: float = TIMEOUT,
        *,
        files: Files = (),
        origins: Iterable[str] = (),
        scope: AnyLocator | None = None,
    ):
        self.tab = Tab(page, secrets, Options.of(timeout, files, origins, scope))
        self._snapshot: Snapshot | None = None
        self._lead_in: tuple[Gesture, ...] = ()  # what brought the target into view

    async def __aenter__(self) -> "CommandRunner":
        return self

    async def __aexit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        await self.tab.release()

    async def look(self) -> Page:
        return await (await self._read()).located_page()

    async def _read(self) -> Snapshot:
        self._snapshot = self._snapshot or await take_snapshot(self.tab)
        return self._snapshot

    async def decide(self, on_page: Callable[[Page], Result]) -> Result:
        """The result for the page, with live selectors. While it isn't `ok`, a busy page is read again."""
        patience = Patience(self.tab)
        while True:
            snapshot = await self._read()
            result = await self.tab.compute_while_warming(partial(on_page, snapshot.page))
            try:
                result = replace(result, steps=await snapshot.locate(result.steps))
            except Error:  # the document has gone
                result = replace(result, steps=tuple(replace(step, selector=GONE) for step in result.steps))
            is_outdated = any(GONE in (step.selector, step.value) for step in result.steps)
            fits = result.status == "ok" and not is_outdated
            if fits or not await patience.allows_another_look(snapshot.page, is_outdated=is_outdated):
                return live(result)
            self._snapshot = None

    async def parse(
        self,
        command: str,
        parser: Parser | None = None,
        now: datetime | None = None,
        locale: str | None = None,
        *,
        only: str | None = None,
        peeks: bool = False,
    ) -> Result:
        """`only` is the action's id, where that is settled. `peeks` lets it open and scroll lists."""
        check_command(command)
        model = parser or await self.tab.compute(shipped_parser)  # first, so that the snapshot is fresh
        chosen = only and (await self._read()).page.action(only)

        def parse_on(page: Page) -> Result:
            page = replace(page, actions=(same_action(chosen, page),)) if chosen else page
            if not page.actions:
                return Result("no_match", 0.0, "the page has no field, link or button")
            first = model.parse(command, page, now, locale=locale)
            opened = first.status != "ok" and with_dependents_open(page, first)
            second = opened and model.parse(command, opened, now, locale=locale)
            return second if second and second.status == "ok" else first

        result = await self.decide(parse_on)
        if peeks and result.status != "ok":
            result = await self._after_peeking(command, parse_on, result)
        if result.status == "no_match" and self._snapshot and self._snapshot.has_dialog:
            return replace(result, reason=f"{result.reason}; a dialog hides the rest of the page")
        return result

    async def _after_peeking(self, command: str, on_page: Callable[[Page], Result], first: Result) -> Result:
        snapshot = await self._read()
        if page := await with_options_read(snapshot, command, first):
            second = await self.tab.compute(partial(on_page, page))
            if second.status == "ok":
                return live(replace(second, steps=await snapshot.locate(second.steps)))
        self.tab.gestures.clear()
        if not await scroll_to_named(snapshot, command):
            return first
        self._snapshot, self._lead_in = None, tuple(self.tab.gestures)
        return await self.decide(on_page)

    async def plan(self, action: str, values: Mapping[str, Given], *, submit: bool | str) -> Result:
        """The result for an action and values that someone else chose."""
        first = (await self._read()).page.action(action)

        def plan_on(page: Page) -> Result:
            chosen = same_action(first, page)  # in a later reading, its id may be another's
            steps = page.plan(chosen.id, values, submit=submit)
            given = tuple(
                Value(name, one if isinstance(one, bool) else str(one), "", (0, 0), 1.0)
                for name, value in values.items()
                for one in (value if isinstance(value, list | tuple) else [value])
            )
            return Result("ok", 1.0, None, ActionRef(chosen.id, chosen.name), given, steps=steps)

        return await self.decide(plan_on)

    async def carry_out(self, result: Result, confirm: Confirm | None = None) -> ActResult:
        if result.status != "ok":
            return ActResult.of(result, outcome="skipped")
        snapshot, self._snapshot = self._snapshot, None
        self.tab.redactor.learn(self.tab.secrets)  # some may have been asked for since
        lead_in, self._lead_in = self._lead_in, ()
        acted = await Executor(self.tab, result, confirm, snapshot).run()
        return replace(acted, gestures=(*lead_in, *acted.gestures))


def live(result: Result) -> Result:
    """A result parsed on a snapshot, with `within` on its steps."""
    return replace(result, steps=tuple(map(with_within, result.steps)))
