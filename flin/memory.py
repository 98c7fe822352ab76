"""What a result remembers for the next turn. It names things and holds no selector, so it outlasts a page."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Literal

Held = tuple[str, ...]  # a field's text, its chosen labels, or `ON`; nothing if it is empty
ON: Held = ("on",)


@dataclass(frozen=True, slots=True)
class Spot:
    """A field or a control, by what a person would call it."""

    role: str
    name: str
    row: str = ""
    within: str = ""  # its form or its section
    place: int = 0  # among those that nothing else tells apart
    among: int = 1


@dataclass(frozen=True, slots=True)
class Setting:
    """A field's change. What is secret or too long is left out, as None."""

    field: Spot
    value: Held | None = None
    before: Held | None = None


@dataclass(frozen=True, slots=True)
class Move:
    """A step that is not a change to a field."""

    op: str
    target: Spot | None = None
    value: str = ""
    can_repeat: bool = True


@dataclass(frozen=True, slots=True)
class Deed:
    """What one turn did, or would do: its settings, and then its moves."""

    settings: tuple[Setting, ...] = ()
    moves: tuple[Move, ...] = ()
    row: str = ""
    wording: tuple[str, ...] = ()  # of several clauses or a row's menu: the command, cut at its row's name
    is_made: bool = False  # it was seen to be carried out

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (*(one.field for one in self.settings), *(one.target for one in self.moves if one.target))


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    deed: Deed


@dataclass(frozen=True, slots=True)
class Asked:
    """An open question, and the deed that waits for its answer."""

    kind: Literal["which", "value", "yes", "consent"]
    deed: Deed
    field: Spot | None = None  # whose value is wanted
    choices: tuple[Choice, ...] = ()
    about: str = ""  # where the choices are too many to keep, the words that they all have
    is_secret: bool = False  # the answer should not be shown as it is typed


@dataclass(frozen=True, slots=True)
class Memory:
    last: Deed | None = None  # the request that a follow-up is about, with its revisions
    history: tuple[Deed, ...] = ()  # what "undo" goes back through, the latest last
    asked: Asked | None = None
    other: Deed | None = None  # of two choices, the one not taken
    again: str = ""  # the last command, where that is what "again" repeats: "one more"
    # What the turn was. After a `clause`, the next one is part of the same command.
    turn: Literal["command", "follow_up", "answer", "clause"] = "command"

    def to_dict(self) -> dict[str, Any]:
        written: dict[str, Any] = _written(self)
        return written


def _written(record: Any) -> Any:
    """Without what has its default, which is most of it."""
    if isinstance(record, tuple):
        return [_written(one) for one in record]
    if not is_dataclass(record):
        return record
    parts = ((field, getattr(record, field.name)) for field in fields(record))
    return {field.name: _written(part) for field, part in parts if part != field.default}
