"""Tables and grids, native and ARIA."""

import re
from collections.abc import Iterator, Sequence

from flin.page.collections.columns import Grid, cell_role, column_names, place_cells, read_rows
from flin.page.collections.layout import is_shown, lay_out_a_form, within_limit
from flin.page.collections.listing import Listing
from flin.page.dom.tree import Node, between, position_of
from flin.page.naming.surroundings import Surroundings

_TABLE_ROLES = frozenset({"table", "grid", "treegrid"})
_NO_ROLE = frozenset({"presentation", "none"})
_AMOUNT = re.compile(r"[$€£¥] ?[\d.,]+|\d+[.,]\d\d ?\W?")
_MOST_CELLS = 200  # in a row
_FURTHEST_HEADER = 20  # elements between a table and the one that holds its header


def find_tables(around: Surroundings) -> Iterator[Listing]:
    tables = within_limit(_cells_by_table(around.document.elements))
    boxes = sorted(tables, key=position_of)
    spare: tuple[Node, Grid] | None = None  # a header with no rows, which stays put while the next scrolls
    for table in boxes:
        grid = place_cells({row: cells for row, cells in tables[table].items() if is_shown(row, table)})
        header = _header(around, grid)
        if not header and spare and 0 < table.position - spare[0].last <= _FURTHEST_HEADER:
            header = spare[1]
        columns = column_names(around, header)
        body = {r: cells for r, cells in grid.items() if r not in header and _is_data(r, cells, columns)}
        spare = None if body else (table, header)
        is_form = lay_out_a_form(around, table, list(body))
        is_layout = is_form or len(body) < 2 or between(boxes, table.position + 1, table.last + 1, most=1)
        if len(columns) > 1 or table.role in _TABLE_ROLES or not is_layout:
            hidden = place_cells({row: cells for row, cells in tables[table].items() if row not in grid})
            yield Listing(
                table,
                "table",
                read_rows(around, _in_stated_order(body), columns),
                is_form=is_form
                and len(body) > 1
                and all(_asks_one_thing(around, r, c) for r, c in body.items()),
                header=_columns_by_cell(header, columns),
                hidden=_columns_by_cell(hidden, columns),
            )


def _asks_one_thing(around: Surroundings, row: Node, cells: dict[range, Node]) -> bool:
    """A label, then a field. A box that comes first picks its row."""
    fields = around.controls.fields
    return row.count(fields) < 2 and not next(iter(cells.values())).holds_any(fields)


def _columns_by_cell(grid: Grid, columns: dict[int, str]) -> dict[Node, str]:
    return {cell: columns.get(span.start, "") for cells in grid.values() for span, cell in cells.items()}


def _is_table(node: Node) -> bool:
    return node.role in _TABLE_ROLES or (node.tag == "table" and node.role not in _NO_ROLE)


def _cells_by_table(nodes: Sequence[Node]) -> dict[Node, dict[Node, list[Node]]]:
    tables: dict[Node, dict[Node, list[Node]]] = {}
    for node in nodes:
        if node.tag == "tr" or (node.role == "row"):
            table = node.closest(lambda a: _is_table(a) or cell_role(a) != "")
            if table and _is_table(table) and not node.unrendered:
                tables.setdefault(table, {})[node] = _cells(node)
    return tables


def _cells(row: Node) -> list[Node]:
    """Cells can lie in a wrapper or two. A row that marks none has its children for cells."""
    nodes = row.subnodes
    for _ in range(2):
        nodes = [inner for node in nodes for inner in ([node] if cell_role(node) else node.subnodes)]
    return (list(filter(cell_role, nodes)) or row.subnodes)[:_MOST_CELLS]


def _header(around: Surroundings, grid: Grid) -> Grid:
    header: Grid = {}
    has_begun = False
    for row, cells in grid.items():
        filled = [cell for cell in cells.values() if cell.subnodes or cell.own_text]
        is_marked = (row.parent and row.parent.tag == "thead") or any(
            cell.role == "columnheader" for cell in filled
        )
        goes_on = (
            bool(header and filled) and not has_begun and next(iter(cells)).start > 0
        )  # beside a rowspan
        if is_marked or ((len(filled) > 1 or goes_on) and _look_like_headings(around, filled, has_begun)):
            header[row] = cells
        else:
            has_begun = has_begun or len(filled) > 1
    return header


def _look_like_headings(around: Surroundings, cells: Sequence[Node], has_begun: bool) -> bool:
    """Old pages head a table with cells in bold. Totals are set in <th> too, but hold an amount."""
    is_set_apart = all(cell_role(cell) == "header" or (not has_begun and _is_bold(cell)) for cell in cells)
    return is_set_apart and not any(_AMOUNT.fullmatch(around.text(cell)) for cell in cells)


def _is_bold(cell: Node) -> bool:
    return not cell.own_text and [node.tag for node in cell.subnodes] in (["b"], ["strong"])


def _is_data(row: Node, cells: dict[range, Node], columns: dict[int, str]) -> bool:
    """Not the totals, nor one cell across the table: a group's title, a row's details or "No data"."""
    spans_all = len(cells) == 1 and len(next(iter(cells))) > 1 and len(columns) != 1
    return bool(cells) and not spans_all and not (row.parent and row.parent.tag == "tfoot")


def _in_stated_order(body: Grid) -> Grid:
    """A grid that draws only what is in view reuses its rows, and splits them where columns are pinned."""
    if not all(row.number("aria-rowindex") for row in body):
        return body
    parts: dict[int, list[Node]] = {}
    for row in body:
        parts.setdefault(row.number("aria-rowindex"), []).append(row)
    return {
        max(rows, key=lambda row: len(body[row])): {k: v for row in rows for k, v in body[row].items()}
        for _, rows in sorted(parts.items())
    }
