"""Takes one step: opens an address, checks a claim, fills in a table, or carries out a command."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import cast
from urllib.parse import urljoin

from playwright.sync_api import Error, Locator, Page

import flin
from flin.browser import ActResult, Session, check_claim, read_page
from flin.browser.asking import Asker
from flin.browser.bridge import finish
from flin.browser.launching import visit
from flin.browser.records import Gesture, StepError
from flin.errors import ClaimError, PlanError
from flin.parser import Parser
from flin.results import Result, Step
from flin.testing.addresses import full_address
from flin.testing.assertions import assertion_for
from flin.testing.forms import deed_after, entries_of, field_for, value_for
from flin.testing.scenarios import Scenario, Table, WrittenStep
from flin.testing.settings import Settings
from flin.testing.suggestions import wordings_that_work
from flin.testing.wording import address_in, as_command
from flin.values import ReadContext, day_first_in


@dataclass(frozen=True, slots=True)
class Taken:
    problem: Sequence[str] = ()  # empty if the step was done
    gestures: Sequence[Gesture] = ()
    code: Sequence[str] = ()  # for a claim, Playwright's own assertions
    about: Sequence[Locator] = ()  # and what it is about

    def after(self, gestures: Sequence[Gesture]) -> "Taken":
        return replace(self, gestures=(*gestures, *self.gestures))


def _agree(_: ActResult) -> bool:
    """A written step is its own yes."""
    return True


class Stepper:
    def __init__(
        self, page: Page, scenario: Scenario, settings: Settings, parser: Parser, secrets: Mapping[str, str]
    ):
        self._scenario, self._settings, self._secrets = scenario, settings, secrets
        self._asker = Asker(parser, settings.now, settings.locale)
        self._has_started = False
        self._session = Session(
            page,
            secrets,
            _agree,
            now=settings.now,
            parser=parser,
            locale=settings.locale,
            timeout=settings.timeout,
            files=settings.files,
            origins=settings.origins,
        )

    @property
    def page(self) -> Page:
        return self._session.page

    def take(self, step: WrittenStep) -> Taken:
        command = as_command(step.text)
        address = None if step.is_claim or step.table else address_in(command)
        is_first, self._has_started = not self._has_started, True
        if address is not None:
            return self._open(address)
        opened = self._open("") if is_first else Taken()
        if opened.problem:
            return opened
        if step.is_claim:
            try:
                return self._check(step.text).after(opened.gestures)
            except ClaimError as error:
                is_a_deed = command != step.text and self._asker.intent(command).mood == "request"
                return Taken([str(error), *[f"Did you mean: When {step.text}?"] * is_a_deed])
        with suppress(Error):  # scripts often build their widgets only then
            self.page.wait_for_load_state(timeout=1000 * self._settings.timeout)
        taken = self._fill(command, step.table) if step.table else self._act(command)
        return taken.after(opened.gestures)

    def _open(self, given: str) -> Taken:
        base_url = self._settings.base_url
        address = full_address(given, base_url, self._scenario) or given or "/"
        if address.startswith("file:"):
            finish(visit(self.page, address))
        elif (result := finish(self._go_to(address))).outcome != "done":
            return Taken([f"Can't open {address}: {str(result.reason).removeprefix('goto failed: ')}."])
        is_relative = base_url and address == urljoin(base_url, given)
        return Taken(gestures=[Gesture("goto", (), given if is_relative else address)])

    async def _go_to(self, address: str) -> ActResult:
        async with self._session.runner() as runner:
            return await runner.carry_out(Result("ok", 1.0, steps=(Step("goto", None, address),)), _agree)

    def _check(self, claim: str) -> Taken:
        checked = check_claim(
            self.page, claim, self._settings.timeout, secrets=self._secrets, parser=self._asker.parser
        )
        about = cast(Sequence[Locator], checked.locators)
        if not checked.holds:
            verdict = "Can't tell" if checked.holds is None else "Not so"
            return Taken([f"{verdict}: {checked.reason}."], about=about)
        evidence = checked.evidence if self._settings.export else ()
        return Taken(
            code=[assertion_for(one, claim, self.page, self._secrets) for one in evidence], about=about
        )

    def _act(self, command: str) -> Taken:
        result = self._session.act(command)
        if result.reply:
            return Taken(["The step asks a question, and does nothing."])
        last = result.parts[-1] if result.parts else result
        clause = result.clauses[len(result.parts) - 1] if result.parts and result.clauses else command
        is_a_claim = not last.steps and self._asker.intent(clause).mood == "claim"
        if result.outcome == "done":  # a claim is checked again, for what it rests on
            return (self._check(clause) if is_a_claim else Taken()).after(result.gestures)
        reason = (
            f"{'Not done' if result.outcome == 'skipped' else 'Failed'}: {str(result.reason).rstrip('.')}."
        )
        if last.status == "ok" or is_a_claim:
            return Taken([reason])
        wordings = wordings_that_work(clause, last, self._look(), self._asker)
        return Taken([reason, *(f"Did you mean: {wording}?" for wording in wordings)])

    def _look(self) -> flin.Page:
        return read_page(self.page, self._secrets)

    def _fill(self, command: str, table: Table) -> Taken:
        """The page is read for each row, since one value may bring the next one's field or options."""
        gestures: list[Gesture] = []
        page = self._look()
        entries = entries_of(table, page)
        for label, cell in entries:
            page = self._look() if gestures else page
            now, locale = self._settings.now or datetime.now(), self._settings.locale or page.locale
            try:
                field = field_for(label, [name for name, _ in entries], command, page, self._asker.parse)
                value = value_for(field.parameter, cell, ReadContext(now, day_first_in(locale)))
                result = finish(
                    self._session.take_choice(field.form.id, {field.parameter.name: value}, False, _agree)
                )
            except (PlanError, StepError) as error:
                return Taken([f"{label}: {str(error).rstrip('.')}."])
            if result.outcome != "done":
                return Taken([f"{label}: {result.reason}."])
            gestures += result.gestures
        if not (deed := deed_after(command)):
            return Taken(gestures=gestures)
        meant = self._asker.parse(deed, page).action
        if self._asker.intent(deed).verb == "do" and meant and meant.id != field.form.id:
            button = f' and click "{field.form.button}"' if field.form.button else ""
            return Taken(
                [
                    f"Not done: {deed!r} is not what this form does.",
                    f"Did you mean: fill in the form{button}?",
                ]
            )
        return self._act(deed).after(gestures)
