"""Decides whether the best guess is safe to carry out, and writes the result."""

from itertools import chain

from flin.model.manifest import Thresholds
from flin.page import Page
from flin.parsing.checking.objections import objections
from flin.parsing.checking.required import doubt_about_required, missing_parameters
from flin.parsing.mentions.labels import Flaw
from flin.parsing.planning.submitting import named_button
from flin.parsing.ranking.confidence import Ranked
from flin.parsing.ranking.guesses import Guess, Guesses
from flin.planner import as_given, plan_steps
from flin.results import ActionRef, Alternative, Result, Step
from flin.schema import Action

_FLAW_REASONS: dict[Flaw, str] = {
    "foreign": "the command doesn't seem to be in English",
    "negated": "the command says not to do something",
    "two_actions": "the command seems to ask for more than one action",
}


def conclude(
    command: str, page: Page, guessed: Guesses, ranked: list[Ranked], thresholds: Thresholds
) -> Result:
    best, confidence = ranked[0].guess, ranked[0].confidence
    choices = tuple(Alternative(_reference(one.guess.action), one.confidence) for one in ranked)
    flaws = [reason for flaw, reason in _FLAW_REASONS.items() if guessed.flaws[flaw] > thresholds.flaw]
    if confidence < thresholds.no_match and guessed.nothing > 0.5:
        why = flaws[0] if flaws else "nothing on the page fits the command"
        return Result("no_match", confidence, why, alternatives=choices)
    others = [one.guess for one in ranked[1:]]
    steps = _steps(command, best)
    clicks = not {"click", "press", "tap", "hit", "push"}.isdisjoint(command.lower().split())
    unfilled = doubt_about_required(best.action, best.values, steps, names_the_button=clicks)
    reasons = chain(flaws, objections(command, best, others, page.actions), filter(None, [unfilled]))
    reason = next(reasons, "low confidence" if confidence < thresholds.ok else None)
    return Result(
        status="unsure" if reason else "ok",
        confidence=confidence,
        reason=reason,
        action=choices[0].action,
        values=tuple(best.values),
        missing=missing_parameters(best.action, best.values),
        unmatched=tuple(best.unmatched),
        steps=steps,
        alternatives=choices[1:],
    )


def _steps(command: str, best: Guess) -> tuple[Step, ...]:
    button = named_button(command, best.action, best.values)
    return plan_steps(best.action, as_given(best.action, best.values), submit=best.submit, button=button)


def _reference(action: Action) -> ActionRef:
    return ActionRef(action.id, action.name)
