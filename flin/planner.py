"""Turns an action and its values into browser steps."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from flin.errors import PlanError
from flin.results import Step
from flin.schema import Action, Option, Parameter, Target

Given: TypeAlias = str | bool | int | float | Sequence[str]


def plan_steps(
    action: Action, values: Mapping[str, Given], *, submit: bool, button: Target | None = None
) -> tuple[Step, ...]:
    """Sets the fields in page order, then submits if asked, by `button` if not by the form's own."""
    names = [parameter.name for parameter in action.parameters]
    if unknown := values.keys() - set(names):
        raise PlanError(f"{action.name!r} has no parameter {min(unknown)!r}; it has {_some(names)}.")
    steps = [step for p in action.parameters if p.name in values for step in _set(p, values[p.name])]
    if submit or not action.parameters:
        typed = {p.target.selector for p in action.parameters if p.target and p.widget in {"input", "search"}}
        if target := button or action.target:
            steps.append(Step("click", target.selector))
        elif last := next((step for step in reversed(steps) if step.selector in typed), None):
            steps.append(Step("press", last.selector, "Enter"))
    return tuple(steps)


def _set(parameter: Parameter, value: Given) -> Iterator[Step]:
    if parameter.options:
        yield from _choose(parameter, value)
    elif parameter.type == "boolean":
        if not isinstance(value, bool):
            raise PlanError(f"{parameter.name!r} takes true or false.")
        if parameter.target:
            yield Step("check" if value else "uncheck", parameter.target.selector)
    elif isinstance(value, bool) or not isinstance(value, str | int | float):
        raise PlanError(f"{parameter.name!r} takes one piece of text.")
    elif parameter.target:
        yield Step("fill", parameter.target.selector, str(value))


def _choose(parameter: Parameter, value: Given) -> Iterator[Step]:
    labels = value if isinstance(value, list | tuple) else [value]
    if len(labels) > 1 and not parameter.multiple:
        raise PlanError(f"{parameter.name!r} takes only one value.")
    options = [_option(parameter, str(label)) for label in labels]
    if parameter.target and options:
        chosen = tuple(option.value for option in options)
        yield Step("select", parameter.target.selector, chosen if parameter.multiple else chosen[0])
    for option in options:
        if option.target:
            yield Step("click" if parameter.widget == "click" else "check", option.target.selector)


def _option(parameter: Parameter, label: str) -> Option:
    for option in parameter.options:
        if option.label == label:
            return option
    # The value stays out of the message: it may be a secret.
    raise PlanError(f"{parameter.name!r} doesn't offer that value; it offers {_some(parameter.values)}.")


def _some(names: Sequence[str], most: int = 10) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + more or "none"
