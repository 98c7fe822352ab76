"""Looks at a page, parses and acts. The library, `flin run` and the MCP server all go through here."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from types import TracebackType

from flin.browser.asking import Asker
from flin.browser.claims.acting import act_on_claim
from flin.browser.clauses.errands import errand_of, run_errand
from flin.browser.clauses.focus import names_its_target, with_focus
from flin.browser.clauses.following import follow, parse_clause
from flin.browser.clauses.sought import cut_after_finding, in_the_row, row_sought, with_its_name
from flin.browser.deciding import OnPage, View
from flin.browser.executor import Confirm, Executor
from flin.browser.identity import same_action
from flin.browser.looking import Finding, follow_way, look_further
from flin.browser.options import AnyLocator, Files, Options
from flin.browser.records import ActResult
from flin.browser.safety.secrets import missing_secret
from flin.browser.tab import AnyPage, Tab
from flin.browser.twins import twin_of, was_out_of_reach
from flin.english.openers import LEADS_TO
from flin.limits import TIMEOUT
from flin.outline import Row
from flin.page import Page
from flin.parser import Parser, check_command, shipped_parser
from flin.parsing.checking.reasons import SEVERAL_ACTIONS
from flin.planner import Given
from flin.results import ActionRef, Result, Step, Value

# Lets a person settle the doubts about a command of one action.
Clarify = Callable[[str, Result], Awaitable[Result]]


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
        self._view = View(self.tab)

    async def __aenter__(self) -> "CommandRunner":
        return self

    async def __aexit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        await self.tab.release()

    async def look(self) -> Page:
        return await (await self._view.read()).located_page()

    async def parse(
        self,
        command: str,
        parser: Parser | None = None,
        now: datetime | None = None,
        locale: str | None = None,
        *,
        only: str | None = None,
    ) -> Result:
        """Touches nothing. `only` is the action's id, where that is settled."""
        asker = await self._asker(command, parser, now, locale)
        chosen = only and (await self._view.read()).page.action(only)

        def parse_on(page: Page) -> Result:
            if chosen:
                action = same_action(chosen, page)
                own = tuple(element for element in page.elements if element.action == action.id)
                page = replace(page, actions=(action,), elements=own)
            return asker.parse(command, page)

        return self._explained(await self._view.decide(parse_on))

    async def plan(self, action: str, values: Mapping[str, Given], *, submit: bool | str) -> Result:
        """The result for an action and values that someone else chose."""
        first = (await self._view.read()).page.action(action)

        def plan_on(page: Page) -> Result:
            chosen = same_action(first, page)  # in a later reading, its id may be another's
            steps = page.plan(chosen.id, values, submit=submit)
            given = tuple(
                Value(name, one if isinstance(one, bool) else str(one), "", (0, 0), 1.0)
                for name, value in values.items()
                for one in (value if isinstance(value, list | tuple) else [value])
            )
            return Result("ok", 1.0, None, ActionRef(chosen.id, chosen.name), given, steps=steps)

        return await self._view.decide(plan_on)

    async def act(
        self,
        command: str,
        confirm: Confirm | None = None,
        parser: Parser | None = None,
        now: datetime | None = None,
        locale: str | None = None,
        *,
        clarify: Clarify | None = None,
    ) -> ActResult:
        """Parses a command, of one action or of several, and carries it out."""
        asker = await self._asker(command, parser, now, locale)
        if checked := await act_on_claim(self._view, asker, command):
            return checked
        on_whole = partial(asker.parse, command)
        if acted := await self._as_an_errand(asker, command, on_whole, confirm):
            return acted
        found = await self._find(asker, command, on_whole)
        if not (clauses := found.result.clauses):
            result = await clarify(command, found.result) if clarify else found.result
            return await self._finish(replace(found, result=result), on_whole, confirm)
        if found.result.status == "no_match":
            return ActResult.of(found.result)
        if why := missing_secret(command, self.tab.secrets):
            return ActResult.of(found.result, outcome="failed", reason=why)

        async def do(place: int, made: Sequence[Step], ask: Confirm) -> ActResult:
            checked = await act_on_claim(self._view, asker, clauses[place])
            return checked or await self._do_clause(asker, clauses, place, made, ask)

        return await follow(command, clauses, do, confirm)

    async def _do_clause(
        self, asker: Asker, clauses: Sequence[str], place: int, made: Sequence[Step], confirm: Confirm
    ) -> ActResult:
        snapshot, clause = await self._view.read(), clauses[place]
        on_page: OnPage = partial(parse_clause, asker, clauses, place)
        has_found = made and (made[-1].op, made[-1].value) == ("scroll", None)
        row = row_sought(clauses[place - 1], snapshot.page) if has_found else None
        if row:
            on_page = partial(in_the_row, asker, clauses[place - 1], clause)
        elif made and not names_its_target(asker.intent(clause)):
            on_page = await with_focus(on_page, snapshot, made)
        if acted := await self._as_an_errand(asker, clause, on_page, confirm, row):
            return acted
        found = await self._find(asker, with_its_name(clause, row) if row else clause, on_page)
        return await self._finish(found, on_page, confirm)

    async def _as_an_errand(
        self, asker: Asker, clause: str, on_page: OnPage, confirm: Confirm | None, row: Row | None = None
    ) -> ActResult | None:
        if not (errand := await errand_of(asker, clause, self._view, row)):
            return None
        if (plain := await self._view.decide(on_page)).status == "ok" and plain.values:
            return None  # its field is in view

        async def find(wording: str) -> Finding:
            return await self._find(asker, wording, partial(asker.parse, wording))

        return await run_errand(
            errand, self._view, find, partial(self._finish, on_page=None, confirm=confirm)
        )

    async def carry_out(self, result: Result, confirm: Confirm | None = None, row: str = "") -> ActResult:
        """`row` is the one whose menu the steps are in."""
        if result.status != "ok":
            return ActResult.of(result, outcome="skipped")
        self.tab.redactor.learn(self.tab.secrets)  # some may have been asked for since
        return await Executor(self.tab, result, confirm, self._view.forget(), row).run()

    async def _asker(
        self, command: str, parser: Parser | None, now: datetime | None, locale: str | None
    ) -> Asker:
        check_command(command)
        return Asker(parser or await self.tab.compute(shipped_parser), now, locale)  # before the page is read

    async def _find(self, asker: Asker, clause: str, on_page: OnPage) -> Finding:
        first = self._explained(await self._view.decide(on_page))
        may_be_a_way = not (first.clauses or (first.status == "ok" and first.values)) and LEADS_TO.search(
            clause
        )
        if may_be_a_way and (found := await follow_way(self._view, asker.intent(clause))):
            return found
        if first.status == "ok" or first.clauses:
            return Finding(first)
        if clauses := cut_after_finding(clause, (await self._view.read()).page):
            return Finding(replace(first, status="unsure", reason=SEVERAL_ACTIONS, clauses=clauses))
        return await look_further(self._view, asker, clause, on_page, first) or Finding(first)

    async def _finish(self, found: Finding, on_page: OnPage | None, confirm: Confirm | None) -> ActResult:
        acted = await self.carry_out(found.result, confirm, found.row)
        if on_page and was_out_of_reach(acted):
            twin = await self._view.decide(partial(twin_of, acted, on_page))
            acted = await self.carry_out(twin, confirm) if twin.status == "ok" else acted
        if found.close and acted.outcome != "done" and not acted.completed_steps:
            await found.close()
            return acted
        return replace(acted, gestures=(*found.gestures, *acted.gestures))

    def _explained(self, result: Result) -> Result:
        if result.status == "no_match" and self._view.snapshot and self._view.snapshot.has_dialog:
            return replace(result, reason=f"{result.reason}; a dialog hides the rest of the page")
        return result
