"""Tells which of several controls with one name is meant, where that goes without saying."""

import re
from collections.abc import Callable, Hashable

from flin.english.pages import SAVING
from flin.outline import Element
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import name_of

_SAVING = frozenset(map(name_of, SAVING))
_ORIGIN = re.compile(r"^(?:https?:)?//(?:www\.)?[^/]*")


def distinct(elements: list[Element], said: str, index: OutlineIndex) -> list[Element]:
    """A caption spelled just so comes first, and any caption before a title. Twins in effect are one."""
    preferences: list[Callable[[Element], object]] = [
        lambda e: not e.hidden,
        lambda e: not (e.hidden and index.region_of(e) == "dialog"),
        lambda e: not e.disabled,
        lambda e: not e.is_bare,
        lambda e: said and index.is_inside(e, "dialog"),
        lambda e: _sends_entries(e, index) and all(one.href for one in elements if one.action != e.action),
        lambda e: e.names[:1] == (said,) and said != said.lower(),
        lambda e: name_of(next(iter(e.names), "")) == name_of(said),
        lambda e: not (_is_a_bookmark(e) and any(map(_leads_away, elements))),
    ]
    for fits in preferences:
        if len(elements) < 2:
            return elements
        elements = list(filter(fits, elements)) or elements
    first: dict[Hashable, Element] = {}
    for element in elements:
        first.setdefault(_effect(element, elements, index), element)
    return list(first.values())


def _sends_entries(element: Element, index: OutlineIndex) -> bool:
    """Whoever has filled in a form means its "Log in", and not the link that leads to it."""
    action = index.actions.get(element.action) if element.role == "button" else None
    return bool(action and any(one.current and one.is_open for one in action.parameters))


def _leads_away(element: Element) -> bool:
    return bool(element.href) and not element.href.startswith("#")


def _is_a_bookmark(element: Element) -> bool:
    """A heading's link to itself."""
    return element.href[:1] == "#" and element.href[1:2] not in {"/", "!"}


def _effect(element: Element, others: list[Element], index: OutlineIndex) -> Hashable:
    if _leads_away(element):
        # One may be written in full, and another from the page's own folder.
        endings = (other.href for other in others if _leads_away(other) and not _ORIGIN.match(other.href))
        shorter = [own for own in endings if element.href.endswith(own if own[0] == "/" else f"/{own}")]
        return min(shorter, key=len, default=element.href)
    action = index.actions.get(element.action)
    if element.role == "button" and (form := _form_sent_by(element, others, index)):
        return form, element.names
    if action and element.role == "button":
        return element.action, element.names
    if action and element.role == "select" and not index.row_at(element.target.position):
        own = next(one for one in action.parameters if one.name == element.parameter)
        rivals = (
            index.row_at(place) for place in range(others[0].target.position, others[-1].target.position)
        )
        if own.options and any(rivals):  # a table has the same list above it and below
            return element.action, element.names[:1], own.values
    return element.target.position


def _form_sent_by(button: Element, others: list[Element], index: OutlineIndex) -> range | None:
    """A long form repeats its button."""
    actions = (index.actions[one.action] for one in others if one.action)
    mains = [action.target.position for action in actions if action.target and action.parameters]
    forms = (
        one.positions
        for one in index.sections
        if one.kind == "form" and button.target.position in one.positions
    )
    form = next(forms, range(0))
    is_repeated = sum(main in form for main in mains) == 1 and not index.row_at(button.target.position)
    return form if is_repeated and name_of(button.names[0]) in _SAVING else None
