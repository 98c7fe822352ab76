"""Sorting a table by a column, and filtering it by one."""

import re

from flin.english import operating, pointing
from flin.english.sorting import AROUND_AN_ORDER
from flin.outline import Element
from flin.parsing.narrowing.names import name_of, stems_of
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.widgets.wording import buttons, fields, given, pressed, said_in, words_around
from flin.results import Ordering, Result, Step
from flin.values import direction_in

_OF_A_TABLE = frozenset({*pointing.COLLECTIONS, *pointing.COLUMNS, *pointing.ITEMS, *operating.ON_A_HEADER})


def sort(clause: Clause) -> Result | None:
    text = clause.intent.text
    if said_in(text).isdisjoint(operating.SORTING) or not (column := _column_named(clause, text)):
        return None
    own = stems_of(column)
    headers = [
        e for e in buttons(clause) if any(own <= stems_of(n) <= own | operating.IN_A_SORT for n in e.names)
    ]
    direction, rest = direction_in(" ".join(word for word in name_of(text) if stems_of(word).isdisjoint(own)))
    known = _OF_A_TABLE | operating.SORTING | stems_of(*AROUND_AN_ORDER) | _table_words(clause)
    if (
        not headers
        or len({e.action for e in headers}) > 2
        or not said_in(rest) <= known | words_around(clause, headers[0])
    ):
        return None
    if (
        any("sort" in name_of(parameter.name) for _, parameter in fields(clause))
        and clause.guess().status == "ok"
    ):
        return None  # the page has a menu of orders
    return pressed(clause, headers[0], Ordering(direction) if direction else None)


def narrow(clause: Clause) -> Result | None:
    text = clause.intent.text
    if "filter" not in said_in(text) or not (joint := _last_joint(clause, text)):
        return None
    before, value = text[: joint.start()], text[joint.end() :].strip(" .\"'“”‘’")
    own = stems_of(column := _column_named(clause, before))
    known = own | _OF_A_TABLE | operating.FILTERING | _table_words(clause)
    found = _filters(clause, own) if column else _search_boxes(clause)
    if len(found) != 1 or not value or not said_in(before) <= known | words_around(clause, found[0]):
        return None
    if not column and (clause.guess().status == "ok" or len(name_of(value)) > 2):
        return None  # the words may be for other fields
    if not (field := clause.field_of(found[0])):
        return clause.done([Step("fill", found[0].target.selector, value)], found[0])
    labels = [label for label in field[1].values if name_of(label) == name_of(value)]
    return given(clause, found[0], labels[0] if labels else value) if labels or field[1].is_open else None


def _last_joint(clause: Clause, text: str) -> re.Match[str] | None:
    """In "filter by role to Admin", the one after the column."""
    joints = list(operating.BEFORE_A_FILTER.finditer(text))
    return next(
        (one for one in joints if _column_named(clause, text[: one.start()])), next(iter(joints), None)
    )


def _filters(clause: Clause, column: frozenset[str]) -> list[Element]:
    """A field or an icon over the table's rows, with no button to press after it."""
    tables = [one for one in clause.index.content if column in map(stems_of, one.columns)]
    first_row = min(one.rows[0].positions.start for one in tables)
    allowed = column | operating.FILTERING | operating.ON_A_HEADER | pointing.COLUMNS
    icons = [e for e in buttons(clause) if "filter" in stems_of(*e.names)]
    boxes = [e for e, _ in fields(clause) if not clause.index.actions[e.action].target]
    for kind in (boxes, icons):
        named = [e for e in kind if any(column <= stems_of(name) <= allowed for name in e.names)]
        if above := [element for element in named if element.target.position < first_row]:
            return above
    return []


def _search_boxes(clause: Clause) -> list[Element]:
    boxes = [(e, p) for e, p in fields(clause) if p.is_open and clause.index.content]
    return [e for e, p in boxes if p.widget == "search" or name_of(p.name)[:1] in {("search",), ("filter",)}]


def _column_named(clause: Clause, text: str) -> str:
    """The longest, since "Last name" holds "Name"."""
    said = stems_of(text)
    columns = {stems_of(column): column for one in clause.index.content for column in one.columns}
    named = [own for own in columns if own and own <= said]
    longest = [own for own in named if not any(own < other for other in named)]
    return columns[longest[0]] if len(longest) == 1 else ""


def _table_words(clause: Clause) -> frozenset[str]:
    return stems_of(*(collection.name for collection in clause.index.content))
