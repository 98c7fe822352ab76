"""The tree that a browser would build, copied once into plain objects that are cheap to walk."""

import sys
from collections.abc import Mapping

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from flin.limits import MAX_DEPTH
from flin.page.dom.refusals import too_deep
from flin.page.dom.tree import Node

_DEEPEST = MAX_DEPTH + 2  # html and body come free
_PAST_DEEPEST = "*" + ">*" * _DEEPEST
_LARGE_PAGE = 1_000_000  # characters; copying this much only to refuse it would take too long
_NO_ATTRIBUTES: Mapping[str, str | None] = {}


class Document:
    """A page's elements in document order, with look-ups by id and by label."""

    def __init__(self, html: str):
        root = parse(html)
        if len(html) > _LARGE_PAGE:
            check_depth(root)
        self.elements = _copy_tree(root)
        self.shown = [node for node in self.elements if not (node.hider or node.unrendered)]
        self.by_id: dict[str, list[Node]] = {}
        self.labels_for: dict[str, list[Node]] = {}
        for element in self.elements:
            if element.id:
                self.by_id.setdefault(element.id, []).append(element)
            if element.tag == "label" and (identifier := element.attrs.get("for")):
                self.labels_for.setdefault(identifier, []).append(element)

    def descendants(self, element: Node, most: int = sys.maxsize) -> list[Node]:
        return self.elements[element.position + 1 : min(element.last, element.position + most) + 1]

    def release(self) -> None:
        """Breaks the tree's cycles, so that its memory comes back without waiting for the collector."""
        for element in self.elements:
            element.children.clear()
            element.form = element.hider = None

    def form_of(self, control: Node) -> Node | None:
        tied = self.by_id.get(control.get("form"))
        return tied[0] if tied else control.form


def parse(html: str) -> LexborNode:
    # With events on, lexbor revisits a select's options for each new one.
    root = LexborHTMLParser(html.encode(errors="replace"), options=LexborDocumentOptions.WO_EVENTS).root
    assert root is not None  # the HTML parser always makes one
    return root


def check_depth(root: LexborNode) -> None:
    if root.css_first(_PAST_DEEPEST):
        raise too_deep()


def _copy_tree(root: LexborNode) -> list[Node]:
    parent = Node("html", root.attributes, None, 0)
    elements = [parent]
    above: list[tuple[Node, LexborNode]] = []  # the way back: each ancestor, and the child being copied
    node = root.first_child
    while node is not None or above:
        if node is None:
            parent.last = len(elements) - 1
            parent, node = above.pop()
        elif node.is_text_node:
            if not parent.unrendered:
                parent.children.append(node.text_content or "")
        elif node.is_element_node:
            # Sharing what repeats keeps a large tree small, and so quick to walk.
            tag, attributes = sys.intern(node.tag or ""), node.attributes or _NO_ATTRIBUTES
            element = Node(tag, attributes, parent, len(elements))
            if element.depth > _DEEPEST:
                raise too_deep()
            elements.append(element)
            parent.children.append(element)
            if (child := node.first_child) is not None:
                above.append((parent, node))
                parent, node = element, child
                continue
        node = node.next
    parent.last = len(elements) - 1
    return elements
