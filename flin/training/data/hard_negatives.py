"""Picks the few actions that an example is trained against: the right ones, and their hardest rivals."""

import random
from dataclasses import dataclass, replace

import numpy as np

from flin.command.words import Command
from flin.parsing.shortlist import WordOverlap
from flin.parsing.texts.cache import Texts
from flin.schema import Action
from flin.training.data.examples import Example, LabelledAnswer
from flin.training.data.generation.kinds import kind_of

_CLICKS, _RANDOM_CLICKS, _CLICK_POOL = 6, 3, 80
_RIVAL_ROWS, _RIVAL_PARAMETERS, _OWN_PARAMETERS = 10, 5, 13


@dataclass(frozen=True, slots=True)
class WithRivals:
    example: Example
    command: Command
    answers: list[LabelledAnswer]
    candidates: list[Action]  # first, one for each answer


def with_rivals(example: Example, texts: Texts, rng: random.Random) -> WithRivals:
    command = Command(example.command, texts.vocabulary)
    by_action = {answer.action: answer for answer in example.answers}
    answers = list(by_action.values())[:3]
    most = _OWN_PARAMETERS * rng.choice([1, 1, 3])
    right = [_trim(example.actions[answer.action], answer, most, rng) for answer in answers]
    wrong = [action for place, action in enumerate(example.actions) if place not in by_action]
    return WithRivals(example, command, answers, right + _rivals(command, wrong, right, texts, rng))


def _trim(action: Action, answer: LabelledAnswer | None, most: int, rng: random.Random) -> Action:
    """Keeps the fields that the command mentions, their look-alikes, and the fields nearest to them."""
    parameters = action.parameters
    if len(parameters) <= most:
        return action
    named = {mention.parameter for mention in answer.mentions} if answer else set()
    anchors = [place for place, p in enumerate(parameters) if p.name in named] or [
        rng.randrange(len(parameters))
    ]
    kinds = {kind_of(parameters[place]) for place in anchors} - {""}
    distance = [
        min(abs(place - anchor) for anchor in anchors) ** 0.5
        * (0.2 + rng.random())
        / (1 + 9 * (kind_of(p) in kinds))
        for place, p in enumerate(parameters)
    ]
    kept = sorted(np.argsort(distance)[: max(most, len(anchors))])
    return replace(action, parameters=tuple(parameters[place] for place in kept))


def _rivals(
    command: Command, wrong: list[Action], right: list[Action], texts: Texts, rng: random.Random
) -> list[Action]:
    """The wrong actions most like the command or the right one, and a few at random."""
    forms = [action for action in wrong if action.parameters]
    names = {action.name.lower() for action in right if not action.parameters}
    clicks = [a for a in wrong if not a.parameters and not (a.href and a.name.lower() in names)]
    clicks = rng.sample(clicks, min(len(clicks), _CLICK_POOL))
    count = _CLICKS if names or not right else 1
    if len(clicks) > count + _RANDOM_CLICKS:
        likeness = WordOverlap([(action.name,) for action in clicks], texts).scores(command) / 2
        if names:
            vectors = texts.vectors([right[0].name, *(action.name for action in clicks)])
            likeness += vectors[1:] @ vectors[0]
        # Rivals picked only for their likeness would teach the head that likeness counts against an action.
        likeness += [rng.gauss(0, 0.3) for _ in clicks]
        hardest = np.argsort(-likeness[_RANDOM_CLICKS:])[:count] + _RANDOM_CLICKS
        clicks = clicks[:_RANDOM_CLICKS] + [clicks[place] for place in hardest]
    rng.shuffle(forms)
    rivals, rows = [], 0
    for form in forms:
        if rows < _RIVAL_ROWS:
            rivals.append(
                _trim(form, None, _RIVAL_PARAMETERS if rng.random() < 0.7 else _OWN_PARAMETERS, rng)
            )
            rows += 1 + len(rivals[-1].parameters)
    return rivals + clicks
