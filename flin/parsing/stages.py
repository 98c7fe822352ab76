"""The way of a command: read it, answer each clause by its verb, and check the whole."""

from dataclasses import replace
from functools import cache
from itertools import chain
from threading import Lock
from weakref import WeakKeyDictionary

from flin.command.intent import BROWSER_VERBS, Intent
from flin.command.reader import CommandReader
from flin.harm import harm_of
from flin.model.runtime import Model
from flin.page import Page
from flin.parsing.accounting.settling import accounted
from flin.parsing.answering import Answerer
from flin.parsing.chains import answer_chain
from flin.parsing.checking.corrections import with_correction_checked
from flin.parsing.checking.openers import doubt_about_opener
from flin.parsing.checking.polarity import with_tick_meant
from flin.parsing.checking.reasons import A_CLAIM
from flin.parsing.checking.required import doubt_about_required, missing_parameters
from flin.parsing.checking.secrets import misplaced_secrets
from flin.parsing.checking.subjects import with_subject_checked
from flin.parsing.checking.unread import doubt_about_unread
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.rereading import reread
from flin.parsing.taught import TaughtAnswers
from flin.parsing.verbs import HANDLERS
from flin.parsing.verbs.choices import with_choices_meant
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.deeds import captioned
from flin.parsing.verbs.exceptions import all_but
from flin.parsing.verbs.focused import on_the_focused
from flin.parsing.verbs.spelled_out import or_spelled_out
from flin.parsing.verbs.widgets import on_a_widget
from flin.results import Result
from flin.values import ReadContext

_SURE_VERB = 0.9


class Stages:
    def __init__(self, model: Model, reader: CommandReader):
        self._reader = reader
        self.answerer = Answerer(model, reader)
        self._taught = TaughtAnswers(self.answerer, reader) if "teaching" in model.manifest.training else None
        self._indexes: WeakKeyDictionary[Page, OutlineIndex] = WeakKeyDictionary()
        self._lock = Lock()

    def index_of(self, page: Page) -> OutlineIndex:
        with self._lock:
            return self._indexes.setdefault(page, OutlineIndex(page))

    def parse(
        self, command: str, page: Page, context: ReadContext, intents: list[Intent] | None = None
    ) -> Result:
        """`intents` are the command's, where it has been read already."""
        intents, index = intents or self._reader.read(command), self.index_of(page)

        @cache  # a chain asks about a clause more than once
        def answer(intent: Intent) -> Result:
            clause = Clause(reread(intent, index), page, index, context, self.answerer)
            return with_tick_meant(intent, _answer(clause))

        result = answer(intents[0]) if len(intents) == 1 else answer_chain(command, intents, answer)
        result = with_correction_checked(command, intents, result, answer)
        if self._taught:
            result = self._taught.instead_of(result, command, page, context)
        return _checked(result, command, intents[-1], page)


def _answer(clause: Clause) -> Result:
    intent = clause.intent
    # "Refresh" and "Forgot your password?" are captions first, where the page has them.
    may_be_a_caption = intent.mood != "request" or intent.verb in BROWSER_VERBS
    if may_be_a_caption and not harm_of(intent.text) and (result := captioned(clause)):
        return result
    if intent.mood == "claim":
        return Result("no_match", 0.0, A_CLAIM)
    is_described = clause.page.actions and not clause.page.elements  # it has no steps to work out
    if intent.mood != "request" or is_described:
        return clause.guess()
    if others := all_but(clause):
        return others
    handler = HANDLERS[intent.verb]
    result = on_the_focused(clause, handler) or on_a_widget(clause) or handler(clause)
    if result.status == "no_match" and intent.verb in BROWSER_VERBS and intent.confidence < _SURE_VERB:
        return clause.guess(intent.text)  # it only sounded like one
    return with_choices_meant(accounted(clause, or_spelled_out(clause, result)), intent.verb)


def _checked(result: Result, command: str, last: Intent, page: Page) -> Result:
    """What holds of every result, guessed or worked out."""
    if doubt := doubt_about_unread(command, last, result, page):
        result = result.doubted(doubt)
    if not result.action:
        return result
    action, names_the_button = page.action(result.action.id), last.verb in {"click", "press"}
    result = with_subject_checked(command, result, action, page)
    unfilled = doubt_about_required(action, result.values, result.steps, names_the_button=names_the_button)
    doubt = next(chain(misplaced_secrets(command, action, result.values), filter(None, [unfilled])), None)
    doubt = doubt or doubt_about_opener(result, last, page)
    result = replace(result, missing=missing_parameters(action, result.values))
    return result.doubted(doubt) if doubt else result
