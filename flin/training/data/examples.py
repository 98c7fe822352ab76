"""A labelled command, in the one form that every corpus and generator produces."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from flin.parsing.mentions.labels import Flaw, Submit
from flin.schema import Action

NOW = datetime(2027, 3, 10, 10)  # the moment at which our own commands are given


@dataclass(frozen=True, slots=True)
class LabelledMention:
    parameter: str | None  # None for a value that the action has no place for
    start: int
    end: int
    value: str | bool | None = None  # None for an open parameter, or for a value that isn't offered


@dataclass(frozen=True, slots=True)
class LabelledAnswer:
    action: int  # its place among the example's actions
    mentions: tuple[LabelledMention, ...] = ()


@dataclass(frozen=True, slots=True)
class Example:
    command: str
    actions: Sequence[Action]
    answers: tuple[LabelledAnswer, ...] = ()  # any one is right; with none, the page can't do it
    submit: Submit | None = None  # None where the source doesn't say
    flaw: Flaw = "none"
    site: str = ""  # whole sites are kept apart for validation
