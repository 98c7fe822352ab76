"""The words that a control has from its place on the page."""

from bisect import bisect_left

from flin.english import deeds
from flin.english.qualifiers import NEGATORS
from flin.outline import Element, Row
from flin.parsing.accounting.request import ANY_THING, TIES, Request
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.kinds import is_called
from flin.parsing.narrowing.names import name_of, roots_of
from flin.parsing.narrowing.targets import PRESSABLE, elements_in

_LONGEST_MENU = 60


def of_row(request: Request, element: Element, row: Row, index: OutlineIndex) -> frozenset[str]:
    """Not the captions of its buttons. A column counts only beside its value: "Bob's role" is not Bob."""
    buttons = (one for one in elements_in(row, index, PRESSABLE) if _is_stock(one, row, index))
    stock = roots_of(*(one.names[0] for one in buttons)) - roots_of(row.name)
    found: set[str] = set()
    for cell in row.cells:
        if NEGATORS.isdisjoint(text := name_of(cell.text)):
            shown, is_own = roots_of(*text) - stock, element.target.position in cell.positions
            found |= shown | (roots_of(cell.column) if is_own or shown & request.words else frozenset())
    return frozenset(found)


def _is_stock(control: Element, row: Row, index: OutlineIndex) -> bool:
    first = name_of(control.names[0])[:1] if control.names else ()
    return bool(first) and (control.role != "link" or first[0] in deeds.CHANGING | deeds.SHOWING)


def of_neighbours(element: Element, row: Row, index: OutlineIndex) -> frozenset[str]:
    """The captions of the row's other controls."""
    others = (one for one in elements_in(row, index, PRESSABLE) if one != element and not one.hidden)
    return roots_of(*(name for one in others for name in one.names))


def of_headings(element: Element, index: OutlineIndex) -> frozenset[str]:
    position = element.target.position
    headings = [one.name for one in index.sections if one.name and position in one.positions]
    context = index.actions[element.action].context if element.action in index.actions else ""
    return roots_of(*headings, context) | index.topic_roots


def of_opener(element: Element, index: OutlineIndex) -> frozenset[str]:
    """A closed menu comes right after what opens it."""
    if not element.hidden or index.region_of(element) == "dialog":
        return frozenset()
    place = bisect_left(index.elements, element.target.position, key=lambda one: one.target.position)
    before = reversed(index.elements[max(place - _LONGEST_MENU, 0) : place])
    opener = next((one for one in before if not one.hidden and one.role in PRESSABLE), None)
    return roots_of(*opener.names) if opener else frozenset()


def is_of_its_kind(words: frozenset[str], row: Row, index: OutlineIndex) -> bool:
    """One of the words is what the rows are: "ticket"."""
    holders = [one for one in index.content if row in one.rows]
    return bool(words & ANY_THING) or any(
        is_called(one, noun, index) for one in holders for word in words for noun in (word, f"{word}e")
    )


def is_told(request: Request, row: Row, index: OutlineIndex) -> bool:
    """By its name, or as a thing of its kind: "delete Recipes" is not for the post in that category."""
    words = request.words
    if not words.isdisjoint(roots_of(row.name) - TIES):
        return True
    is_held = any(words & roots_of(cell.text) - ANY_THING for cell in row.cells)
    return is_held and is_of_its_kind(words, row, index)
