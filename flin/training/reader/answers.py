"""The commands written for pages, each beside its right answer in words, or beside one that is just off."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from flin.command.statements import MOST_SETTINGS, Setting, statement
from flin.command.words import word_spans
from flin.parsing.texts.cache import Texts
from flin.schema import Action, Parameter
from flin.training.data.examples import Example, LabelledAnswer, LabelledMention
from flin.training.data.generation.kinds import kind_of
from flin.training.data.labels import is_doable
from flin.training.reader.contrasts import Pair

_RIGHT = 0.45
_RIVALS = 6


class Answers:
    def __init__(self, examples: Sequence[Example], texts: Texts):
        self.examples = [one for one in examples if one.flaw == "none" and one.actions]
        self._texts, self._rivals = texts, _rivals(self.examples, texts)
        closed = (p for one in self.examples for p, _ in _given(one) if p.options)
        texts.vectors(list({label: None for parameter in closed for label in parameter.values[:40]}))

    def pair(self, place: int, rng: Random) -> Pair:
        example = self.examples[place]
        if not example.answers:
            return self._on_a_rival(place, rng)
        answer = rng.choice(example.answers)
        action = example.actions[answer.action]
        if not is_doable(example, answer):
            return self._made_to_fit(example, answer, rng)
        if rng.random() < _RIGHT:
            return _pair(example, action, answer.mentions, agrees=True, is_bare=rng.random() < 0.2)
        if 0 < len(answer.mentions) <= MOST_SETTINGS and rng.random() < 0.85:
            for _ in range(3):
                mentions = self._spoiled(example, action, answer.mentions, rng)
                if mentions and _settings(example, action, mentions) != _settings(
                    example, action, answer.mentions
                ):
                    return _pair(example, action, mentions, agrees=False)
        return self._on_a_rival(place, rng)

    def _on_a_rival(self, place: int, rng: Random) -> Pair:
        example, rivals = self.examples[place], self._rivals[place]
        if not rivals:
            return _pair(example, Action("", "Help"), (), agrees=False)
        action = example.actions[rivals[min(int(rng.expovariate(0.6)), len(rivals) - 1)]]
        right = [example.actions[answer.action] for answer in example.answers]
        mentions = [self._stray(example, action, rng)] if action.parameters and rng.random() < 0.7 else []
        # Without its context, a namesake in another row would be right.
        may_be_bare = bool(right) and all(one.name != action.name for one in right)
        return _pair(example, action, mentions, agrees=False, is_bare=may_be_bare and rng.random() < 0.2)

    def _made_to_fit(self, example: Example, answer: LabelledAnswer, rng: Random) -> Pair:
        """A value that isn't offered gets the nearest option, and one with no field is passed over."""
        action = example.actions[answer.action]
        parameters = {parameter.name: parameter for parameter in action.parameters}
        placed = [(parameters[m.parameter], m) for m in answer.mentions if m.parameter]
        mentions = [
            replace(m, value=self._near(_words(example, m), p, None, rng))
            if p.options and m.value is None
            else m
            for p, m in placed
        ]
        return _pair(example, action, mentions, agrees=len(mentions) > MOST_SETTINGS)

    def _spoiled(
        self, example: Example, action: Action, mentions: Sequence[LabelledMention], rng: Random
    ) -> list[LabelledMention]:
        """With one mention reversed, changed, moved to another field, left out or added."""
        one, draw = rng.choice(mentions), rng.random()
        rest = [mention for mention in mentions if mention is not one]
        parameter = next(p for p in action.parameters if p.name == one.parameter)
        free = [
            p for p in action.parameters if not p.repeats and all(p.name != m.parameter for m in mentions)
        ]
        alike = [
            p
            for p in free
            if (p.is_open, p.type == "boolean") == (parameter.is_open, parameter.type == "boolean")
        ]
        if draw < 0.15 and rest:
            return rest
        if draw < 0.25 and free and len(mentions) < MOST_SETTINGS:
            return [*mentions, self._stray(example, replace(action, parameters=tuple(free)), rng)]
        if draw < (0.75 if parameter.is_open else 0.42) and alike:
            kin = [p for p in alike if kind_of(p) == kind_of(parameter) != ""]
            other = rng.choice(kin if kin and rng.random() < 0.7 else alike)
            value = self._near(_words(example, one), other, None, rng) if other.options else one.value
            return [*rest, replace(one, parameter=other.name, value=value)]
        if isinstance(one.value, bool):
            return [*rest, replace(one, value=not one.value)]
        if parameter.options:
            return [*rest, replace(one, value=self._near(str(one.value), parameter, one.value, rng))]
        if rest and rest[0].value is None and rng.random() < 0.5:
            return [
                replace(one, parameter=rest[0].parameter),
                replace(rest[0], parameter=one.parameter),
                *rest[1:],
            ]
        return [*rest, _miscut(example.command, one, rng)] if parameter.type is None else []

    def _near(self, text: str, parameter: Parameter, barred: object, rng: Random) -> str | None:
        labels = [label for label in parameter.values[:40] if label != barred]
        if not labels:
            return None
        first, *others = self._texts.vectors([text, *labels])
        return labels[int(np.argmax(others @ first + [rng.gauss(0, 0.15) for _ in labels]))]

    def _stray(self, example: Example, action: Action, rng: Random) -> LabelledMention:
        """Some words of the command, in some field."""
        parameter, spans = rng.choice(action.parameters), word_spans(example.command)
        first = rng.randrange(len(spans))
        start, end = spans[first][0], spans[min(first + rng.randrange(3), len(spans) - 1)][1]
        if parameter.options:
            return LabelledMention(
                parameter.name, start, end, self._near(example.command, parameter, None, rng)
            )
        return LabelledMention(
            parameter.name, start, end, rng.random() < 0.7 if not parameter.is_open else None
        )


def _rivals(examples: Sequence[Example], texts: Texts) -> list[list[int]]:
    """For each command, the wrong actions that are most like it or like the right one."""
    by_page: dict[int, list[int]] = defaultdict(list)
    for place, example in enumerate(examples):
        by_page[id(example.actions)].append(place)
    pages = [examples[places[0]].actions for places in by_page.values()]
    texts.vectors([*(one.command for one in examples), *{a.name: None for page in pages for a in page}])
    rivals: list[list[int]] = [[] for _ in examples]
    for actions, places in zip(pages, by_page.values(), strict=True):
        names = texts.vectors([action.name for action in actions])
        for place, likeness in zip(
            places, texts.vectors([examples[p].command for p in places]) @ names.T, strict=True
        ):
            right = [answer.action for answer in examples[place].answers]
            likeness += names @ names[right[0]] / 2 if right else 0
            order = np.argsort(-likeness, kind="stable")[: 5 * _RIVALS].tolist()
            wrong = (at for at in order if not any(_is_as_good(actions[at], actions[own]) for own in right))
            rivals[place] = list(wrong)[:_RIVALS]
    return rivals


def _is_as_good(one: Action, right: Action) -> bool:
    is_a_namesake = one.name.lower() == right.name.lower()
    return is_a_namesake and bool(one.href or right.href or one.parameters or one.context == right.context)


def _miscut(command: str, mention: LabelledMention, rng: Random) -> LabelledMention:
    """A word too many or too few."""
    spans = [span for span in word_spans(command) if command[span[0]].isalnum()]
    starts = sorted(
        (start for start, _ in spans if start < mention.end), key=lambda at: abs(at - mention.start)
    )
    ends = sorted((end for _, end in spans if end > mention.start), key=lambda at: abs(at - mention.end))
    cuts = [replace(mention, start=at) for at in starts[1:3]] + [replace(mention, end=at) for at in ends[1:3]]
    return rng.choice(cuts or [mention])


def _given(example: Example) -> list[tuple[Parameter, LabelledMention]]:
    answers = ((example.actions[answer.action], answer.mentions) for answer in example.answers[:1])
    return [
        (p, m) for action, own in answers for m in own for p in action.parameters if p.name == m.parameter
    ]


def _words(example: Example, mention: LabelledMention) -> str:
    return example.command[mention.start : mention.end]


def _settings(example: Example, action: Action, mentions: Sequence[LabelledMention]) -> list[Setting]:
    """In the order of the fields, as a guess has them."""
    return [
        (parameter.name, _words(example, mention) if mention.value is None else mention.value)
        for parameter in action.parameters
        for mention in sorted(mentions, key=lambda mention: mention.start)
        if mention.parameter == parameter.name
    ]


def _pair(
    example: Example,
    action: Action,
    mentions: Sequence[LabelledMention],
    *,
    agrees: bool,
    is_bare: bool = False,
) -> Pair:
    """A bare statement is the caption alone."""
    said = (
        statement(action.name)
        if is_bare
        else statement(action.name, action.context, _settings(example, action, mentions))
    )
    return Pair(example.command, said or "?", agrees)
