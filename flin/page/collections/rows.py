"""A page's collections, worked out once, and the row and column of anything in them."""

from collections.abc import Sequence
from itertools import islice

from flin.page.collections.cards import cards, find_cards
from flin.page.collections.listing import Item
from flin.page.collections.lists import find_lists
from flin.page.collections.tables import find_tables
from flin.page.collections.titles import possible_titles, telling_titles
from flin.page.dom.tree import Node
from flin.page.naming.surroundings import Surroundings

_LEVELS = 16  # how far up the tree a row can be from what it holds


class Rows:
    def __init__(self, around: Surroundings):
        self._around = around
        listings = [*find_tables(around), *find_lists(around)]
        listings += find_cards(around, {item.node for listing in listings for item in listing.items})
        self.listings = sorted(listings, key=lambda listing: listing.items[0].node.position)
        self._items = {item.node: item for listing in self.listings for item in listing.items}

    def titles(self, look_alikes: Sequence[Node]) -> list[str]:
        """For each of `look_alikes`, in document order, the name of its row or else a title from its box."""
        around = self._around
        possible = []
        for node, box in zip(look_alikes, cards(look_alikes), strict=True):
            item = self._outermost(node, box)
            if item and item.name and item.name != around.text(node):
                possible.append([item.name])
            else:
                text = around.text_beside(node) if box is node else around.text(box)
                possible.append(possible_titles(around, box, [text], without=node))
        return telling_titles(possible)

    def _outermost(self, node: Node, box: Node) -> Item | None:
        """The row that is `box` or lies just inside it."""
        lineage = islice(node.lineage(), min(node.depth - box.depth + 1, _LEVELS))
        items = [self._items[ancestor] for ancestor in lineage if ancestor in self._items]
        return items[-1] if items else None
