"""Tells the rows of a collection from boxes that only lay a page or a form out."""

import re
from collections.abc import Hashable, Mapping, Sequence, Sized
from typing import TypeVar

from flin.limits import MAX_CONTROLS
from flin.page.dom.controls import toggle_kind
from flin.page.dom.tree import Node
from flin.page.dom.visibility import Obscurity, own_obscurity
from flin.page.naming.surroundings import Surroundings

_Box = TypeVar("_Box")
_Rows = TypeVar("_Rows", bound=Sized)
_ROW_KEY = re.compile(r"\d+|(?<=\[)[^\]]*(?=\]\[)")  # form-0-price, cart[a1f][qty]


def within_limit(found: Mapping[_Box, _Rows]) -> dict[_Box, _Rows]:
    """Those whose rows fit. A collection is left out whole, so that its last row is never the wrong one."""
    kept, room = {}, MAX_CONTROLS
    for box, rows in found.items():
        if len(rows) <= room:
            kept[box] = rows
            room -= len(rows)
    return kept


def is_shown(row: Node, box: Node) -> bool:
    """Whether a row shows when the box that holds it does."""
    return row.hider is box.hider and own_obscurity(row) < Obscurity.PROBABLY_HIDDEN


def lay_out_a_form(around: Surroundings, box: Node, rows: Sequence[Node], *, toggles: bool = True) -> bool:
    """A form asks something else in each row. A collection repeats its fields, or its buttons."""
    controls = around.controls
    if not box.holds_any(controls.fields):
        return False
    pairs = ((row, field) for row in rows for field in row.among(controls.fields, most=1))
    firsts = [field for row, field in pairs if not _selects(around, row, field)]
    asked = [_question(field) for field in firsts if toggles or not toggle_kind(field)]
    if len(asked) * 2 < len(rows) or (len(set(asked)) == 1 and len(asked) > 1):
        return False
    buttons = [row.among(controls.clickables) for row in rows]
    return not all(buttons) or len({around.text(own[-1]) for own in buttons}) * 2 > max(len(rows), 2)


def _selects(around: Surroundings, row: Node, field: Node) -> bool:
    """A row's own checkbox is named after the row's link: "Select Emma"."""
    label = field.get("aria-label") if toggle_kind(field) == "checkbox" else ""
    links = row.among(around.controls.links, most=2) if label else []
    return any((text := around.text(link)) and text in label for link in links)


def _question(field: Node) -> Hashable:
    return _ROW_KEY.sub("", field.get("name")) or field.get("aria-label") or field.get("placeholder") or field
