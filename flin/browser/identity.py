"""Knows a target by what it is, so as to find it in a later reading of the page."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from flin.errors import PlanError
from flin.outline import Element, Row
from flin.page import Page
from flin.schema import Action, Target

_Described = tuple[Target, tuple[str, ...], Action | None]


@dataclass(frozen=True, slots=True)
class Identity:
    captions: tuple[str, ...]  # of its action, then of its field and its option
    context: str
    row: str
    row_text: str
    fields: frozenset[str]  # of its form


def counterpart(selector: str, old: Page, new: Page, *, after_steps: bool) -> Target | None:
    """The target in `new` that `selector` was in `old`. Earlier steps may have changed its surroundings."""
    before = list(_described(old))
    descriptions = [one for one in before if one[0].selector == selector]
    # A row's box is the same in whichever action it is grouped now.
    in_a_row = [one for one in descriptions[1:] if one[1][0] == "checkbox" and _identity(old, *one).row]
    found = (_like(own, before, old, new, after_steps) for own in (*descriptions[:1], *in_a_row))
    return next(filter(None, found), None)


def _like(
    own: _Described, before: list[_Described], old: Page, new: Page, after_steps: bool
) -> Target | None:
    wanted = _identity(old, *own)
    was, now = (
        [(one[0], _identity(page, *one)) for one in described if _is_akin(one[1], wanted)]
        for page, described in ((old, before), (new, _described(new)))
    )
    now = [(target, one) for target, one in now if 2 * len(one.fields & wanted.fields) >= len(wanted.fields)]
    keys: list[Callable[[Identity], object]] = [_exactly, _as_it_ticks, *([_loosely] if after_steps else [])]
    for key in keys:
        old_twins, new_twins = ([t for t, one in each if key(one) == key(wanted)] for each in (was, now))
        # Only what nothing tells apart goes by its order.
        if len(old_twins) == len(new_twins) and (len(old_twins) == 1 or key is _exactly):
            return new_twins[old_twins.index(own[0])]
    return None


def same_element(element: Element, old: Page, new: Page) -> Element | None:
    if new is old:
        return element
    target = counterpart(element.target.selector, old, new, after_steps=True)
    return next((one for one in new.elements if one.target == target), None)


def same_action(action: Action, page: Page) -> Action:
    """In the reading that it came from, or in a later one."""
    alike = [one for one in page.actions if (one.name, one.context) == (action.name, action.context)]
    if any(one is action for one in alike):
        return action
    if len(alike) != 1:
        raise PlanError(f"The page changed as it was read, and no longer has the action {action.id!r}.")
    return alike[0]


def _is_akin(captions: tuple[str, ...], wanted: Identity) -> bool:
    """As a form is filled in, its "Save" may become "Save changes"."""
    if len(captions) != len(wanted.captions):
        return False
    pairs = (sorted(_without_numbers(*pair), key=len) for pair in zip(captions, wanted.captions, strict=True))
    return all(short == long or (wanted.fields and long.startswith(f"{short} ")) for short, long in pairs)


def _exactly(one: Identity) -> object:
    return one.captions, one.row, one.row_text or one.context


def _as_it_ticks(one: Identity) -> object:
    """A row may show a price or a time that runs on."""
    return one.captions, one.row, _without_numbers(one.row_text) if one.row else one.context


def _loosely(one: Identity) -> object:
    """A button may count the results, and a heading may name what was just chosen."""
    return one.row or (() if one.fields else _without_numbers(one.context))


def _without_numbers(*texts: str) -> tuple[str, ...]:
    return tuple(re.sub(r"\d[\d.,]*", "0", text) for text in texts)


def _identity(page: Page, target: Target, captions: tuple[str, ...], action: Action | None) -> Identity:
    row = _row_at(page, target.position)
    return Identity(
        captions,
        action.context if action else "",
        row.name if row else "",
        " ".join(cell.text for cell in row.cells) if row else "",
        frozenset(parameter.name for parameter in action.parameters) if action else frozenset(),
    )


def _row_at(page: Page, position: int) -> Row | None:
    rows = (row for one in page.collections for row in one.rows if position in row.positions)
    return min(rows, key=lambda row: len(row.positions), default=None)


def _described(page: Page) -> Iterator[_Described]:
    for action in page.actions:
        for target, *names in _parts(action):
            if target:
                yield target, ("action", action.name, *names), action
    for element in page.elements:
        yield element.target, (element.role, *element.names[:1]), None
    for collection in page.collections:
        yield from ((row.target, ("row",), None) for row in collection.rows)
    yield from ((section.target, (section.kind, section.name), None) for section in page.sections)


def _parts(action: Action) -> Iterator[tuple[Target | None, str, str]]:
    yield action.target, "", action.button
    yield from ((button.target, "", button.caption) for button in action.other_buttons)
    for parameter in action.parameters:
        yield parameter.target, parameter.name, ""
        yield from ((option.target, parameter.name, option.label) for option in parameter.options)
