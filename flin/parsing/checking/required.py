"""A form is not submitted with confidence while its visible required fields would stay empty."""

from collections.abc import Sequence

from flin.parsing.checking.reasons import UNFILLED
from flin.results import Step, Value
from flin.schema import Action, Parameter

_MOST_NAMED = 5


def missing_parameters(action: Action, values: Sequence[Value]) -> tuple[str, ...]:
    """The required ones that would be empty, or unticked, once the values are set."""
    given = {value.parameter: value.value for value in values}
    shown = (parameter for parameter in action.parameters if action.hidden or not parameter.hidden)
    return tuple(one.name for one in shown if one.required and not given.get(one.name, _is_filled(one)))


def doubt_about_required(
    action: Action, values: Sequence[Value], steps: Sequence[Step], *, names_the_button: bool
) -> str | None:
    """Whoever says to click the button may want to see the form refuse."""
    missing = missing_parameters(action, values)
    if not missing or names_the_button or not _submits(action, steps):
        return None
    more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
    return f"{UNFILLED}: {', '.join(missing[:_MOST_NAMED])}{more}"


def _is_filled(parameter: Parameter) -> bool:
    return bool(parameter.current) or parameter.holds_secret


def _submits(action: Action, steps: Sequence[Step]) -> bool:
    """Another button, such as Save draft, is clicked only when the command names it."""
    main = action.target.selector if action.target else None
    return any(step.op == "press" or (step.op == "click" and step.selector == main) for step in steps)
