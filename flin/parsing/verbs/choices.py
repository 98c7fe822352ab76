"""Only a command that sets a field of several choices takes out those that it doesn't name."""

from dataclasses import replace

from flin.results import Addition, Result, Selection, Step


def with_choices_meant(result: Result, verb: str) -> Result:
    return replace(result, steps=tuple(_meant(step, verb) for step in result.steps))


def _meant(step: Step, verb: str) -> Step:
    # What is read as a text box may be a list whose options are not drawn yet.
    if verb == "set" and step.op == "fill" and step.meaning is None and isinstance(step.value, str):
        return replace(step, meaning=Selection((step.value,)))
    if verb == "do" and step.op == "select" and isinstance(step.value, tuple):
        return replace(step, meaning=Addition(", ".join(step.value)))
    return step
