"""A checkbox whose label says "not". The networks hear its subject, and miss that word."""

from dataclasses import replace

from flin.command.intent import Intent
from flin.english import qualifiers
from flin.parsing.narrowing.names import stems_of
from flin.results import Result


def negated_subject(label: str) -> str | None:
    """What follows the label's own "not", if it has one."""
    statement = label.partition("(")[0].rpartition("!")[2]  # less any aside or slogan
    negation = qualifiers.NEGATES_A_LABEL.search(statement)
    return statement[negation.end() :] if negation else None


def tick_meant(intent: Intent, result: Result) -> bool | None:
    """For a command that refuses, or asks for, the subject of one such box, and says no more."""
    if len(result.values) != 1 or not isinstance(result.values[0].value, bool):
        return None
    subject = negated_subject(result.values[0].parameter)
    if not subject or intent.mood not in {"request", "prohibition"}:
        return None
    refusals = qualifiers.REFUSES.findall(intent.text)
    rest = stems_of(qualifiers.REFUSES.sub(" ", intent.text)) - qualifiers.WISHES
    if not rest or not rest <= stems_of(subject) or len(refusals) > 1:
        return None
    is_wished = not qualifiers.WISHES.isdisjoint(stems_of(intent.text) - {"i"})
    return True if refusals else False if is_wished else None


def with_tick_meant(intent: Intent, result: Result) -> Result:
    if (is_on := tick_meant(intent, result)) is None:
        return result
    steps = (
        replace(step, op="check" if is_on else "uncheck") if step.op in {"check", "uncheck"} else step
        for step in result.steps
    )
    return replace(result, values=(replace(result.values[0], value=is_on),), steps=tuple(steps))
