"""A command under construction, which keeps track of where its mentions are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from flin.training.data.examples import LabelledMention

Label: TypeAlias = tuple[str | None, str | bool | None]  # a parameter and its value


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    labels: tuple[Label, ...] = ()


Draft: TypeAlias = list[Piece]


def fill(template: str, **slots: Draft | str) -> Draft:
    """Puts text or drafts in place of a template's `{names}`."""
    first, *rest = template.split("{")
    draft = [Piece(first)]
    for part in rest:
        name, _, after = part.partition("}")
        slot = slots[name]
        draft += [*([Piece(slot)] if isinstance(slot, str) else slot), Piece(after)]
    return draft


def join(drafts: Sequence[Draft], separator: str, last: str | None = None) -> Draft:
    joined = list(drafts[0])
    for number, draft in enumerate(drafts[1:], 2):
        joined += [Piece(last if last and number == len(drafts) else separator), *draft]
    return joined


def render(draft: Iterable[Piece]) -> tuple[str, tuple[LabelledMention, ...]]:
    command, mentions = "", []
    for piece in draft:
        start, command = len(command), command + piece.text
        mentions += [
            LabelledMention(parameter, start, len(command), value) for parameter, value in piece.labels
        ]
    return command, tuple(mentions)


def cut(command: str, mentions: Sequence[LabelledMention]) -> Draft | None:
    """The reverse of `render`; None if mentions overlap in part."""
    draft, reached = [], 0
    for start, end in sorted({(mention.start, mention.end) for mention in mentions}):
        if start < reached:
            return None
        labels = tuple((m.parameter, m.value) for m in mentions if m.start == start)
        draft += [Piece(command[reached:start]), Piece(command[start:end], labels)]
        reached = end
    return [*draft, Piece(command[reached:])]
