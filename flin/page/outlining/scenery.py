"""What is no control, but can be hovered, dragged or scrolled to: headings, pictures and short texts."""

from collections.abc import Iterator
from itertools import islice

from flin.outline import Element, Role
from flin.page.dom.text import has_words, tidy
from flin.page.dom.tree import CONTENT_REGIONS, Node, position_of
from flin.page.naming.accname import given_name
from flin.page.reader import Reader

_MOST = 200  # of each kind
_LONGEST_TEXT = 80
_TOUCHABLE = frozenset(
    "draggable aria-roledescription ondblclick oncontextmenu ondrop onmouseover onmouseenter title".split()
)
_NOT_TOUCHED = frozenset({"a", "body", "html", "img", "link", "meta"})
_NOT_TEXT = frozenset({"body", "label", "option", "title"})

_Found = tuple[Node, Role, tuple[str, ...]]


def read_scenery(reader: Reader) -> list[Element]:
    controls = reader.controls
    taken = {*controls.clickables, *controls.fields, *controls.files}
    elements = []
    for found in (_headings(reader), _images(reader), _touchable(reader), _texts(reader)):
        for node, role, names in islice((f for f in found if f[0] not in taken and any(f[2])), _MOST):
            taken.add(node)
            elements.append(Element(reader.target(node), role, tuple(dict.fromkeys(filter(None, names)))))
    return elements


def _headings(reader: Reader) -> Iterator[_Found]:
    for node in reader.controls.headings:
        if not node.hider:
            yield node, "heading", (reader.around.text(node),)


def _images(reader: Reader) -> Iterator[_Found]:
    for node in reader.controls.images:
        if not node.hider:
            yield node, "image", (tidy(node.get("alt")) or given_name(reader.document, node), _title(node))


def _touchable(reader: Reader) -> Iterator[_Found]:
    """Their markup says that they answer the pointer, whatever they hold."""
    in_content = (one for one in reader.rows.listings if one.node.region in CONTENT_REGIONS)
    rows = sorted((item.node for listing in in_content for item in listing.items), key=position_of)
    known = set(rows)
    for node in reader.document.shown:
        if node.is_ordinary or node.tag in _NOT_TOUCHED or _TOUCHABLE.isdisjoint(node.attrs):
            continue
        if node.get("draggable") != "false":
            # A list may listen on behalf of its rows, and is not called by their text.
            text = "" if node.count(rows) > 1 and node not in known else reader.around.text(node)
            yield node, "text", (text, tidy(node.get("aria-label")), _title(node))


def _texts(reader: Reader) -> Iterator[_Found]:
    """Those of the page's own content, which are not the caption of a control or part of a longer text."""
    controls = reader.controls
    captioned = {*controls.clickables, *controls.fields, *controls.headings}
    read_until = 0
    for node in reader.document.shown:
        if node.position <= read_until:
            continue
        if node.tag in _NOT_TEXT or (node in captioned and not controls.wraps_others(node)):
            read_until = node.last if node.tag != "body" else 0
        elif node.last - node.position > _LONGEST_TEXT // 8:
            continue  # any text of its own is a stray word among boxes
        elif node.children and node.region in CONTENT_REGIONS and (own := node.own_text):
            read_until = node.last
            text = reader.around.text(node) if node.last > node.position else own
            if len(text) <= _LONGEST_TEXT and has_words(own):
                yield node, "text", (tidy(text),)


def _title(node: Node) -> str:
    return tidy(node.get("title"))
