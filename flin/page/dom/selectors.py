"""CSS selectors that match exactly one element."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from flin.page.dom.document import Document
from flin.page.dom.tree import VOID_TAGS, Node
from flin.schema import Target

_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*")
# Anything else would need escaping, or could change with the page's encoding.
_PLAIN_STRING = re.compile(r"[\w :.$@/\[\]-]{1,100}", re.ASCII)
_NAMED = frozenset({"input", "select", "textarea", "button"})
# Chromium makes all below this level children of the element at it, but lets void elements go one deeper.
_DEEPEST_PARENT = 512


class Selectors:
    """Prefers an id, then a field's name, then a path from the nearest ancestor that has one."""

    def __init__(self, document: Document):
        # Ids match without regard to case in quirks mode.
        self._ids: Counter[str] = Counter()
        for identifier, elements in document.by_id.items():
            self._ids[identifier.lower()] += len(elements)
        self._names = Counter((e.tag, e.get("name")) for e in document.elements if e.tag in _NAMED)
        self._known: dict[Node, str] = {document.elements[0]: "html"}
        self._steps: dict[Node, str] = {}
        self._flattened: dict[Node, tuple[str, dict[Node, str]]] = {}
        self._document = document
        self._targets: dict[Node, Target] = {}

    def target(self, element: Node) -> Target:
        if element not in self._targets:
            is_deep = element.depth > _DEEPEST_PARENT
            selector = (
                self._by_attribute(element) or self._deep_path(element) if is_deep else self._path(element)
            )
            self._targets[element] = Target(selector, element.position)
        return self._targets[element]

    def _deep_path(self, element: Node) -> str:
        """Two selectors in one: the first matches in the standard tree, the second in a flattened one."""
        lineage = list(islice(element.lineage(), element.depth - _DEEPEST_PARENT + 1))
        top = lineage.pop()
        anchor, nested = self._path(top), ">".join(map(self._step, reversed(lineage)))
        if top not in self._flattened:
            self._flattened[top] = _flatten(self._document.descendants(top))
        moved_tag, flat_steps = self._flattened[top]
        if not moved_tag:
            return f"{anchor}>{nested}"
        is_standard = f":has(>*>{moved_tag})"
        flat = flat_steps.get(element) or f"{flat_steps[lineage[-1]]}>{self._step(element)}"
        return f"{anchor}{is_standard}>{nested},{anchor}:not({is_standard})>{flat}"

    def _path(self, element: Node) -> str:
        unknown = []
        while not (selector := self._known.get(element) or self._by_attribute(element)) and element.parent:
            unknown.append(element)
            element = element.parent
        self._known[element] = selector
        for descendant in reversed(unknown):
            selector = self._known[descendant] = f"{selector}>{self._step(descendant)}"
        return selector

    def _by_attribute(self, element: Node) -> str:
        if not element.id and element.tag not in _NAMED:
            return ""
        identifier, name = element.id, element.get("name")
        if identifier and self._ids[identifier.lower()] == 1:
            if _IDENTIFIER.fullmatch(identifier):
                return f"#{identifier}"
            if _PLAIN_STRING.fullmatch(identifier):
                return f'[id="{identifier}"]'
        named = element.tag in _NAMED and _PLAIN_STRING.fullmatch(name)
        return f'{element.tag}[name="{name}"]' if named and self._names[element.tag, name] == 1 else ""

    def _step(self, element: Node) -> str:
        if element not in self._steps and (parent := element.parent):
            is_only_child = parent.position + 1 == element.position and parent.last == element.last
            if is_only_child and _IDENTIFIER.fullmatch(element.tag):
                return element.tag
            self._steps.update(_steps_among([c for c in parent.children if isinstance(c, Node)]))
        return self._steps[element]


def _flatten(descendants: Sequence[Node]) -> tuple[str, dict[Node, str]]:
    """The tag of a grandchild that flattening moves up, if any, and the steps to the children after it."""
    grandchildren = [element for element in descendants if element.depth == _DEEPEST_PARENT + 2]
    staying = {element for element in grandchildren if element.tag in VOID_TAGS}
    moved = (e.tag for e in grandchildren if e not in staying and _IDENTIFIER.fullmatch(e.tag))
    return next(moved, ""), dict(_steps_among([e for e in descendants if e not in staying]))


def _steps_among(siblings: Sequence[Node]) -> Iterator[tuple[Node, str]]:
    """Counts by type, because a <noscript> adds siblings of other types when scripts are off."""
    totals: dict[str, int] = {}
    for sibling in siblings:
        totals[sibling.tag] = totals.get(sibling.tag, 0) + 1
    seen: dict[str, int] = {}
    for index, sibling in enumerate(siblings, 1):
        tag = sibling.tag
        seen[tag] = seen.get(tag, 0) + 1
        if not _IDENTIFIER.fullmatch(tag):
            yield sibling, f":nth-child({index})"
        else:
            yield sibling, f"{tag}:nth-of-type({seen[tag]})" if totals[tag] > 1 else tag
