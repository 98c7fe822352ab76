"""Trains the ranker on the validation sites, with the exported networks, and sets the threshold for `ok`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy
from tqdm import tqdm

from flin.examples import NOW, Answer, Example
from flin.model.vocabulary import Array
from flin.page import Page
from flin.parsing.interpreter import Interpretation, Interpreter
from flin.parsing.options import slot_of
from flin.parsing.ranking import weigh
from flin.training.networks.ranker import Ranker
from flin.values import Setting, read_value

_STEPS = 400


@dataclass(frozen=True)
class Judged:
    """One command's interpretations: their evidence, and whether each is right."""

    evidence: Array
    right: list[bool]
    doable: bool


def judge(interpreter: Interpreter, examples: Sequence[Example]) -> list[Judged]:
    pages: dict[int, Page] = {}
    judged = []
    for example in tqdm(examples, "Calibrating", unit="command", mininterval=2):
        page = pages.setdefault(id(example.actions), Page(tuple(example.actions)))
        interpretations, evidence = weigh(interpreter.analyse(example.command, page, Setting(NOW)))
        answers = [answer for answer in example.answers if _is_doable(example, answer)]
        right = [any(is_right(one, example, answer) for answer in answers) for one in interpretations]
        judged.append(Judged(evidence, right, bool(answers)))
    return judged


def fit_ranker(judged: list[Judged]) -> Ranker:
    evidence = torch.from_numpy(np.vstack([one.evidence for one in judged]))
    right = torch.tensor([right for one in judged for right in one.right], dtype=torch.float32)
    ranker = Ranker(evidence)
    optimizer = torch.optim.Adam(ranker.parameters(), lr=0.02)
    for _ in range(_STEPS):
        penalty = torch.stack([weights.square().sum() for weights in ranker.parameters()]).sum()
        torch.autograd.backward(binary_cross_entropy(ranker(evidence), right) + 1e-3 * penalty)
        optimizer.step()
        optimizer.zero_grad()
    return ranker.eval()


@torch.no_grad()
def best_answers(ranker: Ranker, judged: list[Judged]) -> tuple[Array, Array]:
    """For each command, the best interpretation's confidence, and whether it is right."""
    confidences = [ranker(torch.from_numpy(one.evidence)) for one in judged]
    right = [one.right[int(own.argmax())] for one, own in zip(judged, confidences, strict=True)]
    return np.array([float(own.max()) for own in confidences]), np.array(right)


def threshold_for(precision: float, confidences: Array, right: Array) -> float:
    """The lowest confidence above which answers are right that often; 1 if there is none."""
    order = np.argsort(-confidences)
    running = np.cumsum(right[order]) / np.arange(1, len(order) + 1)
    enough = np.flatnonzero(running >= precision)
    return round(float(confidences[order[enough[-1]]]), 3) if len(enough) else 1.0


def is_right(one: Interpretation, example: Example, answer: Answer) -> bool:
    action = example.actions[answer.action]
    if one.action is not action:
        return False
    if action.target and example.submit == ("no" if one.submit else "yes"):
        return False
    parameters = {parameter.name: parameter for parameter in action.parameters}

    def meaning(name: str, words: str, value: str | bool | None) -> tuple[str, str | bool | None]:
        """An open value is compared as it would be typed, so that "on May 3" equals "May 3"."""
        parameter = parameters[name]
        if parameter.options or parameter.type == "boolean":
            return name, value
        typed = read_value(words, slot_of(parameter), Setting(NOW)).text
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


def _is_doable(example: Example, answer: Answer) -> bool:
    closed = {parameter.name for parameter in example.actions[answer.action].parameters if parameter.options}
    return all(
        m.parameter is not None and (m.value is not None or m.parameter not in closed)
        for m in answer.mentions
    )
