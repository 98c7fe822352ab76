"""Checks a user's examples, labels them for training, and keeps some aside. Nothing here needs torch."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from flin.command.words import Command
from flin.errors import DatasetError
from flin.inputs.examples import Case, folded
from flin.model.runtime import Model
from flin.page import Page
from flin.parser import context_for
from flin.parsing.features import check_features
from flin.parsing.mentions.head import CandidateScorer
from flin.parsing.mentions.labels import FLAWS, SUBMITS
from flin.parsing.ranking.guesses import Guesser
from flin.training.data.examples import Example, LabelledAnswer
from flin.training.data.labels import DatedExample
from flin.training.teaching.lexicon import SiteLexicon
from flin.training.teaching.mention_locator import Locator

FEWEST = 10
_ASIDE_ONE_IN = 5
_MOST_ASIDE = 200
_CLEAR_WISH = 0.6


@dataclass(frozen=True)
class Lesson:
    case: Case
    example: Example
    is_aside: bool


class Labeller:
    """Gives an example what a user needn't: its mentions, and the base model's view of the rest."""

    def __init__(self, base: Path, cases: Sequence[Case], ours: Sequence[Example]):
        self._model = Model(base)
        check_features(self._model)
        self._candidate_scorer, self._guesser = CandidateScorer(self._model), Guesser(self._model)
        commands = [Command(case.request.command, self._model.vocabulary) for case in cases]
        self._lexicon = SiteLexicon(cases, commands, ours)

    def label(self, case: Case) -> Example:
        command, page = case.request.command, case.request.page
        context = context_for(page, case.request.now, case.request.locale)
        if not case.answers:
            # "Don't sign out" is to be refused as a negation, and must not teach that it is none.
            chances = self._guesser.guess_at(command, page, context).flaws
            flaw = max(FLAWS[1:], key=chances.__getitem__)
            is_flawed = chances[flaw] > self._model.manifest.thresholds.flaw
            return DatedExample(command, page.actions, flaw=flaw if is_flawed else "none", context=context)
        action = page.action(case.answers[0].action)
        alone = Page((action,))
        scored = self._candidate_scorer.score(command, alone)
        (parsed,) = self._guesser.guess_at(command, alone, context).guesses
        try:
            mentions = Locator(scored, action, parsed.values, self._lexicon).locate(
                case.answers[0].values, context
            )
        except DatasetError as error:
            raise DatasetError(f"{case.place}: {error}") from error
        wish = np.exp(scored.head["submit"][0])
        submit = SUBMITS[wish.argmax()] if wish.max() > _CLEAR_WISH else None
        answer = LabelledAnswer(page.actions.index(action), mentions)
        return DatedExample(command, page.actions, (answer,), submit, context=context)


def prepare_lessons(cases: Sequence[Case], base: Path, ours: Sequence[Example], seed: int) -> list[Lesson]:
    """Refuses the first faulty example, and too few of them."""
    cases = _distinct(cases)
    labeller = Labeller(base, cases, ours)
    examples = [labeller.label(case) for case in cases]
    commands = {folded(case.request.command) for case in cases}
    if len(commands) < FEWEST:
        raise DatasetError(
            f"Teaching needs at least {FEWEST} different commands, and about 50 do well; there are only"
            f" {len(commands)}."
        )
    # By hash, so that adding examples or reordering them leaves much the same ones aside.
    drawn = sorted(commands, key=lambda command: hashlib.sha256(ascii((seed, command)).encode()).digest())
    aside = set(drawn[: min(len(drawn) // _ASIDE_ONE_IN, _MOST_ASIDE)])
    return [
        Lesson(case, example, folded(case.request.command) in aside)
        for case, example in zip(cases, examples, strict=True)
    ]


def _distinct(cases: Sequence[Case]) -> list[Case]:
    """Drops repeats, and refuses two answers to one request."""
    seen: dict[object, Case] = {}
    for case in cases:
        request = case.request
        first = seen.setdefault((request.command, request.page.actions, request.now, request.locale), case)
        if _meaning(first) != _meaning(case):
            raise DatasetError(f"{case.place}: {first.place} gives this command and page another answer.")
    return list(seen.values())


def _meaning(case: Case) -> list[tuple[str, set[tuple[str, str]]]]:
    return [(one.action, {(name, folded(str(value))) for name, value in one.values}) for one in case.answers]
