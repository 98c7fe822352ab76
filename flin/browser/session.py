"""A conversation with a browser. `flin run` and the MCP server hold one too."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import cast

from playwright import async_api, sync_api

from flin.browser.addresses import origin_of
from flin.browser.bridge import finish
from flin.browser.executor import Confirm
from flin.browser.options import AnyLocator, Files, Options
from flin.browser.records import ActResult, BrowserError
from flin.browser.runner import CommandRunner
from flin.browser.safety.grants import Grant, with_consent_asked
from flin.browser.tab import AnyPage, Tab
from flin.browser.tabs import Tabs
from flin.conversation.agreeing import agrees
from flin.conversation.remembering import for_the_next_turn
from flin.limits import TIMEOUT
from flin.memory import Memory
from flin.parser import Parser, check_command, shipped_parser
from flin.placeholders import may_hold_placeholder
from flin.planner import Given
from flin.results import Result


@dataclass(frozen=True, slots=True)
class _Stopped:
    """A step that stopped for a yes."""

    place: tuple[async_api.Page, str]  # the tab and its address
    stakes: list[str]  # what a yes in the next turn covers
    clause: str  # to be done afresh, if none of it was made: its menu may have closed since
    before: Result | None


class SessionCore:
    """For a page of either of Playwright's APIs: see `bridge`."""

    def __init__(
        self,
        page: AnyPage,
        secrets: Mapping[str, str] | None = None,
        confirm: Confirm | None = None,
        now: datetime | None = None,
        *,
        parser: Parser | None = None,
        locale: str | None = None,
        timeout: float = TIMEOUT,
        files: Files = (),
        origins: Iterable[str] = (),
        scope: AnyLocator | None = None,
    ):
        self._options = Options.of(timeout, files, origins, scope)
        first = Tab(page, secrets, self._options)
        self._tabs = Tabs(first.page)
        self._secrets, self._confirm = secrets, confirm
        self._parser, self._now, self._locale = parser, now, locale
        self._previous: Result | None = None
        self._rest: tuple[str, ...] = ()  # the clauses after the one whose question is open
        self._stopped: _Stopped | None = None
        self._origin = first.origin  # where a secret was last named. A follow-up takes it nowhere else.

    def runner(self) -> CommandRunner:
        """For the tab that the session is in."""
        given = self._options
        runner = CommandRunner(
            self._tabs.current,
            self._secrets,
            given.timeout,
            files=given.files,
            origins=given.origins,
            scope=given.scope,
            tabs=self._tabs,
        )
        runner.tab.origin = self._origin
        return runner

    async def take_turn(self, command: str, confirm: Confirm | None = None) -> ActResult:
        """`confirm` stands in for the session's own, for this turn."""
        check_command(command)
        stopped = self._begin(command)
        agreed = stopped if stopped and agrees((self._parser or shipped_parser()).read(command)) else None
        grant, confirm = Grant(agreed.stakes if agreed else ()), confirm or self._confirm
        is_redone = bool(agreed and agreed.clause)
        clause, before = (agreed.clause, agreed.before) if agreed and is_redone else (command, self._previous)
        given = (confirm or grant.ask, self._parser, self._now, self._locale)
        async with self.runner() as runner:
            result = await runner.act(clause, *given, previous=before)
            result = result.unworded() if is_redone else result
            is_an_answer = is_redone or _memory_of(result).turn == "answer"
            if self._rest and is_an_answer and result.outcome == "done":
                result = await runner.go_on(result, (command, *self._rest), *given)
        if len(result.parts) > 1:
            clause, before = result.clauses[len(result.parts) - 1], for_the_next_turn(result.parts[-2])
        elif result.parts:
            clause = result.clauses[0]
        self._keep_rest(result, is_an_answer=is_an_answer)
        return self._end(result, None if confirm else grant, clause, before)

    async def take_choice(
        self, action: str, values: Mapping[str, Given], submit: bool | str, confirm: Confirm
    ) -> ActResult:
        """An action and values that someone else chose. It is a turn too, and can be followed up."""
        self._begin(repr(list(values.values())))
        self._rest = ()
        async with self.runner() as runner:
            adopt = partial((self._parser or shipped_parser()).as_a_turn, previous=self._previous)
            planned = await runner.plan(action, values, submit=submit, adopt=adopt)
            return self._end(await runner.perform(planned, confirm, self._previous))

    async def preview(self, command: str, *, as_a_turn: bool = False) -> Result:
        """Touches nothing. `as_a_turn` remembers it as if it had been carried out."""
        async with self.runner() as runner:
            result = await runner.parse(command, self._parser, self._now, self._locale, self._previous)
        if as_a_turn:
            self._previous = for_the_next_turn(result)
        return result

    def _begin(self, said: str) -> _Stopped | None:
        """The step that waits for a yes. Its question lapses once the tab has moved on."""
        page, stopped, self._stopped = self._tabs.current, self._stopped, None
        if may_hold_placeholder(said):
            self._origin = origin_of(page.url)
        if stopped and self._previous and stopped.place != (page, page.url):
            self._previous = replace(self._previous, memory=replace(_memory_of(self._previous), asked=None))
            return None
        return stopped

    def _keep_rest(self, result: ActResult, *, is_an_answer: bool) -> None:
        asked, earlier = _memory_of(result).asked, _memory_of(self._previous).asked
        if asked and result.parts:
            self._rest = result.clauses[len(result.parts) :]
        elif not (asked and (is_an_answer or asked == earlier)):
            self._rest = ()

    def _end(
        self, result: ActResult, grant: Grant | None = None, clause: str = "", before: Result | None = None
    ) -> ActResult:
        """With no `grant`, only a callback can give the yes."""
        self._previous = for_the_next_turn(result)
        if result.outcome != "needs_confirmation":
            return result
        page, is_begun = self._tabs.current, bool((result.parts or [result])[-1].completed_steps)
        to_redo = result.to_redo or ("" if is_begun else clause)
        self._stopped = _Stopped((page, page.url), grant.met if grant else [], to_redo, before)
        return with_consent_asked(result) if grant else result


class AsyncSession(SessionCore):
    """Carries out one turn after another, on a page of Playwright's async API. The options are `act`'s."""

    @property
    def page(self) -> async_api.Page:
        """The tab that the session is in."""
        return self._tabs.current

    async def act(self, command: str) -> ActResult:
        """A command, a follow-up to the last one, or the answer to its question."""
        if not isinstance(self.page, async_api.Page):
            raise BrowserError("This page is from Playwright's sync API: use Session.")
        return await self.take_turn(command)


class Session(SessionCore):
    """Carries out one turn after another, on a page of Playwright's sync API. The options are `act`'s."""

    @property
    def page(self) -> sync_api.Page:
        """The tab that the session is in."""
        return cast(sync_api.Page, self._tabs.current)

    def act(self, command: str) -> ActResult:
        """A command, a follow-up to the last one, or the answer to its question."""
        if isinstance(self._tabs.current, async_api.Page):
            raise BrowserError("This page is from Playwright's async API: use AsyncSession.")
        return finish(self.take_turn(command))


def _memory_of(result: Result | None) -> Memory:
    return (result and result.memory) or Memory()
