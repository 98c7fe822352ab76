"""Trains the rankers on the validation sites, with the exported networks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from flin.command.reader import CommandReader
from flin.model.runtime import Model
from flin.model.vocabulary import Array
from flin.page import Page
from flin.parsing.mentions.head import CandidateScorer
from flin.parsing.ranking.action_evidence import action_evidence
from flin.parsing.ranking.confidence import weigh
from flin.parsing.ranking.guesses import Guess, Guesser
from flin.parsing.ranking.second_opinion import WEIGHTS, second_opinion, terms_of
from flin.training.data.examples import Example, LabelledAnswer
from flin.training.data.labels import context_of, is_doable, typed_value
from flin.training.hardware import all_cores, in_parallel
from flin.training.losses import choice_loss
from flin.training.networks.ranker import ActionRanker, AnswerRanker, Ranker

T = TypeVar("T")

_STEPS = 400
_SHARE = 100  # examples that a worker takes at once


@dataclass(frozen=True)
class Judged:
    """One command's guesses: their evidence, and whether each is right."""

    evidence: Array
    right: list[bool]
    doable: bool
    terms: Array  # of the blend, if the reader was asked: for a ranker's logit of 0, and for each unit of it
    right_when_reviewed: list[bool]


def fit_action_ranker(model: Model, examples: Sequence[Example]) -> Ranker:
    candidate_scorer, features = CandidateScorer(model), model.action_ranker.features

    def lesson(example: Example, page: Page) -> tuple[Array, list[bool]]:
        scored = candidate_scorer.score(example.command, page)
        places = {answer.action for answer in example.answers}
        return action_evidence(scored, features), [
            not places,
            *(c.place in places for c in scored.candidates),
        ]

    sound = [example for example in examples if example.flaw == "none"]
    lessons = [(rows, right) for rows, right in _on_pages(lesson, sound, "Ranking actions") if any(right)]
    evidence = [torch.from_numpy(rows) for rows, _ in lessons]
    accepted = [torch.tensor(right) for _, right in lessons]
    padded, right_ones = pad_sequence(evidence, batch_first=True), pad_sequence(accepted, batch_first=True)
    is_real = pad_sequence([torch.ones_like(right) for right in accepted], batch_first=True)
    return fit_ranker(
        ActionRanker(torch.cat(evidence), features["evidence"]),
        lambda ranker: choice_loss(ranker(padded).where(is_real, -1e4), right_ones).mean(),
    )


def judge(model: Model, examples: Sequence[Example], reader: CommandReader | None = None) -> list[Judged]:
    guesser = Guesser(model)

    def judged(example: Example, page: Page) -> Judged:
        guessed = guesser.guess_at(example.command, page, context_of(example))
        guesses, evidence = weigh(guessed, model.answer_ranker.features["evidence"])
        answers = [answer for answer in example.answers if is_doable(example, answer)]

        def verdicts(own: list[Guess]) -> list[bool]:
            return [any(is_right(one, example, answer) for answer in answers) for one in own]

        reviewed = (
            [second_opinion(example.command, one, reader.agreement) for one in guesses] if reader else []
        )
        terms = np.array([[terms_of(one, 0), terms_of(one, 1) - terms_of(one, 0)] for one in reviewed])
        return Judged(evidence, verdicts(guesses), bool(answers), terms, verdicts(reviewed))

    return _on_pages(judged, examples, "Calibrating")


def fit_answer_ranker(judged: list[Judged]) -> Ranker:
    evidence = torch.from_numpy(np.vstack([one.evidence for one in judged]))
    right = torch.tensor([right for one in judged for right in one.right], dtype=torch.float32)
    return fit_ranker(
        AnswerRanker(evidence), lambda ranker: binary_cross_entropy_with_logits(ranker(evidence), right)
    )


def fit_ranker(
    ranker: Ranker, loss: Callable[[Ranker], Tensor], rate: float = 0.03, weight_decay: float = 1e-3
) -> Ranker:
    optimizer = torch.optim.Adam(ranker.parameters(), lr=rate, weight_decay=weight_decay)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, _STEPS)
    for _ in range(_STEPS):
        torch.autograd.backward(loss(ranker))
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    return ranker.eval()


def fit_blend(ranker: Ranker, judged: list[Judged]) -> dict[str, float]:
    """A logistic regression on the ranker's logit and the reader's."""
    terms = torch.cat([_terms(ranker, one) for one in judged])
    right = torch.tensor([right for one in judged for right in one.right_when_reviewed], dtype=torch.float32)
    weights = torch.zeros(len(WEIGHTS), requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        own = binary_cross_entropy_with_logits(terms @ weights, right) + 1e-5 * weights.square().sum()
        torch.autograd.backward(own)
        return own

    optimizer.step(loss)  # type: ignore[no-untyped-call]
    return {name: round(weight, 4) for name, weight in zip(WEIGHTS, weights.tolist(), strict=True)}


def best_answers(ranker: Ranker, blend: dict[str, float], judged: list[Judged]) -> tuple[Array, Array]:
    """For each command, the best guess's confidence, and whether it is right."""
    weights = torch.tensor([blend[name] for name in WEIGHTS])
    confidences = [(_terms(ranker, one) @ weights).sigmoid() for one in judged]
    right = [one.right_when_reviewed[int(own.argmax())] for one, own in zip(judged, confidences, strict=True)]
    return np.array([float(own.max()) for own in confidences]), np.array(right)


@torch.no_grad()
def _terms(ranker: Ranker, one: Judged) -> Tensor:
    fixed, by_logit = torch.from_numpy(one.terms).unbind(dim=1)
    terms: Tensor = fixed + by_logit * ranker(torch.from_numpy(one.evidence))[:, None]
    return terms


def _on_pages(work: Callable[[Example, Page], T], examples: Sequence[Example], task: str) -> list[T]:
    def share(start: int) -> list[T]:
        pages: dict[int, Page] = {}
        own = examples[start : start + _SHARE]
        return [work(one, pages.setdefault(id(one.actions), Page(tuple(one.actions)))) for one in own]

    starts = range(0, len(examples), _SHARE)
    shares = tqdm(in_parallel(share, starts, all_cores()), task, len(starts), mininterval=2, delay=5)
    return [done for own in shares for done in own]


def is_right(one: Guess, example: Example, answer: LabelledAnswer) -> bool:
    action = example.actions[answer.action]
    if one.action is not action:
        return False
    if action.target and example.submit == ("no" if one.submit else "yes"):
        return False
    parameters = {parameter.name: parameter for parameter in action.parameters}

    def meaning(name: str, words: str, value: str | bool | None) -> tuple[str, str | bool | None]:
        """An open value is compared as it would be typed, so that "on May 3" equals "May 3"."""
        parameter = parameters[name]
        if not parameter.is_open:
            return name, value
        typed = typed_value(example, words, parameter)
        return name, typed if parameter.type == "password" else typed.casefold().strip(" .,!?\"'")

    wanted = {
        meaning(m.parameter, example.command[m.start : m.end], m.value)
        for m in answer.mentions
        if m.parameter
    }
    given = {meaning(value.parameter, value.mention, value.value) for value in one.values}
    harmless = {(p.name, p.current) for p in action.parameters} | {
        pair for pair in given if parameters[pair[0]].repeats
    }
    return wanted ^ given <= harmless
