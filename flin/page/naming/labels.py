"""What a person would call a field: its label if it has one, and otherwise the best stand-in."""

from flin.english.form_wording import EXAMPLE, PROMPTING
from flin.page.collections.listing import Place
from flin.page.dom.controls import toggle_kind
from flin.page.dom.text import attribute_words, has_letters, has_words, is_message, tidy
from flin.page.dom.tree import Node, between
from flin.page.naming.accname import labels_of, readable_name
from flin.page.naming.cells import bare_place, column_label
from flin.page.reader import Reader

LONGEST_LABEL = 60  # longer text near a field explains it rather than names it
_NEAREST_TITLE = 30  # elements
_PROMPTS = ("placeholder", "aria-placeholder", "data-placeholder", "title")


def key_of(element: Node) -> str:
    return attribute_words(element.get("name") or element.id, element.get("autocomplete"))


def own_label(reader: Reader, element: Node) -> str:
    """The name that the markup ties to a control. A <label> goes before ARIA: it is what people see."""
    if element not in reader.own_labels:
        reader.own_labels[element] = _read_own_label(reader, element)
    return reader.own_labels[element]


def _read_own_label(reader: Reader, element: Node) -> str:
    labels = [label for label in labels_of(reader.document, element)[:4] if not is_message(label)]
    # Only the first: a second is usually a hint, or the next field's label with the wrong `for`.
    texts = (readable_name(reader.document, label, without=element) for label in labels)
    label = next(filter(has_words, texts), "")
    has_aria = "aria-label" in element.attrs or "aria-labelledby" in element.attrs
    if not has_letters(label) and (has_aria or element.tag not in {"input", "select", "textarea"}):
        label = readable_name(reader.document, element) or label
    return label or (_unseen_text(reader, labels[0]) if labels and toggle_kind(element) else "")


def _unseen_text(reader: Reader, label: Node) -> str:
    """A star or a swatch has its words only for screen readers."""
    texts = (node.own_text for node in reader.document.descendants(label, most=4))
    return tidy(next(filter(has_letters, texts), ""))


def _row_toggle_label(reader: Reader, element: Node, place: Place) -> str:
    """The same for every row: "Select", where the first is labelled "Select Emma"."""
    own = own_label(reader, element) or place.entry.text or _title(element)
    is_per_row = bool(place.item.name) and place.item.name in own
    return place.column or (own if own and not is_per_row else "Select")


def _column_toggle_label(reader: Reader, element: Node) -> str:
    header = reader.rows.header_over(element)
    if header and not has_words(reader.around.text(header[0])):
        return "Select all"
    return reader.rows.column_of_hidden(element)


def _title(element: Node) -> str:
    return title if has_letters(title := tidy(element.get("title"))) else ""


def toggle_label(reader: Reader, element: Node, *, text_first: bool = False) -> str:
    around = reader.around
    if toggle_kind(element) == "checkbox" and (place := bare_place(reader, element)):
        return _row_toggle_label(reader, element, place)
    return (
        own_label(reader, element)
        or _title(element)
        or _column_toggle_label(reader, element)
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
    prompt = next((text for text in prompts if not EXAMPLE.search(text)), "".join(prompts[:1]))
    if not EXAMPLE.search(prompt):
        return beside if beside and reader.around.follows_loose_label(element) else prompt
    default = _prompting_value(element)
    if is_search and not 0 < len(beside) <= LONGEST_LABEL // 2:
        return default or "Search"
    if default and (len(beside) > LONGEST_LABEL // 2 or "onfocus" in element.attrs):
        return default
    near = beside or reader.around.text_below(element)
    if _describes_an_item(reader, element, near) and (words := _key_words(element)):
        return words.capitalize()
    return (near if has_letters(near) else "") or default or key_of(element) or beside or prompt


def _key_words(element: Node) -> str:
    return " ".join(word for word in key_of(element).split() if len(word) > 2)


def _prompting_value(element: Node) -> str:
    """Old pages put a prompt in the value. Any other value is what someone typed."""
    value = tidy(element.get("value"))
    if not value[:1].isalpha() or EXAMPLE.search(value):
        return ""
    is_cleared = not {"onfocus", "onblur", "onclick"}.isdisjoint(element.attrs)
    names_it = any(word in value.lower() for word in _key_words(element).split())
    return value if is_cleared or names_it or PROMPTING.search(value) else ""


def _describes_an_item(reader: Reader, field: Node, text: str) -> bool:
    """The text before a quantity box is the product, under a heading that links to it."""
    headings = between(reader.controls.headings, field.position - _NEAREST_TITLE, field.position)
    title = headings[-1] if headings and headings[-1].holds_any(reader.controls.links) else None
    return title is not None and text.startswith(reader.around.text(title))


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
