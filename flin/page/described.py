"""Checks actions given as data, and turns them into records."""

from collections.abc import Mapping
from typing import Any, get_args

from flin.errors import ActionsError, LimitError
from flin.limits import MAX_NAME_CHARACTERS
from flin.naming import numbered, slug
from flin.page.dom.refusals import check_controls
from flin.schema import Action, Option, Parameter, ParameterType, Widget

_TYPES = get_args(ParameterType)


def read_described(described: object) -> tuple[Action, ...]:
    entries = _list(described, "The actions")
    if not entries:
        raise ActionsError("The page has no actions: the list is empty.")
    check_controls(len(entries))
    places = [f"Action {number}" for number in range(1, len(entries) + 1)]
    names = [_name(entry, place) for entry, place in zip(entries, places, strict=True)]
    lists = [
        _list(e.get("parameters", []), f"{p}: 'parameters'") for e, p in zip(entries, places, strict=True)
    ]
    check_controls(sum(len(parameters) or 1 for parameters in lists))
    given = [_optional_text(entry, "id", place) for entry, place in zip(entries, places, strict=True)]
    _check_unique(list(filter(None, given)), "Two actions have the id")
    made_up = iter(numbered((slug(n) for n, own in zip(names, given, strict=True) if not own), "-", given))
    return tuple(
        Action(
            own or next(made_up),
            name,
            _parameters(parameters, place),
            context=_optional_text(entry, "context", place),
        )
        for entry, place, name, parameters, own in zip(entries, places, names, lists, given, strict=True)
    )


def _parameters(entries: list[Any], place: str) -> tuple[Parameter, ...]:
    parameters = tuple(_parameter(entry, f"{place}, parameter {n}") for n, entry in enumerate(entries, 1))
    _check_unique([parameter.name for parameter in parameters], f"{place} has two parameters named")
    return parameters


def _parameter(entry: Any, place: str) -> Parameter:
    name = _name(entry, place)
    kind = entry.get("type")
    if kind is not None and kind not in _TYPES:
        raise ActionsError(f"{place}: 'type' must be one of {', '.join(_TYPES)}.")
    values = _list([] if entry.get("values") is None else entry["values"], f"{place}: 'values'")
    if not all(isinstance(value, str | int | float) and not isinstance(value, bool) for value in values):
        raise ActionsError(f"{place}: 'values' must hold only text or numbers.")
    widget: Widget = "select" if values else "checkbox" if kind == "boolean" else "input"
    return Parameter(
        name=name,
        type=None if values and kind == "boolean" else kind,
        options=tuple(Option(_within_limit(str(value), f"{place}: a value")) for value in values),
        required=_flag(entry, "required", place),
        multiple=_flag(entry, "multiple", place),
        widget=widget,
    )


def _list(value: object, subject: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise ActionsError(f"{subject} must be a list, not {type(value).__name__}.")
    return list(value)


def _name(entry: object, place: str) -> str:
    if not isinstance(entry, Mapping):
        raise ActionsError(f"{place} must be an object with a 'name', not {type(entry).__name__}.")
    name = _optional_text(entry, "name", place)
    if not name.strip():
        raise ActionsError(f"{place} has no 'name'.")
    return name


def _optional_text(entry: Mapping[str, Any], key: str, place: str) -> str:
    value = entry.get(key)
    if not isinstance(value, str | None):
        raise ActionsError(f"{place}: '{key}' must be text, not {type(value).__name__}.")
    return _within_limit(value or "", f"{place}: '{key}'")


def _within_limit(text: str, subject: str) -> str:
    if len(text) > MAX_NAME_CHARACTERS:
        raise LimitError(f"{subject} is longer than the limit of {MAX_NAME_CHARACTERS:,} characters.")
    return text


def _flag(entry: Mapping[str, Any], key: str, place: str) -> bool:
    value = entry.get(key)
    if not isinstance(value, bool | None):
        raise ActionsError(f"{place}: '{key}' must be true or false, not {type(value).__name__}.")
    return bool(value)


def _check_unique(names: list[str], complaint: str) -> None:
    for name, unique in zip(names, numbered(names, "-"), strict=True):
        if name != unique:
            raise ActionsError(f"{complaint} {name!r}.")
