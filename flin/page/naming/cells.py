"""What a table says of the fields in its cells."""

from flin.page.collections.listing import Place
from flin.page.dom.text import has_letters, has_words
from flin.page.dom.tree import Node
from flin.page.reader import Reader


def table_place(reader: Reader, field: Node) -> Place | None:
    """Its cell, if it is in a table whose rows repeat their fields."""
    place = reader.rows.place_of(field)
    return place if place and place.listing.kind == "table" and not place.listing.is_form else None


def bare_place(reader: Reader, toggle: Node) -> Place | None:
    """Its cell, if it has one to itself with no words that would tell it from those of other rows."""
    place = table_place(reader, toggle)
    if place is None or place.entry.node.count(reader.controls.fields) > 1:
        return None
    texts = {
        item.entries[place.index].text for item in place.listing.items[:2] if place.index < len(item.entries)
    }
    is_stock = len(place.listing.items) > 1 and texts == {place.entry.text}
    return place if is_stock or not has_words(place.entry.text) else None


def column_label(reader: Reader, field: Node) -> str:
    """The name of its column, unless the words in its cell label it."""
    place = table_place(reader, field)
    if place is None:
        header = reader.rows.header_over(field)  # a filter
        return header[1] if header else reader.rows.column_of_hidden(field)
    if place.entry.node.count(reader.controls.fields) > 1:
        return ""
    return "" if has_letters(reader.around.text_beside(field, levels=1)) else place.column
