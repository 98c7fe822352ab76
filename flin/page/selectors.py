"""CSS selectors that match exactly one element."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from flin.page.tree import Document, Element
from flin.schema import Target

_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*")
# Anything else would need escaping, or could change with the page's encoding.
_PLAIN_STRING = re.compile(r"[\w :.$@/\[\]-]{1,100}", re.ASCII)
_DEEPEST_PARENT = 512  # Chromium makes everything below this level a child of the element at it


class Selectors:
    """Prefers an id, then a field's name, then a path from the nearest ancestor that has one."""

    def __init__(self, document: Document):
        # Ids match without regard to case in quirks mode.
        self._ids: Counter[str] = Counter()
        for identifier, elements in document.by_id.items():
            self._ids[identifier.lower()] += len(elements)
        self._names = Counter((e.tag, e.attrs["name"]) for e in document.elements if "name" in e.attrs)
        self._known: dict[Element, str] = {document.elements[0]: "html"}
        self._steps: dict[Element, str] = {}
        self._flat_steps: dict[Element, str] = {}
        self._document = document

    def target(self, element: Element) -> Target:
        is_deep = element.depth > _DEEPEST_PARENT
        selector = (
            self._by_attribute(element) or self._either_way(element) if is_deep else self._path(element)
        )
        return Target(selector, element.position)

    def _either_way(self, element: Element) -> str:
        """Matches in the standard tree and in a browser's, which flattens what lies deeper than it allows."""
        parent = next(ancestor for ancestor in element.lineage() if ancestor.depth == _DEEPEST_PARENT)
        if element not in self._flat_steps:
            self._flat_steps.update(_steps_among(self._document.descendants(parent)))
        anchor = self._path(parent)
        way_down = [self._step(e) for e in islice(element.lineage(), element.depth - parent.depth)]
        nested = ">".join(reversed(way_down))
        return f"{anchor}:has(>*>*)>{nested},{anchor}:not(:has(>*>*))>{self._flat_steps[element]}"

    def _path(self, element: Element) -> str:
        unknown = []
        for ancestor in element.lineage():
            if selector := self._known.get(ancestor) or self._by_attribute(ancestor):
                break
            unknown.append(ancestor)
        for descendant in reversed(unknown):
            selector = self._known[descendant] = f"{selector}>{self._step(descendant)}"
        return selector

    def _by_attribute(self, element: Element) -> str:
        identifier, name = element.get("id"), element.get("name")
        if identifier and self._ids[identifier.lower()] == 1:
            if _IDENTIFIER.fullmatch(identifier):
                return f"#{identifier}"
            if _PLAIN_STRING.fullmatch(identifier):
                return f'[id="{identifier}"]'
        named = element.tag in {"input", "select", "textarea", "button"} and _PLAIN_STRING.fullmatch(name)
        return f'{element.tag}[name="{name}"]' if named and self._names[element.tag, name] == 1 else ""

    def _step(self, element: Element) -> str:
        if element not in self._steps and element.parent:
            self._steps.update(_steps_among([c for c in element.parent.children if isinstance(c, Element)]))
        return self._steps[element]


def _steps_among(siblings: Sequence[Element]) -> Iterator[tuple[Element, str]]:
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
