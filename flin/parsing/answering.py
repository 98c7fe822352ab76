"""The networks' answer to one clause: shortlist, mentions, values, ranking, checks, and then steps."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain

import numpy as np

from flin.command.intent import Intent
from flin.command.reader import CommandReader
from flin.model.manifest import SHIPPED, Manifest
from flin.model.runtime import Model
from flin.page import Page
from flin.parsing.checking.disagreements import disagreements
from flin.parsing.checking.objections import flaws_of, objections, value_objections
from flin.parsing.checking.reasons import LOW_CONFIDENCE, NOTHING_FITS
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.planning.buttons import button_for
from flin.parsing.planning.result import result_of
from flin.parsing.ranking.confidence import Review, rank
from flin.parsing.ranking.guesses import Guess, Guesser
from flin.parsing.ranking.second_opinion import WEIGHTS, second_opinion, terms_of
from flin.results import ActionRef, Alternative, Result
from flin.schema import Action, Parameter
from flin.values import ReadContext

SURE_AGREEMENT = 0.95
_USUAL_FOR_A_LOSER = 0.2  # agreement


class Answerer:
    def __init__(self, model: Model, reader: CommandReader):
        self._model, self._thresholds = model, model.manifest.thresholds
        self._guesser = Guesser(model)
        self.agreement, self.best_first = reader.agreement, self._guesser.best_first
        blend = model.manifest.blend or Manifest.load(SHIPPED).blend  # a format 1 folder has none
        self._blend = np.array([blend.get(name, 0) for name in WEIGHTS])

    def answer(self, intent: Intent, page: Page, index: OutlineIndex, context: ReadContext) -> Result:
        def check(best: Guess, caption: str) -> Iterable[str]:
            return disagreements(intent, best, caption, index, self.agreement)

        def review(guess: Guess, logit: float, can_win: bool) -> tuple[Guess, float]:
            guess = (
                second_opinion(intent.text, guess, self.agreement)
                if can_win
                else replace(guess, agreement=_USUAL_FOR_A_LOSER)
            )
            return guess, float(terms_of(guess, logit) @ self._blend)

        return self._answer(intent.text, page, context, check, review)

    def answer_unread(self, command: str, page: Page, context: ReadContext) -> Result:
        """With no regard to what the reader made of the command."""
        return self._answer(command, page, context, lambda *_: (), None)

    def _answer(
        self,
        text: str,
        page: Page,
        context: ReadContext,
        check: Callable[[Guess, str], Iterable[str]],
        review: Review | None,
    ) -> Result:
        if not page.actions:
            return Result("no_match", 0.0, "the page has no field, link or button")
        guessed = self._guesser.guess_at(text, page, context)
        ranked = rank(guessed, self._model.answer_ranker, review)
        best, confidence = ranked[0].guess, ranked[0].confidence
        choices = [
            Alternative(ActionRef(r.guess.action.id, r.guess.action.name), r.confidence) for r in ranked
        ]
        flaws = flaws_of(guessed, self._thresholds.flaw)
        if confidence < self._thresholds.no_match and guessed.nothing > 0.5:
            return Result("no_match", confidence, next(flaws, NOTHING_FITS), alternatives=tuple(choices))
        button = button_for(text, best)
        doubts = chain(
            flaws,
            objections(text, best, [one.guess for one in ranked[1:]], page.actions),
            check(best, button.caption if button else ""),
        )
        result = result_of(best, button, confidence, next(doubts, None))
        return self.judged(replace(result, alternatives=tuple(choices[1:])))

    def fill_in(self, intent: Intent, action: Action, parameter: Parameter, context: ReadContext) -> Result:
        """The answer when the field and the words of its value are known."""
        guess = self._guesser.fill_in(intent.text, intent.value.span, action, parameter, context)
        confidence = round(
            intent.confidence * min((value.confidence for value in guess.values), default=0), 3
        )
        return self.judged(
            result_of(guess, None, confidence, next(value_objections(intent.text, guess), None))
        )

    def judged(self, result: Result) -> Result:
        if result.status == "ok" and result.confidence < self._thresholds.ok:
            return result.doubted(LOW_CONFIDENCE)
        return result
