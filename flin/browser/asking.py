"""How one command is put to the caller's parser."""

from dataclasses import dataclass
from datetime import datetime

from flin.browser.dependents import with_dependents_open
from flin.command.intent import Intent
from flin.errors import PageError
from flin.page import Page
from flin.parser import Parser
from flin.results import Result


@dataclass(frozen=True, slots=True)
class Asker:
    parser: Parser
    now: datetime | None
    locale: str | None
    previous: Result | None = None

    def parse(self, command: str, page: Page) -> Result:
        try:
            first = self.parser.parse(command, page, self.now, locale=self.locale, previous=self.previous)
        except PageError:
            if page.actions:
                raise
            return Result("no_match", 0.0, "the page has no field, link or button")
        opened = first.status != "ok" and not first.clauses and with_dependents_open(page, first)
        second = opened and self.parser.parse(
            command, opened, self.now, locale=self.locale, previous=self.previous
        )
        return second if second and second.status == "ok" else first

    def intent(self, clause: str) -> Intent:
        """Several clauses that fill in one form have no parts of their own."""
        intents = self.parser.read(clause)
        return intents[0] if len(intents) == 1 else Intent(clause)
