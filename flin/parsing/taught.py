"""What a model was taught stands, though the command reader knows nothing of a site's jargon."""

from functools import cached_property

from flin.command.reader import CommandReader
from flin.model.manifest import SHIPPED
from flin.model.runtime import Model
from flin.page import Page
from flin.parsing.answering import Answerer
from flin.results import Result
from flin.values import ReadContext

_LEARNED = 0.3  # the gain in confidence that shows an answer to have been taught


class TaughtAnswers:
    def __init__(self, taught: Answerer, reader: CommandReader):
        self._taught, self._reader = taught, reader

    def instead_of(self, result: Result, command: str, page: Page, context: ReadContext) -> Result:
        """The taught networks' own answer, if they are sure of it and the shipped ones would not give it."""
        if result.status == "ok" and result.values:
            return result
        own = self._taught.answer_unread(command, page, context)
        if own.status != "ok" or (result.status == "ok" and _is_same(own, result)):
            return result
        before = self._untaught.answer_unread(command, page, context)
        return result if _is_same(own, before) and own.confidence - before.confidence < _LEARNED else own

    @cached_property
    def _untaught(self) -> Answerer:
        return Answerer(Model(SHIPPED), self._reader)


def _is_same(one: Result, other: Result) -> bool:
    first, second = ((r.action, r.steps, [(v.parameter, v.value) for v in r.values]) for r in (one, other))
    return first == second
