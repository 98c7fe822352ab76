"""What a control is about: its column, its row, its card, its menu or its heading."""

import re

from flin.page.dom.controls import sorts
from flin.page.dom.tree import Node
from flin.page.naming.cells import table_place
from flin.page.reader import Reader

_SORT_ADDRESS = re.compile(r"sort|order|=(?:asc|desc)\b", re.I)
_LARGEST_ITEM = 20  # elements; in a larger one, a heading says more about a button


def context_of(reader: Reader, element: Node, card_title: str) -> str:
    around = reader.around
    if header := reader.rows.header_over(element):
        cell, column = header
        if column and column not in reader.captions.of(element):
            return column
        if sorts(cell) or _SORT_ADDRESS.search(element.link):
            return "Sort by"
    if element.region == "main":
        return (
            card_title
            or _row_name(reader, element)
            or around.menu_over(element)
            or around.heading_over(element)
        )
    return (
        _row_name(reader, element) or around.menu_over(element) or around.heading_over(element) or card_title
    )


def _row_name(reader: Reader, element: Node) -> str:
    """A link in a list or on a card names itself. A button, or anything in a table, is about its row."""
    place = reader.rows.place_of(element)
    if place is None or len(place.item.name) < 3:  # the days of a calendar
        return ""
    row = place.item.node
    if place.listing.kind != "table" and (element.link or row.last - row.position > _LARGEST_ITEM):
        return ""
    return "" if place.item.name.lower() in reader.captions.of(element).lower() else place.item.name


def section_of(reader: Reader, element: Node, label: str) -> str:
    """The label that a row of boxes shares ("Date of birth"), or else the heading above."""
    around = reader.around
    if row := table_row_name(reader, element):
        return row
    shared = "" if around.text_beside(element) else around.text_beside(element, past_fields=True)
    section = shared or around.heading_over(element)
    return "" if section == label else section


def table_row_name(reader: Reader, element: Node) -> str:
    place = table_place(reader, element)
    return place.item.name if place else ""
