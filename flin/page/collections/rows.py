"""A page's collections, worked out once, and the row and column of anything in them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice

from flin.page.collections.cards import cards, find_cards
from flin.page.collections.listing import Place
from flin.page.collections.lists import find_lists
from flin.page.collections.tables import find_tables
from flin.page.collections.titles import possible_titles, telling_titles
from flin.page.dom.tree import CONTENT_REGIONS, Node
from flin.page.naming.surroundings import Surroundings

_LEVELS = 16  # how far up the tree a row can be from what it holds


class Rows:
    def __init__(self, around: Surroundings):
        self._around = around
        listings = [*find_tables(around), *find_lists(around)]
        listings += find_cards(around, {item.node for listing in listings for item in listing.items})
        self.listings = sorted(
            (one for one in listings if one.items), key=lambda one: one.items[0].node.position
        )
        self._header = {cell: column for one in listings for cell, column in one.header.items()}
        self._hidden = {cell: column for one in listings for cell, column in one.hidden.items()}
        self._places = {
            entry.node: Place(listing, item, index)
            for listing in self.listings
            if listing.node.region in CONTENT_REGIONS or listing.kind == "table"
            for item in listing.items
            for index, entry in enumerate(item.entries)
        }
        # By position, since every link asks. The inner paints over the outer, and a table over the rest.
        self._place_at: list[Place | None] = [None] * len(around.document.elements)
        for node, place in sorted(self._places.items(), key=_painting_order):
            self._place_at[node.position : node.last + 1] = [place] * (node.last + 1 - node.position)

    def place_of(self, node: Node) -> Place | None:
        """Its cell in a table, or else the nearest item that holds it."""
        return self._place_at[node.position]

    def header_over(self, node: Node) -> tuple[Node, str] | None:
        """The cell of a table's header that holds it, and that cell's column."""
        return _cell_over(node, self._header) if self._header else None

    def column_of_hidden(self, node: Node) -> str:
        found = _cell_over(node, self._hidden)
        return found[1] if found else ""

    def name_of(self, node: Node) -> str:
        place = self.place_of(node)
        return place.item.name if place else ""

    def titles(self, look_alikes: Sequence[Node]) -> list[str]:
        """For each of `look_alikes`, in document order, the name of its row or else a title from its box."""
        around = self._around
        boxes = cards(look_alikes)
        places = [self._telling_place(node, box) for node, box in zip(look_alikes, boxes, strict=True)]
        per_row = Counter(place.item.node for place in places if place)
        names = [
            f"{place.item.name} {place.column if per_row[place.item.node] > 1 else ''}".strip()
            if place and place.item.name not in {"", around.text(node)}
            else ""
            for node, place in zip(look_alikes, places, strict=True)
        ]
        if all(names) and len(set(names)) == len(names):
            return names
        possible = []
        for node, box, name in zip(look_alikes, boxes, names, strict=True):
            text = around.text_beside(node) if box is node else around.text(box)
            titles = [name, *possible_titles(around, box, [text], without=node)]
            possible.append(list(dict.fromkeys(filter(None, titles))))
        return telling_titles(possible)

    def _telling_place(self, node: Node, box: Node) -> Place | None:
        """The largest row that holds none of its look-alikes, unless a column tells those apart."""
        if self.place_of(node) is None:
            return None
        places = [self._places[one] for one in islice(node.lineage(), _LEVELS) if one in self._places]
        within = [place for place in places if box.contains(place.item.node)]
        rows = [place for place in within if place.listing.kind == "table"] or within[::-1]
        return next(
            iter(rows or [place for place in places if place.column and box.contains(place.entry.node)]), None
        )


def _painting_order(placed: tuple[Node, Place]) -> tuple[bool, int]:
    return placed[1].listing.kind == "table", placed[0].position


def _cell_over(node: Node, columns: Mapping[Node, str]) -> tuple[Node, str] | None:
    cells = islice(node.lineage(), _LEVELS)
    return next(((cell, columns[cell]) for cell in cells if cell in columns), None)
