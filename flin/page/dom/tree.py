"""An element, and the ways to ask what is above it and inside it."""

import re
import sys
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from operator import attrgetter

from flin.schema import Region

VOID_TAGS = frozenset("area br col embed hr img input link meta source track wbr".split())
CONTENT_REGIONS = frozenset({"main", "dialog"})
_NOT_SHOWN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_HIDING = frozenset({"hidden", "inert", "popover"})  # a popover is closed until something opens it
# Most elements have no others. None of these hides an element, gives it a role or a state, or runs a script.
_ORDINARY = frozenset("class id href target rel src alt width height value d fill viewBox xmlns".split())
_NEVER_RENDERED = frozenset({"script", "style", "noscript", "template", "head", "iframe", "noframes"})
_REGIONS: dict[str, Region] = {
    "header": "header",
    "banner": "header",
    "nav": "nav",
    "navigation": "nav",
    "footer": "footer",
    "contentinfo": "footer",
    "dialog": "dialog",
    "alertdialog": "dialog",
}
_NEAR = 40  # levels
position_of = attrgetter("position")


class Node:
    """An element, with what it inherits from its ancestors worked out."""

    __slots__ = (
        "attrs",
        "children",
        "classes",
        "depth",
        "form",
        "hider",
        "id",
        "input_type",
        "is_ordinary",
        "last",
        "link",
        "locked",
        "parent",
        "position",
        "region",
        "role",
        "tag",
        "unrendered",
    )

    def __init__(self, tag: str, attrs: Mapping[str, str | None], parent: "Node | None", position: int):
        self.tag = tag
        self.attrs = attrs
        # Every stage asks for these, of most elements.
        self.id = attrs.get("id") or ""
        self.role = attrs.get("role") or ""
        self.classes = attrs.get("class") or ""
        self.input_type = (attrs.get("type") or "text").lower() if tag == "input" else ""
        self.link = _destination(attrs["href"] or "") if "href" in attrs else ""
        self.is_ordinary = _ORDINARY.issuperset(attrs)  # a search for a rarer attribute can pass it by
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
        if (not self.is_ordinary and _hides(attrs)) or (tag == "dialog" and "open" not in attrs):
            self.hider = self
        if (tag in _REGIONS or self.role) and self.region != "footer":
            self.region = _REGIONS.get(tag) or _REGIONS.get(self.role, self.region)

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

    def ancestors(self, most: int) -> list["Node"]:
        """The nearest first."""
        found: list[Node] = []
        ancestor = self.parent
        while ancestor and len(found) < most:
            found.append(ancestor)
            ancestor = ancestor.parent
        return found

    def among(self, elements: Sequence["Node"], most: int = sys.maxsize) -> list["Node"]:
        """Those of `elements`, which are in document order, that it contains."""
        return between(elements, self.position, self.last + 1, most)

    def count(self, elements: Sequence["Node"]) -> int:
        start = bisect_left(elements, self.position, key=position_of)
        return bisect_left(elements, self.last + 1, start, key=position_of) - start

    def holds_any(self, elements: Sequence["Node"]) -> bool:
        start = bisect_left(elements, self.position, key=position_of)
        return start < len(elements) and elements[start].position <= self.last


def _destination(href: str) -> str:
    """Where a link leads; empty when only a script knows."""
    href = href.strip()
    return "" if href in {"#", "#!"} or href[:10].lower() == "javascript" else href


def _hides(attrs: Mapping[str, str | None]) -> bool:
    return not _HIDING.isdisjoint(attrs) or bool("style" in attrs and _NOT_SHOWN.search(attrs["style"] or ""))


def between(elements: Sequence[Node], start: int, end: int, most: int = sys.maxsize) -> list[Node]:
    """Those of `elements`, which are in document order, from position `start` up to `end`."""
    first = bisect_left(elements, start, key=position_of)
    if first == len(elements) or elements[first].position >= end:
        return []
    return list(elements[first : min(bisect_left(elements, end, first, key=position_of), first + most)])


def common_ancestor(first: Node, last: Node) -> Node:
    return next(element for element in first.lineage() if element.contains(last))
