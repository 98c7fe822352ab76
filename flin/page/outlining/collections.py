"""Turns the tables, lists and cards that were found into records."""

import re
from itertools import islice

from flin.outline import Cell, Collection, Row
from flin.page.collections.listing import Item, Listing
from flin.page.dom.visibility import Obscurity
from flin.page.naming.accname import given_name
from flin.page.reader import Reader
from flin.schema import Region

_NAVIGATION_ROLES = frozenset({"menu", "menubar", "tablist", "toolbar"})
_NAVIGATION_MARKUP = re.compile(
    r"(?<![a-z])(?:nav(?:bar|igation)?|breadcrumbs?|pagination|pager|tabs)\b", re.I
)


def read_collections(reader: Reader) -> tuple[Collection, ...]:
    return tuple(
        Collection(
            listing.kind,
            given_name(reader.document, listing.node) or reader.around.heading_over(listing.items[0].node),
            tuple([_row(reader, item) for item in listing.items]),
            _region(reader, listing),
        )
        for listing in reader.rows.listings
        if reader.obscurity(listing.node) < Obscurity.PROBABLY_HIDDEN
    )


def _row(reader: Reader, item: Item) -> Row:
    cells = tuple([Cell(entry.column, entry.text, entry.node.positions) for entry in item.entries])
    return Row(reader.target(item.node), item.node.positions, item.name, cells)


def _region(reader: Reader, listing: Listing) -> Region:
    """Much navigation is in no <nav>: tabs, breadcrumbs, page numbers, the links of a sidebar."""
    box = listing.node
    if box.region != "main":
        return box.region
    if listing.kind != "list":
        return "main"
    markup = " ".join(f"{node.classes} {node.id}" for node in islice(box.lineage(), 2))
    if box.role in _NAVIGATION_ROLES or _NAVIGATION_MARKUP.search(markup):
        return "nav"
    only_links = all(
        item.name == item.entries[0].text and item.node.holds_any(reader.controls.links)
        for item in listing.items
    )
    is_aside = only_links and box.closest(lambda node: node.tag == "aside" or "sidebar" in node.id)
    return "nav" if is_aside else "main"
