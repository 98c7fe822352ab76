"""A command of several clauses: one action if they fill in one form, and otherwise a list to do in turn."""

from collections.abc import Callable
from dataclasses import replace

from flin.command.intent import Intent
from flin.command.retractions import as_meant
from flin.limits import MAX_CLAUSES
from flin.parsing.checking.reasons import A_CLAIM, EDITS_A_PART, OUT_OF_ORDER, SEVERAL_ACTIONS
from flin.parsing.verbs.focused import types_with_no_target
from flin.results import Result, Step

Answer = Callable[[Intent], Result]

_GIVES_A_VALUE = frozenset({"do", "click", "set", "check", "uncheck"})


def answer_chain(command: str, intents: list[Intent], answer: Answer) -> Result:
    if len(intents) > MAX_CLAUSES:
        return Result("no_match", 0.0, f"the command has more than {MAX_CLAUSES} actions")
    if all(intent.mood == "claim" for intent in intents):
        return Result("no_match", 0.0, A_CLAIM)
    clauses = tuple(intent.text for intent in intents)
    whole = answer(Intent(as_meant(command, intents)))
    is_one_form = _is_one_form(whole, intents, answer)
    if is_one_form and whole.status == "ok":
        return whole
    if merged := _merged(intents, answer):  # no clause alone sees that two dates are at odds
        return merged.doubted(whole.reason) if whole.reason and OUT_OF_ORDER in whole.reason else merged
    if is_one_form and any(intent.verb == "do" for intent in intents):
        return whole  # done in turn, its first clause might send the form half filled
    for place, intent in enumerate(intents, 1):
        edits = intent.verb == "edit" or (intent.verb == "remove" and answer(intent).reason == EDITS_A_PART)
        if edits or intent.mood not in {"request", "claim"}:
            reason = f"clause {place} is not a request that FLIN can follow"
            return Result("no_match", 0.0, reason, clauses=clauses)
    return replace(whole, status="unsure", reason=SEVERAL_ACTIONS, clauses=clauses)


def _is_one_form(whole: Result, intents: list[Intent], answer: Answer) -> bool:
    """Each clause gives the networks' form a value, or alone asks for no more than their steps do."""
    if not (whole.values or whole.status == "ok") or whole.reason == SEVERAL_ACTIONS:
        return False
    made = {(step.op, step.selector) for step in whole.steps}

    def is_covered(intent: Intent) -> bool:
        begin = intent.start
        if any(begin <= value.span[0] < begin + len(intent.text) for value in whole.values):
            return intent.verb in _GIVES_A_VALUE and intent.mood not in {"question", "claim"}
        own = answer(intent)
        if own.steps == (Step("press", None, "Enter"),):
            return intent is intents[-1] and any(map(_submits, whole.steps))
        wanted = {(step.op, step.selector) for step in own.steps}
        is_made = bool(own.steps or own.action == whole.action) and wanted <= made
        made.difference_update(wanted)  # "click Next, then click Next" asks twice
        return is_made

    return all(map(is_covered, intents))


def _merged(intents: list[Intent], answer: Answer) -> Result | None:
    """The clauses' own answers as one, if each is sure and all are on one form."""
    if any(map(types_with_no_target, intents[1:])):
        return None  # its field is the one that the clause before it leaves in use
    parts: list[Result] = []
    for intent in intents:
        part = answer(intent)
        is_after_submitting = parts and any(map(_submits, parts[-1].steps))
        if (
            part.status != "ok"
            or not part.action
            or is_after_submitting
            or part.action != (parts or [part])[0].action
        ):
            return None
        parts.append(part)
    values = tuple(
        replace(value, span=(value.span[0] + intent.start, value.span[1] + intent.start))
        for part, intent in zip(parts, intents, strict=True)
        for value in part.values
    )
    steps = tuple(step for part in parts for step in part.steps)
    if len({step.selector for step in steps}) < len(steps):
        return None  # a later clause changes what an earlier one set
    confidence = min(part.confidence for part in parts)
    return Result("ok", confidence, action=parts[0].action, values=values, steps=steps)


def _submits(step: Step) -> bool:
    return step.op in {"click", "press"}
