"""Lists, native and ARIA."""

from collections.abc import Iterator, Sequence

from flin.page.collections.contents import first_words, joined, pieces_of
from flin.page.collections.layout import is_shown, lay_out_a_form, within_limit
from flin.page.collections.listing import Entry, Item, Listing
from flin.page.collections.titles import possible_titles, telling_titles
from flin.page.dom.text import has_words, tidy
from flin.page.dom.tree import CONTENT_REGIONS, Node
from flin.page.naming.surroundings import Surroundings

_LIST_TAGS = frozenset({"ul", "ol", "menu"})
_LIST_OF = {"listitem": "list", "option": "listbox", "treeitem": "tree", "article": "feed"}


def find_lists(around: Surroundings) -> Iterator[Listing]:
    for box, rows in within_limit(_items_by_list(around.document.shown, around.controls.links)).items():
        rows = [row for row in rows if is_shown(row, box)]
        if len(rows) < (1 if box.region == "main" else 2) or lay_out_a_form(around, box, rows, toggles=False):
            continue
        if items := read_items(around, rows):
            titled = all(item.node.holds_any(around.controls.headings) for item in items)
            yield Listing(box, "cards" if titled else "list", items)


def read_items(around: Surroundings, rows: Sequence[Node]) -> list[Item]:
    """Rows that have no columns, without the empty ones that only divide the others."""
    controls = around.controls
    if rows and rows[0].region not in CONTENT_REGIONS:  # most rows are in menus, and are only their captions
        names = ((row, tidy(first_words(row))) for row in rows)
        return [
            Item(row, name, [Entry(row, "", name)])
            for row, name in names
            if name or row.holds_any(controls.clickables)
        ]
    filled = {
        row: pieces
        for row in rows
        if any(map(has_words, pieces := pieces_of(row)))
        or row.holds_any(controls.clickables)
        or row.holds_any(controls.fields)
    }
    titles = telling_titles([_titles(around, row, pieces, len(filled)) for row, pieces in filled.items()])
    return [
        Item(row, title or tidy(next(filter(has_words, pieces), "")), [Entry(row, "", joined(pieces))])
        for (row, pieces), title in zip(filled.items(), titles, strict=True)
    ]


def _titles(around: Surroundings, row: Node, pieces: list[str], count: int) -> list[str]:
    """None where its first words are its name. A lone row has no others to show which links are stock."""
    if len(pieces) < 2 or _heads_a_list(row):
        return []
    return (
        possible_titles(around, row, pieces) if count > 1 or row.holds_any(around.controls.headings) else []
    )


def _heads_a_list(row: Node) -> bool:
    """As the item of a menu or a tree does."""
    return row.role == "treeitem" or (row.tag == "li" and any(n.tag in _LIST_TAGS for n in row.subnodes[:3]))


def _items_by_list(nodes: Sequence[Node], links: Sequence[Node]) -> dict[Node, list[Node]]:
    lists: dict[Node, list[Node]] = {}
    for node in nodes:
        if node.role and (role := _LIST_OF.get(node.role)):
            box = node.closest(lambda a: a.role == role or (role == "list" and a.tag in _LIST_TAGS))
        elif node.tag == "li" and node.role not in {"separator", "row"}:
            box = node.parent if node.parent and node.parent.role not in {"tree", "listbox"} else None
        elif node.tag == "dt" and node.holds_any(links):  # as search results often are
            box = node.parent
        else:
            continue
        if box:
            lists.setdefault(box, []).append(node)
    return lists
