"""Runs the parser on labelled commands, and says of each answer what is wrong with it."""

import time
from dataclasses import dataclass
from enum import Enum

from flin.evaluation.scoring import Normalise, Score, score
from flin.inputs.examples import Case
from flin.inputs.requests import Request
from flin.parser import Parser
from flin.results import Result


class Mistake(Enum):
    """The paper's five kinds of error. A failure counts under the first that applies."""

    NO_ACTION = "No action"
    WRONG_ACTION = "Wrong action"
    MISSED_CLOSED = "Closed parameter missed"
    WRONG_CLOSED = "Wrong closed value"
    WRONG_OPEN = "Wrong open value"


@dataclass(frozen=True, slots=True)
class Outcome:
    case: Case
    result: Result
    score: Score
    seconds: float | None = None  # None if there was nothing to parse

    @property
    def mistake(self) -> Mistake | None:
        if not self.case.answers:
            return Mistake.WRONG_ACTION if self.result.status == "ok" else None
        if self.result.action is None:
            return Mistake.NO_ACTION
        if not self.score.right_action:
            return Mistake.WRONG_ACTION
        action = self.case.request.page.action(self.result.action.id)
        closed = {one.name for one in action.parameters if not one.is_open}
        missed, wrong = ({name for name, _ in pairs} for pairs in (self.score.missed, self.score.wrong))
        if closed & (missed - wrong):
            return Mistake.MISSED_CLOSED
        if closed & wrong:
            return Mistake.WRONG_CLOSED
        return None if self.score.exact else Mistake.WRONG_OPEN


def attempt(parser: Parser, case: Case, normalise: Normalise) -> Outcome:
    started = time.perf_counter()
    result = answer(parser, case.request)
    seconds = time.perf_counter() - started if case.request.page.actions else None
    return Outcome(case, result, score(result, case.answers, normalise), seconds)


def answer(parser: Parser, request: Request) -> Result:
    """A data set's page may offer nothing. That is a miss, and doesn't stop the run."""
    return request.parse(parser) if request.page.actions else Result("no_match", 0, "the page has no actions")
