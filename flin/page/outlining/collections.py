"""Turns the tables, lists and cards that were found into records."""

import re
from itertools import islice

from flin.outline import Cell, Collection, Row, RowGesture
from flin.page.collections.listing import Item, Listing
from flin.page.dom.tree import CONTENT_REGIONS, Node
from flin.page.dom.visibility import Obscurity
from flin.page.naming.accname import given_name
from flin.page.reader import Reader
from flin.schema import Region

_LISTENING_LEVELS = 4
_NAVIGATION_ROLES = frozenset({"menu", "menubar", "tablist", "toolbar"})
_NAVIGATION_MARKUP = re.compile(
    r"(?<![a-z])(?:nav(?:bar|igation)?|breadcrumbs?|pagination|pager|tabs)\b", re.I
)


def read_collections(reader: Reader) -> tuple[Collection, ...]:
    return tuple(
        Collection(
            listing.kind,
            given_name(reader.document, listing.node) or reader.around.heading_over(listing.items[0].node),
            _rows(reader, listing),
            _region(reader, listing),
        )
        for listing in reader.rows.listings
        if reader.obscurity(listing.node) < Obscurity.PROBABLY_HIDDEN
    )


def _rows(reader: Reader, listing: Listing) -> tuple[Row, ...]:
    gesture = _gesture(listing.items[-1].node) if listing.node.region in CONTENT_REGIONS else ""
    return tuple([_row(reader, item, gesture) for item in listing.items])


def _row(reader: Reader, item: Item, gesture: RowGesture) -> Row:
    cells = tuple([Cell(entry.column, entry.text, entry.node.positions) for entry in item.entries])
    return Row(reader.target(item.node), item.node.positions, item.name, cells, gesture)


def _gesture(row: Node) -> RowGesture:
    """Where a double click does something, a click only selects. A list may listen for all its rows."""
    if any("ondblclick" in node.attrs for node in islice(row.lineage(), _LISTENING_LEVELS)):
        return "double_click"
    is_marked = "onclick" in row.attrs or "data-href" in row.attrs or "clickable" in row.classes
    return "click" if is_marked or row.role in {"button", "link", "option", "treeitem"} else ""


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
    place = reader.rows.place_of(box)
    if place and place.listing.kind != "list" and all(_is_a_control(reader, item) for item in listing.items):
        return "nav"  # a row's own buttons
    only_links = all(
        _is_a_control(reader, item) and item.node.holds_any(reader.controls.links) for item in listing.items
    )
    is_aside = only_links and box.closest(lambda node: node.tag == "aside" or "sidebar" in node.id)
    return "nav" if is_aside else "main"


def _is_a_control(reader: Reader, item: Item) -> bool:
    return item.name == item.entries[0].text and item.node.holds_any(reader.controls.clickables)
