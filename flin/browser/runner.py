"""Looks at a page, parses and acts. The library, `flin run` and the MCP server all go through here."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import cache
from types import TracebackType

from flin.browser.dependents import with_dependents_open
from flin.browser.executor import Confirm, Executor
from flin.browser.paths import with_within
from flin.browser.records import ActResult
from flin.browser.snapshot.locating import Snapshot
from flin.browser.snapshot.reading import take_snapshot
from flin.browser.tab import AnyPage, Tab
from flin.page import Page
from flin.parser import Parser, check_command
from flin.planner import Given
from flin.results import ActionRef, Result, Value

TIMEOUT = 5.0  # seconds that a step waits for its control
_shipped_parser = cache(Parser)


class CommandRunner:
    """Use it in `async with`, for one command."""

    def __init__(self, page: AnyPage, secrets: Mapping[str, str] | None = None, timeout: float = TIMEOUT):
        self.tab = Tab(page, secrets, timeout)
        self._snapshot: Snapshot | None = None

    async def __aenter__(self) -> "CommandRunner":
        return self

    async def __aexit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        await self.tab.release()

    async def look(self) -> Page:
        return await (await self._read()).located_page()

    async def _read(self) -> Snapshot:
        self._snapshot = self._snapshot or await take_snapshot(self.tab)
        return self._snapshot

    async def _located(self, result: Result) -> Result:
        return live(replace(result, steps=await (await self._read()).locate(result.steps)))

    async def parse(
        self,
        command: str,
        parser: Parser | None = None,
        now: datetime | None = None,
        locale: str | None = None,
        *,
        only: str | None = None,
    ) -> Result:
        """`only` is the id of the action, where that is already settled."""
        check_command(command)
        model = parser or await self.tab.compute(_shipped_parser)  # first, so that the snapshot is fresh
        page = (await self._read()).page
        page = replace(page, actions=(page.action(only),)) if only else page

        def parse_on(one: Page) -> Result:
            return model.parse(command, one, now, locale=locale)

        def decide() -> Result:
            if not page.actions:
                return Result("no_match", 0.0, "the page has no field, link or button")
            first = parse_on(page)
            opened = first.status != "ok" and with_dependents_open(page, first)
            return second if opened and (second := parse_on(opened)).status == "ok" else first

        result = await self._located(await self.tab.compute_while_warming(decide))
        if result.status == "no_match" and self._snapshot and self._snapshot.has_dialog:
            return replace(result, reason=f"{result.reason}; a dialog hides the rest of the page")
        return result

    async def plan(self, action: str, values: Mapping[str, Given], *, submit: bool) -> Result:
        """The result for an action and values that someone else chose."""
        page = (await self._read()).page
        chosen, steps = page.action(action), page.plan(action, values, submit=submit)
        given = tuple(
            Value(name, one if isinstance(one, bool) else str(one), "", (0, 0), 1.0)
            for name, value in values.items()
            for one in (value if isinstance(value, list | tuple) else [value])
        )
        return await self._located(
            Result("ok", 1.0, None, ActionRef(chosen.id, chosen.name), given, steps=steps)
        )

    async def carry_out(self, result: Result, confirm: Confirm | None = None) -> ActResult:
        if result.status != "ok":
            return ActResult.of(result, outcome="skipped")
        self._snapshot = None
        self.tab.redactor.learn(self.tab.secrets)  # some may have been asked for since
        return await Executor(self.tab, result, confirm).run()


def live(result: Result) -> Result:
    """A result parsed on a snapshot, with `within` on its steps."""
    return replace(result, steps=tuple(map(with_within, result.steps)))
