"""What a person would call a field: its label if it has one, and otherwise the best stand-in."""

import re

from flin.page.collections.listing import Place
from flin.page.dom.controls import toggle_kind
from flin.page.dom.text import attribute_words, has_letters, has_words, is_message, tidy
from flin.page.dom.tree import Node
from flin.page.naming.accname import labels_of, readable_name
from flin.page.reader import Reader

LONGEST_LABEL = 60  # longer text near a field explains it rather than names it
_PROMPTS = ("placeholder", "aria-placeholder", "data-placeholder", "title")
_EXAMPLE = re.compile(
    r"\S@\S|^(?:e\.?g\b|ex[.:]|https?:|www\.)|\d{1,4}([/.-])\d{1,2}\1\d{2,4}|\b[dmy]{1,4} ?\W ?[dmy]{2,4}\b"
    r"|^[\W\dx]*$",
    re.I,
)


def key_of(element: Node) -> str:
    return attribute_words(element.get("name") or element.get("id"), element.get("autocomplete"))


def own_label(reader: Reader, element: Node) -> str:
    """The name that the markup ties to a control. A <label> goes before ARIA: it is what people see."""
    if element not in reader.own_labels:
        reader.own_labels[element] = _read_own_label(reader, element)
    return reader.own_labels[element]


def _read_own_label(reader: Reader, element: Node) -> str:
    labels = (label for label in labels_of(reader.document, element)[:4] if not is_message(label))
    # Only the first: a second is usually a hint, or the next field's label with the wrong `for`.
    texts = (readable_name(reader.document, label, without=element) for label in labels)
    label = next(filter(has_words, texts), "")
    has_aria = "aria-label" in element.attrs or "aria-labelledby" in element.attrs
    if has_letters(label) or not (has_aria or element.tag not in {"input", "select", "textarea"}):
        return label
    return readable_name(reader.document, element) or label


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
    if place is None or place.entry.node.count(reader.controls.fields) > 1:
        return ""
    return "" if has_letters(reader.around.text_beside(field, levels=1)) else place.column


def _row_toggle_label(reader: Reader, element: Node, place: Place) -> str:
    """The same for every row: "Select", where the first is labelled "Select Emma"."""
    own = own_label(reader, element) or place.entry.text or _title(element)
    is_per_row = bool(place.item.name) and place.item.name in own
    return place.column or (own if own and not is_per_row else "Select")


def _title(element: Node) -> str:
    return title if has_letters(title := tidy(element.get("title"))) else ""


def toggle_label(reader: Reader, element: Node, *, text_first: bool = False) -> str:
    around = reader.around
    if toggle_kind(element) == "checkbox" and (place := bare_place(reader, element)):
        return _row_toggle_label(reader, element, place)
    return (
        own_label(reader, element)
        or _title(element)
        or around.text_around(element)
        or around.text_beside(element, after=not text_first)
        or around.text_beside(element, after=text_first)
        or tidy(element.get("value") if element.get("value") not in {"on", "1", "true"} else "")
        or key_of(element)
    )


def text_box_label(reader: Reader, element: Node, *, is_search: bool) -> str:
    label = own_label(reader, element)
    if has_letters(label) or (label := column_label(reader, element)):
        return label
    beside = reader.around.label_before(element)
    prompts = [tidy(element.get(name)) for name in _PROMPTS if element.get(name)]
    prompt = next((text for text in prompts if not _EXAMPLE.search(text)), "".join(prompts[:1]))
    if not _EXAMPLE.search(prompt):
        return beside if beside and reader.around.follows_loose_label(element) else prompt
    default = tidy(element.get("value"))
    default = default if default[:1].isalpha() and not _EXAMPLE.search(default) else ""
    if is_search and not 0 < len(beside) <= LONGEST_LABEL // 2:
        return default or "Search"
    if default and (len(beside) > LONGEST_LABEL // 2 or "onfocus" in element.attrs):
        return default
    near = beside or reader.around.text_below(element)
    return (near if has_letters(near) else "") or default or key_of(element) or beside or prompt


def select_label(reader: Reader, element: Node, prompt: str) -> str:
    """`prompt` is the first option, where that stands for no choice."""
    label = own_label(reader, element)
    if has_words(label) or (label := column_label(reader, element) or _title(element)):
        return label
    beside = reader.around.label_before(element)
    prompt = prompt if len(prompt) > 2 and prompt.lower() not in {"select", "please select"} else ""
    if prompt and len(beside) > LONGEST_LABEL // 2:
        return prompt
    return next(filter(has_letters, (beside, prompt, key_of(element))), "")
