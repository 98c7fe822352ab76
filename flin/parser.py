"""The parser that every interface calls."""

import os
from datetime import datetime
from functools import cache
from pathlib import Path

from flin.command.intent import Intent
from flin.command.reader import CommandReader
from flin.command.reuse import one_command
from flin.conversation.conversing import Conversation
from flin.conversation.recalling import Previous
from flin.errors import CommandError, LimitError
from flin.limits import MAX_COMMAND_CHARACTERS
from flin.model.manifest import SHIPPED
from flin.model.runtime import Model, shipped_vocabulary
from flin.page import Page, extract
from flin.page.dom.markup import Markup
from flin.parsing.features import check_features
from flin.parsing.spoken.answering import answer_as_typed
from flin.parsing.stages import Stages
from flin.results import Result
from flin.schema import Action
from flin.values import ReadContext, day_first_in, is_locale


class Parser:
    """Maps commands to actions with the shipped model, or the one in `model`. Thread-safe and picklable."""

    def __init__(self, model: str | os.PathLike[str] | None = None):
        self._folder = None if model is None else Path(model).absolute()
        self._model = Model(self._folder or SHIPPED)
        check_features(self._model)
        self._reader = CommandReader(shipped_vocabulary(self._model))
        self._stages = Stages(self._model, self._reader)
        self._conversation = Conversation(self._stages, self._reader)

    @property
    def model_version(self) -> str:
        return self._model.manifest.version

    @property
    def reader(self) -> CommandReader:
        return self._reader

    @one_command()
    def parse(
        self,
        command: str,
        page: "Page | Markup",
        now: datetime | None = None,
        *,
        locale: str | None = None,
        previous: Previous = None,
    ) -> Result:
        """`now` anchors "tomorrow". `locale`, such as "en-GB", says whether 03/04 is in March or April.

        With `previous`, an earlier result or its JSON, the command may follow it up or answer its question.
        """
        check_command(command)
        if not isinstance(now, datetime | None):
            raise CommandError(f"`now` is a datetime, not {type(now).__name__}.")
        if locale not in (None, "") and not (isinstance(locale, str) and is_locale(locale)):
            # Ignoring a misspelt one could swap a date's day and month.
            raise CommandError("`locale` must be a language tag, such as en-GB.")
        page = page if isinstance(page, Page) else extract(page)
        context = context_for(page, now, locale)
        result = answer_as_typed(
            command,
            page,
            lambda typed, doubt: self._conversation.parse(typed, page, context, previous, doubt),
        )
        if result.status != "ok" and not result.clauses:  # any page can be scrolled
            page.require_actions()
        return result

    def as_a_turn(self, result: Result, page: Page, previous: Previous = None) -> Result:
        """A result that someone else planned on the page, with the memory that a follow-up to it needs."""
        return self._conversation.adopt(result, page, context_for(page, None, None), previous)

    def read(self, command: str) -> list[Intent]:
        """What each clause asks, as far as that can be told without the page."""
        return self._reader.read(command)

    def best_actions(self, command: str, page: Page) -> tuple[Action, ...]:
        """All the page's actions, the likeliest for the command first."""
        if not page.actions:
            return ()
        result = self.parse(command, page)
        chosen = [one.id for one in (result.action, *(other.action for other in result.alternatives)) if one]
        ordered = self._stages.answerer.best_first(command, page)
        return tuple(
            sorted(ordered, key=lambda one: chosen.index(one.id) if one.id in chosen else len(chosen))
        )

    def __reduce__(self) -> tuple[type["Parser"], tuple[Path | None]]:
        return type(self), (self._folder,)


shipped_parser = cache(Parser)


def context_for(page: Page, now: datetime | None, locale: str | None) -> ReadContext:
    """The caller's locale comes before the page's."""
    orders = (day_first_in(name) for name in (locale, page.locale) if name)
    return ReadContext(now or datetime.now(), next((order for order in orders if order is not None), None))


def check_command(command: object) -> None:
    if not isinstance(command, str):
        raise CommandError(f"A command is text, not {type(command).__name__}.")
    if len(command) > MAX_COMMAND_CHARACTERS:
        raise LimitError(f"The command is longer than the limit of {MAX_COMMAND_CHARACTERS:,} characters.")
    if not command.strip():
        raise CommandError("The command is empty.")
