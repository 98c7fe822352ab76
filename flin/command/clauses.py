"""Cuts a command at its joins."""

from collections.abc import Sequence

from flin.command.labels import JOIN, JOIN_BACK
from flin.command.tagging import Stretch
from flin.command.words import Span
from flin.values import plain

_EDGES = " ,;"


def clause_spans(text: str, found: Sequence[Stretch]) -> list[Span]:
    """In the order to do them."""
    spans: list[Span] = []
    start, place = 0, 0  # where the next clause begins, and where it goes among the others
    for join in [*(one for one in found if one.tag in {JOIN, JOIN_BACK}), None]:
        end, after = join.words.span if join else (len(text), len(text))
        number, comma, _ = text[end:after].partition(",")
        if comma and text[start:end].rstrip()[-1:].isalnum() and plain(number).strip().isdecimal():
            end += len(number)  # "press key one, ..." numbers no step
        if any(map(str.isalnum, clause := text[start:end])):
            spans.insert(place, (end - len(clause.lstrip(_EDGES)), start + len(clause.rstrip(_EDGES))))
            place = place if join and join.tag == JOIN_BACK else len(spans)
        start = after
    return spans
