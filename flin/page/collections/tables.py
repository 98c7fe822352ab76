"""Tables and grids, native and ARIA."""

from collections.abc import Iterator, Sequence

from flin.page.collections.columns import Grid, cell_role, column_names, place_cells, read_rows
from flin.page.collections.layout import is_shown, lay_out_a_form
from flin.page.collections.listing import Listing
from flin.page.dom.tree import Node, between
from flin.page.naming.surroundings import Surroundings

_TABLE_ROLES = frozenset({"table", "grid", "treegrid"})
_NO_ROLE = frozenset({"presentation", "none"})
_FURTHEST_HEADER = 20  # elements between a table and the one that holds its header


def find_tables(around: Surroundings) -> Iterator[Listing]:
    tables = _cells_by_table(around.document.shown)
    boxes = sorted(tables, key=lambda table: table.position)
    spare: tuple[Node, Grid] | None = None  # a header with no rows, which stays put while the next scrolls
    for table in boxes:
        grid = place_cells({row: cells for row, cells in tables[table].items() if is_shown(row, table)})
        header = {row: cells for i, (row, cells) in enumerate(grid.items()) if _is_header(row, cells, i)}
        if not header and spare and 0 < table.position - spare[0].last <= _FURTHEST_HEADER:
            header = spare[1]
        columns = column_names(around, header)
        body = {
            row: cells for row, cells in grid.items() if row not in header and _is_data(row, cells, columns)
        }
        spare = None if body else (table, header)
        is_data = len(columns) > 1 or table.get("role") in _TABLE_ROLES
        asks = lay_out_a_form(around, table, list(body))
        if not is_data and (asks or len(body) < 2 or between(boxes, table.position + 1, table.last + 1, 1)):
            continue
        if items := read_rows(around, _in_stated_order(body), columns):
            one_each = all(row.count(around.controls.fields) < 2 for row in body)
            yield Listing(table, "table", items, is_form=asks and one_each and len(body) > 1)


def _is_table(node: Node) -> bool:
    return node.get("role") in _TABLE_ROLES or (node.tag == "table" and node.get("role") not in _NO_ROLE)


def _cells_by_table(nodes: Sequence[Node]) -> dict[Node, dict[Node, list[Node]]]:
    tables: dict[Node, dict[Node, list[Node]]] = {}
    for node in nodes:
        if node.tag == "tr" or ("role" in node.attrs and node.get("role") == "row"):
            table = node.closest(lambda a: _is_table(a) or cell_role(a) != "")
            if table and _is_table(table):
                tables.setdefault(table, {})[node] = _cells(node)
    return tables


def _cells(row: Node) -> list[Node]:
    """Cells can lie in a wrapper or two. A row that marks none has its children for cells."""
    nodes = row.subnodes
    for _ in range(2):
        nodes = [inner for node in nodes for inner in ([node] if cell_role(node) else node.subnodes)]
    return list(filter(cell_role, nodes)) or row.subnodes


def _is_header(row: Node, cells: dict[range, Node], index: int) -> bool:
    if row.parent and row.parent.tag == "thead":
        return True
    filled = [cell for cell in cells.values() if cell.subnodes or cell.own_text]
    if any(cell.get("role") == "columnheader" for cell in filled):
        return True
    if len(filled) < 2:
        return False
    # Old pages head a table with cells in bold.
    return all(cell_role(cell) == "header" or (index == 0 and _is_bold(cell)) for cell in filled)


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
