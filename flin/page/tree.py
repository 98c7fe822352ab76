"""The tree that a browser would build, copied once into plain objects that are cheap to walk."""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from operator import attrgetter

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, LexborNode

from flin.limits import MAX_DEPTH
from flin.page.bounds import too_deep
from flin.schema import Region

_NOT_SHOWN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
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
_LARGE_PAGE = 1_000_000  # characters; copying this much only to refuse it would take too long
position_of = attrgetter("position")


class Element:
    """An element, with what it inherits from its ancestors worked out."""

    __slots__ = (
        "attrs",
        "children",
        "depth",
        "form",
        "hider",
        "inert",
        "last",
        "parent",
        "position",
        "region",
        "tag",
    )

    def __init__(self, tag: str, attrs: dict[str, str | None], parent: "Element | None", position: int):
        self.tag = tag
        self.attrs = attrs
        self.parent = parent
        self.position = position
        self.depth: int = parent.depth + 1 if parent else 1
        self.last = position  # the position of its last descendant
        self.children: list[Element | str] = []
        self.inert: bool = tag in _NEVER_RENDERED or (parent is not None and parent.inert)
        self.form: Element | None = self if tag == "form" else parent and parent.form
        self.hider: Element | None = parent and parent.hider  # the nearest that hides it, itself included
        self.region: Region = parent.region if parent else "main"
        if "hidden" in attrs or ("style" in attrs and _NOT_SHOWN.search(attrs["style"] or "")):
            self.hider = self
        if self.region != "footer":
            self.region = _REGIONS.get(tag) or _REGIONS.get(attrs.get("role"), self.region)

    def get(self, name: str) -> str:
        return self.attrs.get(name) or ""

    def contains(self, other: "Element") -> bool:
        return self.position <= other.position <= self.last

    def lineage(self) -> Iterator["Element"]:
        """Itself, then its ancestors."""
        element: Element | None = self
        while element is not None:
            yield element
            element = element.parent

    def among(self, elements: Sequence["Element"], most: int = sys.maxsize) -> list["Element"]:
        """Those of `elements`, which are in document order, that it contains."""
        return between(elements, self.position, self.last + 1, most)

    def count(self, elements: Sequence["Element"]) -> int:
        start = bisect_left(elements, self.position, key=position_of)
        return bisect_left(elements, self.last + 1, start, key=position_of) - start

    def holds_any(self, elements: Sequence["Element"]) -> bool:
        start = bisect_left(elements, self.position, key=position_of)
        return start < len(elements) and elements[start].position <= self.last

    @property
    def input_type(self) -> str:
        return (self.get("type").lower() or "text") if self.tag == "input" else ""


class Document:
    """A page's elements in document order, with look-ups by id and by label."""

    def __init__(self, html: str):
        # With events on, lexbor revisits a select's options for each new one.
        root = LexborHTMLParser(html.encode(errors="replace"), options=LexborDocumentOptions.WO_EVENTS).root
        assert root is not None  # the HTML parser always makes one
        if len(html) > _LARGE_PAGE and root.css_first(_PAST_DEEPEST):
            raise too_deep()
        self.elements = _copy_tree(root)
        self.by_id: dict[str, list[Element]] = {}
        self.labels_for: dict[str, list[Element]] = {}
        for element in self.elements:
            if identifier := element.attrs.get("id"):
                self.by_id.setdefault(identifier, []).append(element)
            if element.tag == "label" and (identifier := element.attrs.get("for")):
                self.labels_for.setdefault(identifier, []).append(element)

    def descendants(self, element: Element, most: int = sys.maxsize) -> list[Element]:
        return self.elements[element.position + 1 : min(element.last, element.position + most) + 1]

    def release(self) -> None:
        """Breaks the tree's cycles, so that its memory comes back without waiting for the collector."""
        for element in self.elements:
            element.children.clear()
            element.form = element.hider = None

    def form_of(self, control: Element) -> Element | None:
        tied = self.by_id.get(control.get("form"))
        return tied[0] if tied else control.form


def between(elements: Sequence[Element], start: int, end: int, most: int = sys.maxsize) -> list[Element]:
    """Those of `elements`, which are in document order, from position `start` up to `end`."""
    first = bisect_left(elements, start, key=position_of)
    return list(elements[first : min(bisect_left(elements, end, first, key=position_of), first + most)])


def common_ancestor(first: Element, last: Element) -> Element:
    return next(element for element in first.lineage() if element.contains(last))


def _copy_tree(root: LexborNode) -> list[Element]:
    top = Element("html", root.attributes, None, 0)
    elements = [top]
    stack = [(top, root.iter(include_text=True))]
    while stack:
        parent, nodes = stack[-1]
        for node in nodes:
            tag = node.tag
            if tag == "-text":
                if not parent.inert:
                    parent.children.append(node.text_content or "")
            elif tag and tag[0] != "-":
                element = Element(tag, node.attributes, parent, len(elements))
                elements.append(element)
                parent.children.append(element)
                if element.depth > _DEEPEST:
                    raise too_deep()
                stack.append((element, node.iter(include_text=True)))
                break
        else:
            parent.last = len(elements) - 1
            stack.pop()
    return elements
