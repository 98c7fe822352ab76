"""Decides whether the best interpretation is safe to carry out, and writes the result."""

from flin.model.manifest import Thresholds
from flin.parsing.interpreter import Analysis, Interpretation
from flin.parsing.labels import Flaw
from flin.parsing.ranking import Ranked
from flin.parsing.submitting import missing_parameters, named_button
from flin.planner import Given, plan_steps
from flin.results import ActionRef, Alternative, Result, Step
from flin.schema import Action

_FLAW_REASONS: dict[Flaw, str] = {
    "foreign": "the command doesn't seem to be in English",
    "negated": "the command says not to do something",
    "two_actions": "the command seems to ask for more than one action",
}
_CONTESTED = 0.2
_LOOK_ALIKE = 0.1  # a namesake's chance, relative to the best action's


def conclude(command: str, analysis: Analysis, ranked: list[Ranked], thresholds: Thresholds) -> Result:
    best, confidence = ranked[0].interpretation, ranked[0].confidence
    alternatives = tuple(
        Alternative(_reference(other.interpretation.action), other.confidence) for other in ranked
    )
    flaw = next((why for name, why in _FLAW_REASONS.items() if analysis.flaws[name] > thresholds.flaw), None)
    is_refusal = analysis.flaws["negated"] > 0.9
    if is_refusal or (confidence < thresholds.no_match and analysis.nothing > 0.5):
        return Result(
            "no_match", confidence, flaw or "nothing on the page fits the command", alternatives=alternatives
        )
    reason = flaw or _objection(best, ranked) or ("low confidence" if confidence < thresholds.ok else None)
    return Result(
        status="unsure" if reason else "ok",
        confidence=confidence,
        reason=reason,
        action=alternatives[0].action,
        values=tuple(best.values),
        missing=missing_parameters(best.action, best.values),
        unmatched=tuple(best.unmatched),
        steps=_steps(command, best),
        alternatives=alternatives[1:],
    )


def _objection(best: Interpretation, ranked: list[Ranked]) -> str | None:
    """Reasons never quote the command, which may hold a password."""
    for mention in best.unmatched:
        if mention.parameter:
            return f"the page doesn't offer that value for {mention.parameter}"
        return "the action has no place for part of the command"
    if best.doubts:
        return best.doubts[0]
    if best.evidence["contest"] > _CONTESTED:
        return "a value could as well belong to another field"
    for other in (one.interpretation for one in ranked[1:]):
        if other.action.name == best.action.name and other.chance > _LOOK_ALIKE * best.chance:
            return "the command doesn't tell apart two targets with the same name"
    if best.action.parameters and not best.values and not best.submit:
        return "the command gives no value for the form"
    return None


def _steps(command: str, best: Interpretation) -> tuple[Step, ...]:
    several = {parameter.name for parameter in best.action.parameters if parameter.multiple}
    given: dict[str, Given] = {
        value.parameter: [str(other.value) for other in best.values if other.parameter == value.parameter]
        if value.parameter in several
        else value.value
        for value in best.values
    }
    button = named_button(command, best.action, best.values)
    return plan_steps(best.action, given, submit=best.submit, button=button)


def _reference(action: Action) -> ActionRef:
    return ActionRef(action.id, action.name)
