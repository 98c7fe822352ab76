"""Puts a table's cells under their columns, and finds the column that names the rows."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from flin.english.pages import NAMING_COLUMN
from flin.page.collections.contents import first_words, joined, pieces_of
from flin.page.collections.listing import Entry, Item
from flin.page.dom.text import has_letters, has_words, tidy
from flin.page.dom.tree import Node
from flin.page.naming.surroundings import Surroundings

Grid: TypeAlias = dict[Node, dict[range, Node]]  # each row's cells, by the columns that they span

_CELL_ROLES = {"cell": "data", "gridcell": "data", "rowheader": "header", "columnheader": "header"}
_CELL_TAGS = {"td": "data", "th": "header"}
_WIDEST_SPAN = 100
_LONGEST_NAME = 60  # characters; a cell with more holds a title and a description


def cell_role(node: Node) -> str:
    """Either "data" or "header" for a cell; otherwise empty."""
    return _CELL_ROLES.get(node.role) or _CELL_TAGS.get(node.tag, "")


def place_cells(rows: Mapping[Node, Sequence[Node]]) -> Grid:
    grid: Grid = {}
    taken_until: dict[int, int] = {}  # by column, the row at which a cell from above ends
    for index, (row, cells) in enumerate(rows.items()):
        placed = grid[row] = {}
        column = 0
        for cell in cells:
            while taken_until.get(column, 0) > index and column < _WIDEST_SPAN:
                column += 1
            column = (cell.number("aria-colindex") or column + 1) - 1
            width = min(cell.number("colspan") or cell.number("aria-colspan") or 1, _WIDEST_SPAN)
            span = range(column, column + width)
            if height := cell.number("rowspan"):
                taken_until.update(dict.fromkeys(span, index + height))
            if cell.hider is not cell:
                placed[span] = cell
            column = span.stop
    return grid


def column_names(around: Surroundings, header: Grid) -> dict[int, str]:
    """The lowest heading of each column. Under a shared one, namesakes take that too: "2024 Sales"."""
    above: dict[int, list[str]] = {}
    for cells in header.values():
        for span, cell in cells.items():
            is_filter = cell.holds_any(around.controls.fields)
            name = tidy(first_words(cell)) if cell.subnodes and not is_filter else around.text(cell)
            name = name if has_words(name) else tidy(cell.get("aria-label") or cell.get("title"))
            for column in span:
                names = above.setdefault(column, [])
                if name and not (is_filter and names):
                    names.append(name)
    lowest = [names[-1] for names in above.values() if names]
    repeated = set(lowest) - {name for name in set(lowest[:_WIDEST_SPAN]) if lowest.count(name) == 1}
    return {
        column: " ".join(names[-2:] if names and names[-1] in repeated else names[-1:])
        for column, names in above.items()
    }


def read_rows(around: Surroundings, body: Grid, columns: Mapping[int, str]) -> list[Item]:
    controls = around.controls
    rows: dict[Node, dict[int, Entry]] = {}
    for row, cells in body.items():
        entries = {
            span.start: Entry(cell, columns.get(span.start, ""), joined(pieces_of(cell)))
            for span, cell in cells.items()
        }
        if any(entry.text for entry in entries.values()) or row.holds_any(controls.fields):
            rows[row] = entries
    by_column: dict[int, list[Entry]] = {}
    for entries in rows.values():
        for column, entry in entries.items():
            by_column.setdefault(column, []).append(entry)
    ranked = sorted(by_column, key=lambda column: _merit(around, by_column[column], len(rows)), reverse=True)
    rank = {column: place for place, column in enumerate(ranked)}
    return [
        Item(
            row,
            _name(around, [entries[c] for c in sorted(entries, key=rank.__getitem__)]),
            [*entries.values()],
        )
        for row, entries in rows.items()
    ]


def _merit(around: Surroundings, entries: Sequence[Entry], rows: int) -> tuple[bool, ...]:
    """How well a column names the rows. Of equals, the leftmost does."""
    first = entries[0]
    texts = {entry.text for entry in entries if has_words(entry.text)}
    buttons = first.node.among(around.controls.clickables, most=1)
    # The box that picks a row may stand in its header, with a label for screen readers.
    is_header = cell_role(first.node) == "header" and not first.node.holds_any(around.controls.fields)
    is_headed_so = bool(NAMING_COLUMN.search(first.column))
    return (
        len(texts) * 2 > rows or (is_headed_so and bool(texts)),
        any(map(has_letters, texts)),
        is_header,
        is_headed_so or first.node.holds_any(around.controls.links),
        not (buttons and buttons[0].tag in {"button", "input"}),
        len(texts) == rows,
    )


def _name(around: Surroundings, entries: Sequence[Entry]) -> str:
    return next(filter(None, (_name_in(around, entry) for entry in entries if has_words(entry.text))), "")


def _name_in(around: Surroundings, entry: Entry) -> str:
    if not entry.node.subnodes:
        return tidy(entry.text)
    controls = around.controls
    titles = entry.node.among(controls.headings, most=1) + entry.node.among(controls.links, most=2)
    title = next(filter(has_words, map(around.text, titles)), "")
    if title and entry.text.startswith(title):
        return title
    if entry.node.count(controls.links) > 2:  # a card, set in a cell
        return title if entry.node.holds_any(controls.headings) else ""
    return tidy(entry.text if len(entry.text) <= _LONGEST_NAME else first_words(entry.node))
