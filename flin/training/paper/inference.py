"""Component 4: the paper's fixed rule for an answer from the other three components' scores."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import torch
from torch import Tensor

from flin.results import ActionRef, Result, Value
from flin.schema import Action
from flin.training.hardware import mixed_precision
from flin.training.networks.match_scorers import CHARACTER, LEXICAL, WORD
from flin.training.paper import actions, values
from flin.training.paper.labels import MentionQuestion, Span
from flin.training.paper.model import PaperModel
from flin.training.paper.settings import ALPHA, RHO

VARIANTS = {"FLIN": [WORD, CHARACTER, LEXICAL], "FLIN-sem": [WORD, CHARACTER], "FLIN-lex": [LEXICAL]}


@dataclass(frozen=True)
class Evidence:
    """What the networks made of a set of commands."""

    actions: Mapping[tuple[str, str], float]  # S_a, by command and action id
    spans: Mapping[MentionQuestion, Span | None]
    values: Mapping[values.Offer, Tensor]  # [value, score]


@torch.no_grad()
def gather_evidence(model: PaperModel, offers: Sequence[actions.Offer]) -> Evidence:
    offers = [(command, offered) for command, offered in offers if offered]
    asked = [
        (MentionQuestion(parameter.name, command), parameter)
        for command, offered in offers
        for action in offered
        for parameter in action.parameters
    ]
    with mixed_precision(torch.device("cpu")):
        action_scores = model.actions.score(offers)
        spans = model.mentions.find([question for question, _ in asked])
        closed = [
            (question.command[slice(*span)], parameter.values)
            for question, parameter in asked
            if parameter.options and (span := spans[question])
        ]
        value_scores = model.values.score(closed)
    by_action = {
        (command, action.id): score
        for (command, offered), scores in zip(offers, action_scores, strict=True)
        for action, score in zip(offered, scores.tolist(), strict=True)
    }
    return Evidence(by_action, spans, dict(zip(closed, value_scores, strict=True)))


def infer(command: str, offered: Sequence[Action], evidence: Evidence, variant: str) -> Result:
    results = []
    for action in offered:
        kept = tuple(_values(command, action, evidence, variant))
        if kept or not action.parameters:
            confidence = fmean(value.confidence for value in kept) if kept else 0
            score = ALPHA * evidence.actions[command, action.id] + (1 - ALPHA) * confidence
            results.append(Result("ok", score, action=ActionRef(action.id, action.name), values=kept))
    return max(results, key=lambda result: result.confidence, default=Result("no_match", 0))


def _values(command: str, action: Action, evidence: Evidence, variant: str) -> Iterator[Value]:
    for parameter in action.parameters:
        if span := evidence.spans[MentionQuestion(parameter.name, command)]:
            mention = command[slice(*span)]
            if not parameter.options:
                yield Value(parameter.name, mention, mention, span, 1.0)
                continue
            scores = evidence.values[mention, parameter.values][:, VARIANTS[variant]].mean(dim=1)
            if (best := float(scores.max())) >= RHO:
                yield Value(parameter.name, parameter.values[int(scores.argmax())], mention, span, best)
