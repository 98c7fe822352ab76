"""Writes a guess as a result, with its steps."""

from flin.parsing.ranking.guesses import Guess
from flin.planner import as_given, plan_steps
from flin.results import ActionRef, Result
from flin.schema import Button


def result_of(guess: Guess, button: Button | None, confidence: float, doubt: str | None) -> Result:
    action = guess.action
    given = as_given(action, guess.values)
    return Result(
        status="unsure" if doubt else "ok",
        confidence=confidence,
        reason=doubt,
        action=ActionRef(action.id, action.name),
        values=tuple(guess.values),
        unmatched=tuple(guess.unmatched),
        steps=plan_steps(action, given, submit=guess.submit, button=button.target if button else None),
    )
