"""Reads the previous result. As JSON it may come from anyone, so each part of it is checked."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from types import UnionType
from typing import Any, Literal, TypeAlias, get_args, get_origin

from flin.command.browser_values import read_chord
from flin.errors import CommandError, LimitError
from flin.limits import MAX_COMMAND_CHARACTERS, MAX_MEMORY_CHARACTERS, MAX_WAIT_SECONDS
from flin.memory import Memory, Move
from flin.results import Operation, Result, Status

Previous: TypeAlias = Result | Mapping[str, Any] | None

_FAULTY = "`previous` is not a result as FLIN gave it: {} is faulty."
_ON_AN_ELEMENT = frozenset({"click", "hover", "focus", "double_click", "right_click", "open_in_tab"})
_WAYS_TO_SCROLL = frozenset({"", "up", "down", "left", "right", "top", "bottom"})


def recall(previous: object) -> tuple[Memory, dict[str, str]]:
    """Its memory, and its own values if it asked a question, since the memory leaves out secret ones."""
    if previous is None:
        return Memory(), {}
    if isinstance(previous, Result):
        memory = previous.memory or Memory()
        pairs = [(value.parameter, value.value) for value in previous.values]
    elif isinstance(previous, Mapping):
        memory, pairs = _memory_in(previous), _values_in(previous)
    else:
        raise CommandError(f"`previous` is an earlier result or its JSON, not {type(previous).__name__}.")
    return memory, {name: value for name, value in pairs if memory.asked and isinstance(value, str)}


def _memory_in(previous: Mapping[str, Any]) -> Memory:
    if previous.get("status") not in get_args(Status):
        raise CommandError(_FAULTY.format("its status"))
    given = {} if previous.get("memory") is None else previous["memory"]
    try:
        size = len(json.dumps(given))
    except (TypeError, ValueError, RecursionError):
        raise CommandError(_FAULTY.format("memory")) from None
    if size > MAX_MEMORY_CHARACTERS:
        raise LimitError(
            f"The memory in `previous` is past the limit of {MAX_MEMORY_CHARACTERS:,} characters."
        )
    memory: Memory = _read(Memory, given, "memory")
    if len(memory.again) > MAX_COMMAND_CHARACTERS:
        raise CommandError(_FAULTY.format("memory.again"))
    return memory


def _values_in(previous: Mapping[str, Any]) -> list[tuple[str, str | bool]]:
    values = previous.get("values", [])
    if not isinstance(values, list | tuple) or not all(isinstance(one, Mapping) for one in values):
        raise CommandError(_FAULTY.format("its list of values"))
    return [(one["parameter"], one.get("value")) for one in values if isinstance(one.get("parameter"), str)]


def _read(kind: Any, given: object, where: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:  # always with None
        return None if given is None else _read(arguments[0], given, where)
    if origin is tuple and isinstance(given, list | tuple):
        return tuple(_read(arguments[0], one, where) for one in given)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(given, Mapping):
        known = {field.name: field for field in fields(kind)}
        needed = {name for name, field in known.items() if field.default is MISSING}
        if needed <= given.keys() <= known.keys():
            record = kind(**{key: _read(known[key].type, given[key], f"{where}.{key}") for key in given})
            if not isinstance(record, Move) or _is_sound(record):
                return record
    if type(given) is kind or (origin is Literal and given in arguments):
        return given
    raise CommandError(_FAULTY.format(where))


def _is_sound(move: Move) -> bool:
    """A move that can be made again is one that the parser could have given."""
    if move.op not in get_args(Operation) or not move.can_repeat:
        return move.op in get_args(Operation)
    number = move.value.removesuffix("%").replace(".", "", 1)
    is_a_number = number.isascii() and number.isdigit()
    if move.op == "press":
        return move.value == read_chord(move.value)
    if move.op == "scroll":
        return move.value in _WAYS_TO_SCROLL or (is_a_number and move.value.endswith("%"))
    if move.op == "wait":
        return is_a_number and "%" not in move.value and float(move.value) <= MAX_WAIT_SECONDS
    is_for_the_page = move.op in {"back", "forward", "reload"}
    return not move.value and (move.op in _ON_AN_ELEMENT if move.target else is_for_the_page)
