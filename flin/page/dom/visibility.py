"""Guesses, without a style sheet, how far out of view an element is on a desktop screen."""

import re
from enum import IntEnum

from flin.page.dom.tree import Node

_WIDE = "(?:md|lg|xl|desktop|large|large-up|medium-up)"
_HIDDEN = re.compile(r"(?<!\S)(?:(?:is-|u-|ng-|ot-)?(?:hidden|hide)|d-none|invisible)(?!\S)")
_SHOWN_WHEN_WIDE = re.compile(
    r"(?<!\S)(?:(?:sm|md|lg|xl):|d-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table)"
)
_HIDDEN_WHEN_WIDE = re.compile(
    rf"(?<!\S)(?:(?:d-)?{_WIDE}[:-]+(?:hidden|hide|none)|(?:hidden|hide)-+(?:on-)?{_WIDE}|visible-xs)(?!\S)"
)
_TUCKED_AWAY = re.compile(r"(?<!hide-)(?<!hidden-)(?<!hide-on-)mobile(?!-+hid)|drawer|modal|off-?canvas")
_ANY_CLUE = re.compile(r"hid|none|visible|mobile|drawer|modal|canvas")


class Obscurity(IntEnum):
    IN_VIEW = 0
    TUCKED_AWAY = 1  # in a drawer, a dialog or the mobile layout
    PROBABLY_HIDDEN = 2
    HIDDEN = 3


class Visibility:
    def __init__(self) -> None:
        self._known: dict[Node, Obscurity] = {}

    def obscurity(self, element: Node) -> Obscurity:
        if element.hider:
            return Obscurity.HIDDEN
        unknown = []
        inherited = Obscurity.IN_VIEW
        for ancestor in element.lineage():
            # The classes of <body> describe the state of the page, not a part of it.
            if ancestor in self._known or ancestor.tag == "body":
                inherited = self._known.get(ancestor, inherited)
                break
            unknown.append(ancestor)
        for ancestor in reversed(unknown):
            inherited = self._known[ancestor] = max(inherited, own_obscurity(ancestor))
        return inherited


def own_obscurity(element: Node) -> Obscurity:
    """What an element's own attributes say, whatever its ancestors do."""
    if element.hider is element:
        return Obscurity.HIDDEN
    if not element.is_ordinary and element.get("aria-hidden") == "true":
        return Obscurity.PROBABLY_HIDDEN
    classes = element.classes.lower()
    if not (classes and _ANY_CLUE.search(classes)):
        return Obscurity.IN_VIEW
    if _HIDDEN_WHEN_WIDE.search(classes) or (
        _HIDDEN.search(classes) and not _SHOWN_WHEN_WIDE.search(classes)
    ):
        return Obscurity.PROBABLY_HIDDEN
    return Obscurity.TUCKED_AWAY if _TUCKED_AWAY.search(classes) else Obscurity.IN_VIEW
