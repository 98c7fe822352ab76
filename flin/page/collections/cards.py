"""Cards: boxes of one make, side by side, that no markup calls a list."""

from collections.abc import Collection, Iterator, Sequence

from flin.page.collections.columns import column_names, place_cells, read_rows
from flin.page.collections.layout import is_shown, lay_out_a_form, within_limit
from flin.page.collections.listing import Listing
from flin.page.collections.lists import read_items
from flin.page.dom.tree import CONTENT_REGIONS, Node
from flin.page.naming.surroundings import Surroundings

FEWEST_CARDS = 3  # two look-alikes are copies; more, equally in view, belong to the items of a list
_CARD_TAGS = frozenset({"div", "article", "section", "a", "figure", "form", "details", "fieldset", "label"})
_SAMPLE = 30  # elements from the top of a box, which show its make
_LARGEST_CARD = 600  # elements


def find_cards(around: Surroundings, known: Collection[Node]) -> Iterator[Listing]:
    """`known` are the rows of tables and lists."""
    siblings: dict[tuple[Node, str], list[Node]] = {}
    for node in around.document.shown:
        fits = 1 < node.last - node.position < _LARGEST_CARD and (node.tag in _CARD_TAGS or "-" in node.tag)
        if fits and node.parent and node not in known:
            siblings.setdefault((node.parent, node.tag), []).append(node)
    for (box, _), boxes in within_limit(
        {key: nodes for key, nodes in siblings.items() if len(nodes) > 1}
    ).items():
        if box not in known and box.region in CONTENT_REGIONS:
            rows = _of_one_make(around, [node for node in boxes if is_shown(node, box)])
            if rows and not lay_out_a_form(around, box, rows) and (found := _read(around, box, rows)):
                yield found


def cards(look_alikes: Sequence[Node]) -> list[Node]:
    """For each, the largest box that holds none of the others."""
    found = []
    for index, card in enumerate(look_alikes):
        neighbours = [*look_alikes[max(index - 1, 0) : index], *look_alikes[index + 1 : index + 2]]
        while card.parent and not any(map(card.parent.contains, neighbours)):
            card = card.parent
        found.append(card)
    return found


def _of_one_make(around: Surroundings, boxes: Sequence[Node]) -> list[Node]:
    """The most boxes that share a class, if they are alike inside."""
    by_class: dict[str, list[Node]] = {}
    for box in boxes:
        for name in dict.fromkeys(box.classes.split()[:8]) or [""]:
            by_class.setdefault(name, []).append(box)
    peers = max(by_class.values(), key=len, default=[])
    headings = around.controls.headings
    if len(peers) < 2 or any(h.tag == "h1" for h in peers[0].among(headings, most=2)):
        return []  # the bands of a page, the first with its title
    makes = [_make(around, peer) for peer in peers]
    usual = makes[len(makes) // 2]
    needed = 0.5 if len(peers) >= FEWEST_CARDS else 0.75
    alike = sum(len(make & usual) >= needed * len(make | usual) for make in makes)
    return peers if alike > max(len(peers) * 0.6, 1) else []


def _make(around: Surroundings, box: Node) -> set[tuple[str, str]]:
    inside = around.document.descendants(box, most=_SAMPLE)
    return {(node.tag, node.classes.partition(" ")[0]) for node in inside}


def _read(around: Surroundings, box: Node, rows: list[Node]) -> Listing | None:
    if header := _header(around, box, rows):
        body = place_cells({row: row.subnodes for row in rows if row is not header})
        columns = column_names(around, place_cells({header: header.subnodes}))
        items = read_rows(around, body, columns)
        return Listing(box, "table", items) if items else None
    items = read_items(around, rows)
    # Boxes with one piece of text each are the wrappers of a toolbar, or the lines of an address.
    controls = around.controls
    rich = sum(
        item.entries[0].text != item.name
        or item.node.count(controls.clickables) + item.node.count(controls.fields) > 1
        or any(image.tag == "img" for image in item.node.among(controls.images, most=2))
        or item.node.get("draggable") == "true"
        for item in items
    )
    is_named = len({item.name for item in items if item.name}) > 1
    return Listing(box, "cards", items) if is_named and rich * 2 > len(items) else None


def _header(around: Surroundings, box: Node, rows: Sequence[Node]) -> Node | None:
    """Boxes drawn as a table come after one that is classed as their head, and has as many parts."""
    width = len(rows[-1].subnodes)
    if width < 2 or any(len(row.subnodes) != width for row in rows):
        return None
    for node in (rows[0], around.previous(rows[0]), around.previous(box)):
        is_head = node and "head" in node.classes.lower() and node.classes != rows[-1].classes
        if node and is_head and len(node.subnodes) == width:
            return node
    return None
