"""The tree that a browser would build, copied once into plain objects that are cheap to walk."""

import re
import sys
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from operator import attrgetter

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from flin.limits import MAX_DEPTH
from flin.page.dom.refusals import too_deep
from flin.schema import Region

VOID_TAGS = frozenset("area br col embed hr img input link meta source track wbr".split())
CONTENT_REGIONS = frozenset({"main", "dialog"})
_NOT_SHOWN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_HIDING = frozenset({"hidden", "inert", "popover"})  # a popover is closed until something opens it
_NEVER_RENDERED = frozenset({"script", "style", "noscript", "template", "head", "iframe", "noframes"})
_REGIONS: dict[str | None, Region] = {
    "header": "header",
    "banner": "header",
    "nav": "nav",
    "navigation": "nav",
    "footer": "footer",
    "contentinfo": "footer",
    "dialog": "dialog",
    "alertdialog": "dialog",
}
_DEEPEST = MAX_DEPTH + 2  # html and body come free
_PAST_DEEPEST = "*" + ">*" * _DEEPEST
_NEAR = 40  # levels
_LARGE_PAGE = 1_000_000  # characters; copying this much only to refuse it would take too long
_NO_ATTRIBUTES: Mapping[str, str | None] = {}
position_of = attrgetter("position")


class Node:
    """An element, with what it inherits from its ancestors worked out."""

    __slots__ = (
        "attrs",
        "children",
        "depth",
        "form",
        "hider",
        "last",
        "locked",
        "parent",
        "position",
        "region",
        "tag",
        "unrendered",
    )

    def __init__(self, tag: str, attrs: Mapping[str, str | None], parent: "Node | None", position: int):
        self.tag = tag
        self.attrs = attrs
        self.parent = parent
        self.position = position
        self.last = position  # the position of its last descendant
        self.children: list[Node | str] = []
        if parent:
            self.depth: int = parent.depth + 1
            self.unrendered: bool = parent.unrendered or tag in _NEVER_RENDERED
            self.form: Node | None = self if tag == "form" else parent.form
            self.hider: Node | None = parent.hider  # the nearest that hides it, itself included
            self.region: Region = parent.region
            self.locked: bool = parent.locked or (parent.tag == "fieldset" and self._is_locked_by(parent))
        else:
            self.depth, self.unrendered, self.form, self.hider, self.region = 1, False, None, None, "main"
            self.locked = False
        if (
            not _HIDING.isdisjoint(attrs)
            or ("style" in attrs and _NOT_SHOWN.search(attrs["style"] or ""))
            or (tag == "dialog" and "open" not in attrs)
        ):
            self.hider = self
        if (tag in _REGIONS or "role" in attrs) and self.region != "footer":
            self.region = _REGIONS.get(tag) or _REGIONS.get(attrs.get("role"), self.region)

    def _is_locked_by(self, fieldset: "Node") -> bool:
        """A disabled fieldset disables all but its first legend."""
        if "disabled" not in fieldset.attrs:
            return False
        earlier = (child for child in reversed(fieldset.children) if isinstance(child, Node))
        return self.tag != "legend" or any(child.tag == "legend" for child in earlier)

    def get(self, name: str) -> str:
        return self.attrs.get(name) or ""

    def number(self, name: str) -> int:
        """An attribute that counts something; 0 if it doesn't."""
        text = self.attrs.get(name)
        return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else 0

    @property
    def positions(self) -> range:
        return range(self.position, self.last + 1)

    @property
    def subnodes(self) -> list["Node"]:
        return [child for child in self.children if not isinstance(child, str) and not child.unrendered]

    @property
    def own_text(self) -> str:
        return "".join([child for child in self.children if isinstance(child, str)]).strip()

    def closest(self, test: Callable[["Node"], bool]) -> "Node | None":
        """The nearest ancestor that passes, if one is near enough to matter."""
        return next(filter(test, islice(self.lineage(), 1, _NEAR)), None)

    def contains(self, other: "Node") -> bool:
        return self.position <= other.position <= self.last

    def lineage(self) -> Iterator["Node"]:
        """Itself, then its ancestors."""
        element: Node | None = self
        while element is not None:
            yield element
            element = element.parent

    def among(self, elements: Sequence["Node"], most: int = sys.maxsize) -> list["Node"]:
        """Those of `elements`, which are in document order, that it contains."""
        return between(elements, self.position, self.last + 1, most)

    def count(self, elements: Sequence["Node"]) -> int:
        start = bisect_left(elements, self.position, key=position_of)
        return bisect_left(elements, self.last + 1, start, key=position_of) - start

    def holds_any(self, elements: Sequence["Node"]) -> bool:
        start = bisect_left(elements, self.position, key=position_of)
        return start < len(elements) and elements[start].position <= self.last

    @property
    def input_type(self) -> str:
        return (self.get("type").lower() or "text") if self.tag == "input" else ""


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
            if identifier := element.attrs.get("id"):
                self.by_id.setdefault(identifier, []).append(element)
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


def between(elements: Sequence[Node], start: int, end: int, most: int = sys.maxsize) -> list[Node]:
    """Those of `elements`, which are in document order, from position `start` up to `end`."""
    first = bisect_left(elements, start, key=position_of)
    return list(elements[first : min(bisect_left(elements, end, first, key=position_of), first + most)])


def common_ancestor(first: Node, last: Node) -> Node:
    return next(element for element in first.lineage() if element.contains(last))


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
            above.append((parent, node))
            parent, node = element, node.first_child
            continue
        node = node.next
    parent.last = len(elements) - 1
    return elements
