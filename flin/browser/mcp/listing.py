"""A page's actions in replies of a bounded size."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from rapidfuzz import fuzz, utils

from flin.limits import MOST_TOOLS
from flin.schema import Action, Parameter

T = TypeVar("T")

MOST_CHARACTERS = 20_000  # of a reply's actions, as indented JSON
_OF_ONE_ACTION = MOST_CHARACTERS // 2
_LONGEST_TEXT = 300


def listing(actions: Sequence[Action], command: str, start: int) -> dict[str, Any]:
    listed: list[dict[str, Any]] = []
    room = MOST_CHARACTERS
    for action in actions[start : start + MOST_TOOLS]:
        described = _bounded(action, command)
        if (room := room - _size(described)) < 0 and listed:
            break
        listed.append(described)
    end = start + len(listed)
    return {"actions": listed, "total": len(actions), "next_start": end if end < len(actions) else None}


def _size(described: object) -> int:
    return len(json.dumps([[described]], indent=2, ensure_ascii=False))  # as deep as it is in the reply


def _bounded(action: Action, command: str) -> dict[str, Any]:
    """Halves its lists until it fits: those of values first, since a form's fields say more."""
    fields, values = len(action.parameters), MOST_TOOLS * 2
    while True:
        kept = _likeliest(
            action.parameters, [parameter.name for parameter in action.parameters], command, fields
        )
        described = {key: _clipped(value) for key, value in action.to_dict().items()}
        described["parameters"] = [_parameter(parameter, command, values) for parameter in kept]
        if left_out := len(action.parameters) - len(kept):
            described["parameters_left_out"] = left_out
        if _size(described) <= _OF_ONE_ACTION or not fields:
            return described
        fields, values = (fields, values // 2) if values > 8 else (fields // 2, values)


def _parameter(parameter: Parameter, command: str, most: int) -> dict[str, Any]:
    described = {key: _clipped(value) for key, value in parameter.to_dict().items()}
    if labels := parameter.values:
        described["values"] = list(map(_clipped, _likeliest(labels, labels, command, most)))
    if len(labels) > most:
        described["values_left_out"] = len(labels) - most
    return described


def _likeliest(things: Sequence[T], names: Sequence[str], command: str, most: int) -> list[T]:
    """All of them in their order if they are few enough, else those whose names are most like the command."""
    if len(things) <= most or not command:
        return list(things[:most])
    likeness = [fuzz.token_set_ratio(command, name, processor=utils.default_process) for name in names]
    return [things[place] for place in sorted(range(len(things)), key=lambda place: -likeness[place])[:most]]


def _clipped(value: object) -> object:
    return f"{value[:_LONGEST_TEXT]}…" if isinstance(value, str) and len(value) > _LONGEST_TEXT else value
