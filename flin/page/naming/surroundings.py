"""Our own guesses, beyond accname, at what names a control: the text beside it and the heading above it."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from flin.page.dom.controls import Controls, toggle_kind
from flin.page.dom.document import Document
from flin.page.dom.text import has_words, is_message, is_sentence, text_of, tidy
from flin.page.dom.tree import Node, position_of

_LEVELS = 5  # how far up the tree a label can be from its control
_REPLACED = frozenset({"input", "select", "textarea"})
_SIBLINGS = 12
_LONGEST_ROW = 40  # characters; more text around a checkbox includes its description


class Surroundings:
    def __init__(self, document: Document, controls: Controls):
        self.document = document
        self.controls = controls
        self._texts: dict[Node, str] = {}
        self._scopes: dict[Node, Node] = {}
        self._places: dict[Node, int] = {}

    def text(self, element: Node) -> str:
        if element not in self._texts:
            self._texts[element] = text_of(element)
        return self._texts[element]

    def text_beside(
        self, element: Node, *, after: bool = False, past_fields: bool = False, levels: int = _LEVELS
    ) -> str:
        """The nearest text before (or after) an element, with no other field in between."""
        for ancestor in islice(element.lineage(), levels):
            if ancestor.tag in {"form", "body"}:
                break
            for sibling in islice(self._siblings(ancestor, after), _SIBLINGS):
                if isinstance(sibling, str):
                    text = tidy(sibling)
                elif sibling.hider is sibling and sibling.tag in _REPLACED and not toggle_kind(sibling):
                    continue  # a script has put this field in its place
                elif sibling.holds_any(self.controls.fields):
                    if past_fields and ancestor.tag not in {"tr", "li", "p", "fieldset"}:
                        continue
                    return ""
                elif self._names_nothing(sibling):
                    continue
                else:
                    text = self.text(sibling)
                if has_words(text):
                    return text
        return ""

    def label_before(self, field: Node) -> str:
        """The text before a field, unless it is a sentence outside its box: that introduces the form."""
        text = self.text_beside(field)
        return "" if is_sentence(text) and not self.text_beside(field, levels=1) else text

    def text_below(self, field: Node) -> str:
        """A caption that follows a field in a box of their own, where nothing comes before it."""
        box = field.parent
        if box is None or box.tag in {"form", "body"} or box.count(self.controls.fields) > 1:
            return ""
        before = (s if isinstance(s, str) else self.text(s) for s in self._siblings(field, False))
        if box.holds_any(self.controls.clickables) or any(map(has_words, islice(before, _SIBLINGS))):
            return ""
        return text if len(text := self.text(box)) <= _LONGEST_ROW and not is_sentence(text) else ""

    def text_around(self, field: Node) -> str:
        """The text of the smallest box that holds a field, some words and no other field."""
        for box in field.ancestors(2):
            if box.tag in {"form", "body"} or box.count(self.controls.fields) > 1:
                break
            if has_words(text := self.text(box)):
                return text if len(text) <= _LONGEST_ROW else ""
        return ""

    def previous(self, element: Node) -> Node | None:
        return next((s for s in islice(self._siblings(element, False), 3) if isinstance(s, Node)), None)

    def follows_loose_label(self, field: Node) -> bool:
        """Whether a <label> that is tied to nothing stands just before the field or its wrapper."""
        for box in islice(field.lineage(), 3):
            if sibling := self.previous(box):
                return sibling.tag == "label" and sibling.get("for") not in self.document.by_id
        return False

    def heading_over(self, element: Node) -> str:
        """The nearest earlier heading whose part of the page holds the element."""
        headings = self.controls.headings
        end = bisect_left(headings, element.position, key=position_of)
        for heading in reversed(headings[max(end - 8, 0) : end]):
            if self._governs(heading, element) and has_words(text := self.text(heading)):
                return text
        return ""

    def menu_over(self, element: Node) -> str:
        """The caption of the menu item whose list holds the element."""
        items = [node for node in (element, *element.ancestors(9)) if node.tag == "li"]
        for child in items[1].children[:_SIBLINGS] if len(items) > 1 else ():
            if isinstance(child, Node) and child.contains(element):
                break
            if has_words(text := tidy(child) if isinstance(child, str) else self.text(child)):
                return text
        return ""

    def _names_nothing(self, element: Node) -> bool:
        is_button = element.tag == "button" or element.count(self.controls.clickables) > 2
        return is_button or element.hider is element or is_message(element)

    def _governs(self, heading: Node, element: Node) -> bool:
        """The heading is one that starts before the element."""
        if heading.region in {"nav", "dialog", "footer"} and element.region == "main":
            return False
        if heading.hider and not heading.hider.contains(element):
            return False
        return heading.last < element.position <= self._scope(heading).last

    def _siblings(self, element: Node, after: bool) -> Iterator[Node | str]:
        siblings = element.parent.children if element.parent else [element]
        if element not in self._places:
            self._places.update((s, index) for index, s in enumerate(siblings) if isinstance(s, Node))
        place = self._places[element]
        return (siblings[i] for i in (range(place + 1, len(siblings)) if after else range(place - 1, -1, -1)))

    def _scope(self, heading: Node) -> Node:
        """A heading governs its nearest ancestor that holds more than its own wrappers do."""
        if heading not in self._scopes:
            own = heading.count(self.controls.clickables)
            scope = heading
            while scope.parent and not (
                scope.holds_any(self.controls.fields)
                or (scope.tag == "li" and scope.holds_any(self.controls.clickables))  # an item of a menu
                or scope.count(self.controls.clickables) > own + 1
            ):
                scope = scope.parent
            self._scopes[heading] = scope
        return self._scopes[heading]
