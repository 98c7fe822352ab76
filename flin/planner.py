"""Turns an action and its values into browser steps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import TypeAlias

from flin.errors import PlanError
from flin.results import Selection, Step, Submission, Value
from flin.schema import Action, Button, Parameter, Target
from flin.values import ReadContext, day_meant, slot_of


@dataclass(frozen=True, slots=True)
class WrittenDay:
    """A date in a field's own format, with the day that it was written from."""

    text: str
    day: date


Given: TypeAlias = str | bool | int | float | Sequence[str] | WrittenDay


def as_given(action: Action, values: Sequence[Value]) -> dict[str, Given]:
    """A result's values in the shape that `plan_steps` takes."""
    several = {parameter.name for parameter in action.parameters if parameter.multiple}
    given: dict[str, Given] = {}
    for value in values:
        if value.parameter in several:
            given[value.parameter] = [str(one.value) for one in values if one.parameter == value.parameter]
        else:
            given[value.parameter] = WrittenDay(str(value.value), value.day) if value.day else value.value
    return given


def plan_steps(
    action: Action, values: Mapping[str, Given], *, submit: bool, button: Target | None = None
) -> tuple[Step, ...]:
    """Sets the fields in page order, then submits if asked, by `button` if not by the form's own."""
    if not isinstance(values, Mapping):
        raise PlanError(f"The values must map parameter names to values, not be a {type(values).__name__}.")
    names = [parameter.name for parameter in action.parameters]
    if unknown := values.keys() - set(names):
        raise PlanError(
            f"{action.name!r} has no parameter {min(map(str, unknown))!r}; it has {_some(names)}."
        )
    steps = [step for p in action.parameters if p.name in values for step in _set(p, values[p.name])]
    if submit or not action.parameters:
        steps += _submit(action, steps, button or action.target)
    return tuple(steps)


def button_captioned(action: Action, caption: str) -> Target:
    main = [Button(action.button, action.target)] if action.target and action.button else []
    buttons = [*main, *action.other_buttons]
    found = [button for button in buttons if button.caption == caption]
    found = found or [button for button in buttons if button.caption.casefold() == caption.strip().casefold()]
    if len(found) != 1:
        raise PlanError(f"{action.name!r} has no such button; it has {_some(action.buttons)}.")
    return found[0].target


def _submit(action: Action, steps: Sequence[Step], button: Target | None) -> list[Step]:
    """With no button, Enter in the last box typed in submits. Choices alone take effect by themselves."""
    if button:
        return [Step("click", button.selector)]
    lines = [p.target.selector for p in action.parameters if p.target and p.widget in {"input", "search"}]
    # A search or a chat may be a textarea, whose script takes Enter.
    boxes = lines or [p.target.selector for p in action.parameters if p.target and p.widget == "textarea"]
    touched = {step.selector for step in steps}
    usable = [box for box in boxes if box in touched] if steps else boxes
    return [Step("press", box, "Enter", meaning=Submission()) for box in usable[-1:]]


def _set(parameter: Parameter, value: Given) -> Iterator[Step]:
    if parameter.options:
        yield from _choose(parameter, value)
    elif parameter.type == "boolean":
        if not isinstance(value, bool):
            raise PlanError(f"{parameter.name!r} takes true or false.")
        if parameter.target:
            yield Step("check" if value else "uncheck", parameter.target.selector)
    elif isinstance(value, bool) or not isinstance(value, str | int | float | WrittenDay):
        raise PlanError(f"{parameter.name!r} takes one piece of text.")
    elif parameter.target:
        yield _fill(parameter, parameter.target, value)


def _fill(parameter: Parameter, target: Target, value: str | float | WrittenDay) -> Step:
    if isinstance(value, WrittenDay):
        return Step("fill", target.selector, value.text, meaning=value.day)
    day = day_meant(str(value), slot_of(parameter), ReadContext(datetime.now()))
    return Step("fill", target.selector, str(value), meaning=day)


def _choose(parameter: Parameter, value: Given) -> Iterator[Step]:
    labels = value if isinstance(value, list | tuple) else [value]
    if len(labels) > 1 and not parameter.multiple:
        raise PlanError(f"{parameter.name!r} takes only one value.")
    offered = {option.label: option for option in reversed(parameter.options)}
    try:
        options = [offered[str(label)] for label in labels]
    except KeyError:
        # The value stays out of the message: it may be a secret.
        message = f"{parameter.name!r} doesn't offer that value; it offers {_some(parameter.values)}."
        raise PlanError(message) from None
    if parameter.target and options:
        chosen = tuple(option.value for option in options)
        meaning = Selection(tuple(option.label for option in options))
        submitted = chosen if parameter.multiple else chosen[0]
        yield Step("select", parameter.target.selector, submitted, meaning=meaning)
    for option in options:
        if option.target:
            yield Step("click" if parameter.widget == "click" else "check", option.target.selector)


def _some(names: Sequence[str], most: int = 10) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + more or "none"
