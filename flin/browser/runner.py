"""Looks at a page, parses and acts. The library, `flin run` and the MCP server all go through here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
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
from flin.browser.tabs import TAB_OPS, Tabs
from flin.browser.twins import twin_of, was_out_of_reach
from flin.command.reuse import one_command
from flin.conversation.remembering import as_carried_out, for_the_next_clause, with_wording
from flin.english.conversation import IN_TURN
from flin.english.openers import LEADS_TO
from flin.limits import TIMEOUT
from flin.outline import Row
from flin.page import Page
from flin.parser import Parser, check_command, shipped_parser
from flin.parsing.checking.reasons import NEEDS_A_SESSION, SEVERAL_ACTIONS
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
        tabs: Tabs | None = None,
    ):
        """With a session's `tabs`, it follows a link into a new tab, and can switch and close them."""
        self._options, self._tabs = Options.of(timeout, files, origins, scope), tabs
        self._enter(page, secrets)

    async def __aenter__(self) -> "CommandRunner":
        self._reuse = one_command()
        self._reuse.__enter__()
        return self

    async def __aexit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._reuse.__exit__(None, None, None)
        await self.tab.release()

    async def look(self) -> Page:
        return await (await self._view.read()).located_page()

    async def parse(
        self,
        command: str,
        parser: Parser | None = None,
        now: datetime | None = None,
        locale: str | None = None,
        previous: Result | None = None,
    ) -> Result:
        """Touches nothing."""
        asker = await self._asker(command, parser, now, locale, previous)
        result = self._explained(await self._view.decide(partial(asker.parse, command)))
        return await self._about_tabs(asker, command, result) or result

    async def plan(
        self,
        action: str,
        values: Mapping[str, Given],
        *,
        submit: bool | str,
        adopt: Callable[[Result, Page], Result] | None = None,
    ) -> Result:
        """The result for an action and values that someone else chose. `adopt` gives it a memory."""
        first = (await self._view.read()).page.action(action)

        def plan_on(page: Page) -> Result:
            chosen = same_action(first, page)  # in a later reading, its id may be another's
            steps = page.plan(chosen.id, values, submit=submit)
            given = tuple(
                Value(name, one if isinstance(one, bool) else str(one), "", (0, 0), 1.0)
                for name, value in values.items()
                for one in (value if isinstance(value, list | tuple) else [value])
            )
            result = Result("ok", 1.0, None, ActionRef(chosen.id, chosen.name), given, steps=steps)
            return adopt(result, page) if adopt else result

        return await self._view.decide(plan_on)

    async def perform(self, planned: Result, confirm: Confirm, previous: Result | None) -> ActResult:
        """Carries out a plan as a session's turn."""
        return await self._ended(await self.carry_out(planned, confirm), previous)

    async def act(
        self,
        command: str,
        confirm: Confirm | None = None,
        parser: Parser | None = None,
        now: datetime | None = None,
        locale: str | None = None,
        *,
        previous: Result | None = None,
    ) -> ActResult:
        """Parses a command, of one action or of several, and carries it out."""
        asker = await self._asker(command, parser, now, locale, previous)
        if checked := await act_on_claim(self._view, asker, command):
            return await self._ended(checked, previous)
        on_whole = partial(asker.parse, command)
        if acted := await self._as_an_errand(asker, command, on_whole, confirm):
            return acted
        found = await self._find(asker, command, on_whole)
        if not (clauses := found.result.clauses):
            return await self._finish(asker, command, found, on_whole, confirm)
        if found.result.status == "no_match":
            return ActResult.of(found.result)
        if not self._tabs and any(asker.intent(clause).verb == "close_tab" for clause in clauses):
            return ActResult("no_match", 0.0, NEEDS_A_SESSION, clauses=clauses)
        if why := missing_secret(command, self.tab.secrets):
            return ActResult.of(found.result, outcome="failed", reason=why)
        whole = await follow(command, clauses, partial(self._do_clause, asker, clauses), confirm)
        return _worded(whole, IN_TURN.join(clauses))

    async def go_on(
        self,
        first: ActResult,
        clauses: tuple[str, ...],
        confirm: Confirm,
        parser: Parser | None,
        now: datetime | None,
        locale: str | None,
    ) -> ActResult:
        """Carries out the clauses after the `first`, which is done."""
        asker = await self._asker(clauses[0], parser, now, locale, None)
        return await follow(clauses[0], clauses, partial(self._do_clause, asker, clauses), confirm, [first])

    async def _do_clause(
        self, asker: Asker, clauses: Sequence[str], place: int, parts: Sequence[ActResult], confirm: Confirm
    ) -> ActResult:
        asker = replace(asker, previous=for_the_next_clause(parts[-1])) if parts else asker
        if checked := await act_on_claim(self._view, asker, clauses[place]):
            return await self._ended(checked, asker.previous)
        made = [step for part in parts for step in part.completed_steps]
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
        wording = with_its_name(clause, row) if row else clause
        acted = await self._finish(asker, clause, await self._find(asker, wording, on_page), on_page, confirm)
        return replace(acted, to_redo=wording) if row and not acted.completed_steps else acted

    async def _as_an_errand(
        self, asker: Asker, clause: str, on_page: OnPage, confirm: Confirm | None, row: Row | None = None
    ) -> ActResult | None:
        if not (errand := await errand_of(asker, clause, self._view, row)):
            return None
        if (plain := await self._view.decide(on_page)).status == "ok" and plain.values:
            return None  # its field is in view

        async def find(wording: str) -> Finding:
            return await self._find(asker, wording, partial(asker.parse, wording))

        carry = partial(self._finish, asker, clause, on_page=None, confirm=confirm)
        acted = await run_errand(errand, asker, self._view, find, carry)
        return acted and _worded(acted, clause, errand.row.name if errand.row else "")

    async def carry_out(self, result: Result, confirm: Confirm | None = None, row: str = "") -> ActResult:
        """`row` is the one whose menu the steps are in."""
        if result.status != "ok":
            return ActResult.of(result, outcome="skipped")
        if self._tabs and result.steps and result.steps[0].op in TAB_OPS:
            return await self._tabs.carry_out(result)
        self.tab.redactor.learn(self.tab.secrets)  # some may have been asked for since
        return await Executor(self.tab, result, confirm, self._view.forget(), row).run()

    def _enter(self, page: AnyPage, secrets: Mapping[str, str] | None) -> None:
        scope = self._options.scope
        is_elsewhere = self._tabs and scope and scope.page is not page
        self.tab = Tab(page, secrets, replace(self._options, scope=None) if is_elsewhere else self._options)
        self._view = View(self.tab)

    async def _asker(
        self,
        command: str,
        parser: Parser | None,
        now: datetime | None,
        locale: str | None,
        previous: Result | None,
    ) -> Asker:
        check_command(command)
        parser = parser or await self.tab.compute(shipped_parser)  # before the page is read
        return Asker(parser, now, locale, previous)

    async def _about_tabs(self, asker: Asker, clause: str, first: Result) -> Result | None:
        if not self._tabs or first.clauses:
            return None
        return await self._tabs.result_for(asker.intent(clause), first, (await self._view.read()).page)

    async def _find(self, asker: Asker, clause: str, on_page: OnPage) -> Finding:
        first = self._explained(await self._view.decide(on_page))
        if about_tabs := await self._about_tabs(asker, clause, first):
            return Finding(about_tabs)
        if first.memory and first.memory.turn != "command" and first.status != "no_match":
            return Finding(first)  # a follow-up is about what was seen already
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

    async def _finish(
        self, asker: Asker, clause: str, found: Finding, on_page: OnPage | None, confirm: Confirm | None
    ) -> ActResult:
        acted = await self.carry_out(found.result, confirm, found.row)
        if on_page and was_out_of_reach(acted):
            twin = await self._view.decide(partial(twin_of, acted, on_page))
            acted = await self.carry_out(twin, confirm) if twin.status == "ok" else acted
        if found.close and acted.outcome != "done" and not acted.completed_steps:
            await found.close()
            return await self._ended(acted, asker.previous)
        acted = await self._ended(replace(acted, gestures=(*found.gestures, *acted.gestures)), asker.previous)
        return _worded(acted, clause, found.row) if found.close else acted

    async def _ended(self, acted: ActResult, previous: Result | None) -> ActResult:
        """With the memory of what was really done, and in the tab that the steps led to."""
        acted = replace(acted, memory=as_carried_out(acted, previous, acted.completed_steps, acted.outcome))
        left = self.tab
        if not (self._tabs and (page := self._tabs.after(left.traffic.tabs)) is not left.page):
            return acted
        await left.release()
        self._enter(page, left.secrets)
        self.tab.origin = left.origin
        await self.tab.loaded()
        return replace(acted, gestures=(*acted.gestures, await self._tabs.show()))

    def _explained(self, result: Result) -> Result:
        if result.status == "no_match" and self._view.snapshot and self._view.snapshot.has_dialog:
            return replace(result, reason=f"{result.reason}; a dialog hides the rest of the page")
        return result


def _worded(acted: ActResult, command: str, row: str = "") -> ActResult:
    """Its steps took more than one reading of the page, so "again" must go by its words."""
    memory = with_wording(acted.memory, command, row) if acted.outcome == "done" else acted.memory
    return replace(acted, row=row or acted.row, memory=memory)
