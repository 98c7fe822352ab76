"""Trains the rankers on the validation sites, with the exported networks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from flin.model.runtime import Model
from flin.model.vocabulary import Array
from flin.page import Page
from flin.parsing.mentions.head import CandidateScorer
from flin.parsing.ranking.action_evidence import action_evidence
from flin.parsing.ranking.confidence import weigh
from flin.parsing.ranking.guesses import Guess, Guesser
from flin.training.data.examples import Example, LabelledAnswer
from flin.training.data.labels import context_of, is_doable, typed_value
from flin.training.losses import choice_loss
from flin.training.networks.ranker import ActionRanker, AnswerRanker, Ranker

_STEPS = 400


@dataclass(frozen=True)
class Judged:
    """One command's guesses: their evidence, and whether each is right."""

    evidence: Array
    right: list[bool]
    doable: bool


def fit_action_ranker(model: Model, examples: Sequence[Example]) -> Ranker:
    candidate_scorer, features = CandidateScorer(model), model.action_ranker.features
    evidence, accepted = [], []
    for example, page in _on_pages(examples, "Ranking actions"):
        scored = candidate_scorer.score(example.command, page)
        places = {answer.action for answer in example.answers}
        right = [not places, *(candidate.place in places for candidate in scored.candidates)]
        if any(right) and example.flaw == "none":
            evidence.append(torch.from_numpy(action_evidence(scored, features)))
            accepted.append(torch.tensor(right))
    padded, right_ones = pad_sequence(evidence, batch_first=True), pad_sequence(accepted, batch_first=True)
    is_real = pad_sequence([torch.ones_like(right) for right in accepted], batch_first=True)
    return fit_ranker(
        ActionRanker(torch.cat(evidence), features["evidence"]),
        lambda ranker: choice_loss(ranker(padded).where(is_real, -1e4), right_ones).mean(),
    )


def judge(model: Model, examples: Sequence[Example]) -> list[Judged]:
    guesser, judged = Guesser(model), []
    for example, page in _on_pages(examples, "Calibrating"):
        guessed = guesser.guess_at(example.command, page, context_of(example))
        guesses, evidence = weigh(guessed, model.answer_ranker.features["evidence"])
        answers = [answer for answer in example.answers if is_doable(example, answer)]
        right = [any(is_right(one, example, answer) for answer in answers) for one in guesses]
        judged.append(Judged(evidence, right, bool(answers)))
    return judged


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


def _on_pages(examples: Sequence[Example], task: str) -> Iterator[tuple[Example, Page]]:
    pages: dict[int, Page] = {}
    for example in tqdm(examples, task, unit="command", mininterval=2, delay=5):
        yield example, pages.setdefault(id(example.actions), Page(tuple(example.actions)))


@torch.no_grad()
def best_answers(ranker: Ranker, judged: list[Judged]) -> tuple[Array, Array]:
    """For each command, the best guess's confidence, and whether it is right."""
    confidences = [ranker(torch.from_numpy(one.evidence)).sigmoid() for one in judged]
    right = [one.right[int(own.argmax())] for one, own in zip(judged, confidences, strict=True)]
    return np.array([float(own.max()) for own in confidences]), np.array(right)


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
