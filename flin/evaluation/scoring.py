"""Compares one result with the answers that count as right."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from flin.inputs.examples import Expected, Pair
from flin.results import Result

Normalise: TypeAlias = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Score:
    expected: Expected | None  # the right answer nearest to the result; None if nothing should be done
    right_action: bool = False
    precision: float = 0
    recall: float = 0
    missed: tuple[Pair, ...] = ()
    wrong: tuple[Pair, ...] = ()

    @property
    def exact(self) -> bool:
        return self.right_action and not self.missed and not self.wrong


def score(result: Result, answers: tuple[Expected, ...], normalise: Normalise) -> Score:
    scores = [
        _score_values(result, answer, normalise)
        for answer in answers
        if result.action and result.action.id == answer.action
    ]
    return max(scores, key=lambda one: one.precision + one.recall, default=Score(next(iter(answers), None)))


def _score_values(result: Result, answer: Expected, normalise: Normalise) -> Score:
    def by_meaning(pairs: Iterable[Pair]) -> dict[tuple[str, str], Pair]:
        return {(normalise(name), normalise(str(value))): (name, value) for name, value in pairs}

    wanted = by_meaning(answer.values)
    given = by_meaning((value.parameter, value.value) for value in result.values)
    shared = len(wanted.keys() & given.keys())
    return Score(
        answer,
        right_action=True,
        precision=shared / len(given) if given else float(not wanted),
        recall=shared / len(wanted) if wanted else float(not given),
        missed=tuple(pair for key, pair in wanted.items() if key not in given),
        wrong=tuple(pair for key, pair in given.items() if key not in wanted),
    )
