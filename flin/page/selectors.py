"""CSS selectors that match exactly one element."""

import re
from collections import Counter

from flin.page.tree import Document, Element
from flin.schema import Target

_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*")
# Anything else would need escaping, or could change with the page's encoding.
_PLAIN_STRING = re.compile(r"[\w :.$@/\[\]-]{1,100}", re.ASCII)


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

    def target(self, element: Element) -> Target:
        unknown = []
        for ancestor in element.lineage():
            if selector := self._known.get(ancestor) or self._by_attribute(ancestor):
                break
            unknown.append(ancestor)
        for descendant in reversed(unknown):
            selector = self._known[descendant] = f"{selector}>{self._step(descendant)}"
        return Target(selector, element.position)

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
        """Counts by type, because a <noscript> adds siblings of other types when scripts are off."""
        if element not in self._steps and element.parent:
            siblings = [child for child in element.parent.children if isinstance(child, Element)]
            tags = [sibling.tag for sibling in siblings]
            seen: dict[str, int] = {}
            repeated = {tag for tag, count in Counter(tags).items() if count > 1} if len(tags) > 1 else ()
            for index, (sibling, tag) in enumerate(zip(siblings, tags, strict=True), 1):
                seen[tag] = seen.get(tag, 0) + 1
                if not _IDENTIFIER.fullmatch(tag):
                    self._steps[sibling] = f":nth-child({index})"
                else:
                    self._steps[sibling] = f"{tag}:nth-of-type({seen[tag]})" if tag in repeated else tag
        return self._steps[element]
