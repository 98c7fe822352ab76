"""Gives the few likeliest readings of a command on a page, each with the evidence for it."""

from dataclasses import dataclass, replace
from math import log

import numpy as np

from flin.command.words import Span
from flin.model.runtime import Model
from flin.model.vocabulary import Array
from flin.page import Page
from flin.parsing.mentions.abridging import doubts_about_gap
from flin.parsing.mentions.head import CandidateScorer, ScoredCandidates
from flin.parsing.mentions.labels import BEGIN, FLAWS, INSIDE, OUTSIDE, SUBMITS, Flaw
from flin.parsing.planning.submitting import should_submit, with_confirmations
from flin.parsing.ranking.action_evidence import action_evidence
from flin.parsing.resolving.choosing import HeadView
from flin.parsing.resolving.resolver import Resolver
from flin.results import Unmatched, Value
from flin.schema import Action, Parameter
from flin.values import ReadContext

# The keys of a guess's evidence.
GUESS_EVIDENCE = (
    *("action_scorer", "similarity", "overlap", "is_form", "is_empty_form", "is_hidden", "values", "fields"),
    *("mentions", "value_choice", "mean_confidence", "contest", "leftover", "unmatched", "doubts"),
    *("submit_risk", "words"),
)
_RULED_OUT = -20  # a log probability
_READINGS = 4
_WORTH_READING = 0.02  # relative to the likeliest action


@dataclass(frozen=True, slots=True)
class Guess:
    action: Action
    chance: float  # that the action is right
    values: list[Value]
    unmatched: list[Unmatched]
    doubts: list[str]
    submit: bool
    evidence: dict[str, float]
    agreement: float = 0.5  # the reader's, once it has been asked


@dataclass(frozen=True, slots=True)
class Guesses:
    guesses: list[Guess]
    nothing: float  # how likely it is that no action fits
    flaws: dict[Flaw, float]


class Guesser:
    def __init__(self, model: Model):
        self._model = model
        self._candidate_scorer = CandidateScorer(model)
        self.best_first = self._candidate_scorer.best_first

    def guess_at(self, text: str, page: Page, context: ReadContext) -> Guesses:
        scored = self._candidate_scorer.score(text, page)
        ranker = self._model.action_ranker
        logits = ranker(evidence=action_evidence(scored, ranker.features))["logits"].astype(np.float64)
        nothing, *chances = _probabilities(logits - np.logaddexp.reduce(logits))
        likeliest = np.argsort(-logits[1:], kind="stable")[:_READINGS].tolist()
        guesses = [
            self._guess_for(
                scored, index, page.actions[scored.candidates[index].place], chances[index], context
            )
            for index in likeliest
            if chances[index] >= _WORTH_READING * chances[likeliest[0]]
        ]
        flaws = dict(zip(FLAWS, _probabilities(scored.head["flaws"][0]), strict=True))
        return Guesses(guesses, nothing, flaws)

    def fill_in(
        self, text: str, span: Span, action: Action, parameter: Parameter, context: ReadContext
    ) -> Guess:
        """The guess when one field's mention is already known. It submits nothing."""
        alone = replace(
            action, parameters=(parameter, *(p for p in action.parameters if p.repeats == parameter.name))
        )
        scored = self._candidate_scorer.score(text, Page((alone,)))
        labels = np.full(scored.head["tags"].shape[:2], OUTSIDE)
        words = scored.command.words_in(span)
        labels[1, words] = [BEGIN] + [INSIDE] * (len(words) - 1)
        scored.head["tags"] = np.where(labels[..., None] == np.arange(3), 0, _RULED_OUT).astype(np.float32)
        return replace(self._guess_for(scored, 0, action, 1.0, context), submit=False)

    def _guess_for(
        self, scored: ScoredCandidates, index: int, action: Action, chance: float, context: ReadContext
    ) -> Guess:
        command, candidate, head = scored.command, scored.candidates[index], scored.head
        rows = scored.inputs["action_of"] == index
        view = HeadView(
            head["tags"][rows], head["off"][rows], head["hidden"][rows], head["words"][0], head["sentence"][0]
        )
        resolver = Resolver(
            command, candidate.action, view, self._candidate_scorer.texts, self._model.value_scorer
        )
        resolution = resolver.resolve(context)
        wish = dict(zip(SUBMITS, _probabilities(head["submit"][index]), strict=True))
        values = with_confirmations(command.text, action, resolution.values, typing_only=wish["no"] > 0.5)
        is_form = bool(action.parameters)
        submit = not is_form or should_submit(action, wish, self._model.manifest.thresholds.submit)
        can_submit = is_form and (
            bool(action.target) or any(p.target and p.is_open for p in action.parameters)
        )
        evidence = {
            "action_scorer": candidate.score,
            "similarity": float(head["similarity"][index]),
            "overlap": candidate.overlap,
            "is_form": is_form,
            "is_empty_form": is_form and not values,
            "is_hidden": action.hidden,
            "values": log(1 + len(values)),
            "fields": log(1 + len(action.parameters)),
            "mentions": max(resolution.likelihood, -5),
            "value_choice": max(log(resolution.certainty + 1e-9), -5),
            "mean_confidence": float(np.mean([value.confidence for value in values])) if values else 1.0,
            "contest": resolution.contest,
            "leftover": is_form * resolution.leftover,
            "unmatched": bool(resolution.unmatched),
            "doubts": bool(resolution.doubts),
            "submit_risk": can_submit * wish["no" if submit else "yes"],
            "words": log(len(command.words)),
        }
        doubts = resolution.doubts + doubts_about_gap(command, action, values)
        return Guess(action, chance, values, resolution.unmatched, doubts, submit, evidence)


def _probabilities(logs: Array) -> list[float]:
    return [float(chance) for chance in np.exp(logs)]
