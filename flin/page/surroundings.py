"""Our own guesses, beyond accname, at what names a control: the text beside it and the heading above it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice

from flin.page.controls import Controls
from flin.page.text import has_words, text_of, tidy
from flin.page.tree import Document, Element, position_of

_LEVELS = 5  # how far up the tree a label can be from its control
_SIBLINGS = 12


class Surroundings:
    def __init__(self, document: Document, controls: Controls):
        self._document = document
        self._controls = controls
        self._texts: dict[Element, str] = {}
        self._scopes: dict[Element, Element] = {}
        self._places: dict[Element, int] = {}

    def text(self, element: Element) -> str:
        if element not in self._texts:
            self._texts[element] = text_of(element)
        return self._texts[element]

    def text_beside(self, element: Element, *, after: bool = False, past_fields: bool = False) -> str:
        """The nearest text before (or after) an element, with no other field in between."""
        for ancestor in islice(element.lineage(), _LEVELS):
            if ancestor.tag in {"form", "body"}:
                break
            for sibling in islice(self._siblings(ancestor, after), _SIBLINGS):
                if isinstance(sibling, str):
                    text = tidy(sibling)
                elif sibling.holds_any(self._controls.fields):
                    if past_fields and ancestor.tag not in {"tr", "li", "p", "fieldset"}:
                        continue
                    return ""
                elif sibling.hider is sibling or len(sibling.among(self._controls.clickables)) > 2:
                    continue
                else:
                    text = self.text(sibling)
                if has_words(text):
                    return text
        return ""

    def heading_over(self, element: Element) -> str:
        """The nearest earlier heading whose part of the page holds the element."""
        headings = self._controls.headings
        end = bisect_left(headings, element.position, key=position_of)
        for heading in reversed(headings[max(end - 8, 0) : end]):
            over = not heading.contains(element) and self._scope(heading).contains(element)
            if over and has_words(text := self.text(heading)):
                return text
        return ""

    def menu_over(self, element: Element) -> str:
        """The caption of the menu item whose list holds the element."""
        items = (ancestor for ancestor in islice(element.lineage(), 10) if ancestor.tag == "li")
        outer = next(islice(items, 1, None), None)
        for child in outer.children if outer else ():
            if isinstance(child, Element) and child.contains(element):
                break
            if has_words(text := tidy(child) if isinstance(child, str) else self.text(child)):
                return text
        return ""

    def card_title(self, element: Element, look_alikes: Sequence[Element]) -> str:
        """What tells an element from its look-alikes: the title of the largest box that holds only it."""
        index = bisect_left(look_alikes, element.position, key=position_of)
        neighbours = [*look_alikes[max(index - 1, 0) : index], *look_alikes[index + 1 : index + 2]]
        card = element
        while card.parent and not any(card.parent.contains(other) for other in neighbours):
            card = card.parent
        if len(card.among(self._controls.clickables)) > 15:
            return self.heading_over(element)
        titles = [*card.among(self._controls.headings), *card.among(self._controls.clickables), card]
        texts = (self.text(title) for title in titles if not element.contains(title))
        return next((text for text in texts if len(text) > 3), "") or self.heading_over(element)

    def _siblings(self, element: Element, after: bool) -> Iterator[Element | str]:
        siblings = element.parent.children if element.parent else [element]
        if element not in self._places:
            self._places.update((s, index) for index, s in enumerate(siblings) if isinstance(s, Element))
        place = self._places[element]
        return (siblings[i] for i in (range(place + 1, len(siblings)) if after else range(place - 1, -1, -1)))

    def _scope(self, heading: Element) -> Element:
        """A heading governs its nearest ancestor that holds more than its own wrappers do."""
        if heading not in self._scopes:
            own = len(heading.among(self._controls.clickables))
            scope = heading
            while scope.parent and not (
                scope.holds_any(self._controls.fields)
                or len(scope.among(self._controls.clickables)) > own + 1
            ):
                scope = scope.parent
            self._scopes[heading] = scope
        return self._scopes[heading]
