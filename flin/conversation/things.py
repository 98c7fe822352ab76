"""A page's fields and controls, found by a step's selector or by a remembered `Spot`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from flin.memory import Spot
from flin.outline import Element, Role, Row
from flin.page import Page
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import name_of
from flin.schema import Action, Parameter, Target

FIELD, ACTION = "parameter", "action"  # roles, beside those of elements
# A list of boxes is one parameter while none is ticked, and then one for each. So a box goes by its element.
BOX: Role = "checkbox"
_LONGEST_NAME = 200


@dataclass(frozen=True, slots=True, eq=False)
class Thing:
    role: str
    name: str
    target: Target | None  # None on a page that is described as data
    action: Action | None = None
    parameter: Parameter | None = None
    element: Element | None = None

    @property
    def is_a_switch(self) -> bool:
        return bool(self.parameter and self.parameter.type == "boolean")

    @property
    def is_hidden(self) -> bool:
        return any(part and part.hidden for part in (self.parameter, self.element))


class Things:
    def __init__(self, page: Page, index: OutlineIndex):
        self.page, self.index = page, index

    @cached_property
    def fields(self) -> list[Thing]:
        return [_field(action, parameter) for action in self.page.actions for parameter in action.parameters]

    def fields_of(self, action: Action | None) -> list[Thing]:
        return [field for field in self.fields if field.action is action]

    def field_at(self, selector: str | None) -> Thing | None:
        """What a step that gives a value sets. A button that stays pressed is a field too."""
        if (control := self.control_at(selector)) and control.parameter:
            return control
        return next((one for one in self.fields if any(t.selector == selector for t in _targets(one))), None)

    def control_at(self, selector: str | None) -> Thing | None:
        return next((self._control(e) for e in self.page.elements if e.target.selector == selector), None)

    def of_role(self, role: str, name: str | None = None) -> list[Thing]:
        if role == FIELD:
            return [field for field in self.fields if name in (None, field.name)]
        if role == ACTION:
            return [Thing(ACTION, a.name, a.target, a) for a in self.page.actions if name in (None, a.name)]
        own = (e for e in self.page.elements if e.role == role and name in (None, _name(e)))
        return [self._control(element) for element in own]

    def row_of(self, thing: Thing) -> Row | None:
        """None for a group of boxes that has one in each row."""
        targets = list(_targets(thing))
        rows = [self.index.row_at(target.position) for target in targets[:1] + targets[-1:]]
        return rows[0] if rows and rows[0] is rows[-1] else None

    def row_name(self, thing: Thing) -> str:
        row = self.row_of(thing)
        return row.name[:_LONGEST_NAME] if row else ""

    def sections_of(self, thing: Thing) -> list[str]:
        """The innermost first."""
        at = thing.target.position if thing.target else -1
        around = sorted((s for s in self.index.sections if at in s.positions), key=lambda s: len(s.positions))
        context = [thing.action.context] if thing.action and thing.action.context else []
        return [*(s.name for s in around if s.name), *context, *(s.kind for s in around)]

    def spot_of(self, thing: Thing) -> Spot:
        if thing.role == FIELD and thing.is_a_switch and thing.target:
            thing = self.field_at(thing.target.selector) or thing
        row, within = self.row_name(thing), self._within(thing)
        twins = self._fitting(Spot(thing.role, thing.name, row, within))
        places = (place for place, one in enumerate(twins) if is_same(one, thing))
        return Spot(thing.role, thing.name, row, within, next(places, 0), len(twins))

    def find(self, spot: Spot | None) -> Thing | None:
        if not spot:
            return None
        twins = self._fitting(spot)
        return twins[spot.place] if 0 <= spot.place < len(twins) == spot.among else None

    def peers(self, spot: Spot) -> list[Thing]:
        """It and its like in other rows and sections: "Delete Bob" and "Delete Carol"."""
        bare = bare_name(spot.name, spot.row)
        alike = (one for one in self.of_role(spot.role) if set(bare) <= set(name_of(one.name)))
        found = [one for one in alike if bare_name(one.name, self.row_name(one)) == bare]
        return [one for one in found if not one.is_hidden] or found

    def _fitting(self, spot: Spot) -> list[Thing]:
        named = self.of_role(spot.role, spot.name)
        if spot.row:
            return [one for one in named if self.row_name(one) == spot.row]
        return [one for one in named if self._within(one) == spot.within]

    def _within(self, thing: Thing) -> str:
        """Without its numbers: a button or a heading may count the results."""
        name = thing.action.name if thing.role == FIELD and thing.action else ""
        return re.sub(r"\d[\d.,]*", "", name or next(iter(self.sections_of(thing)), ""))[:_LONGEST_NAME]

    def _control(self, element: Element) -> Thing:
        name, switch = _name(element), None
        if element.is_on is not None and (element.role == BOX or not element.parameter):
            switch = Parameter(name, "boolean", target=element.target, current=element.is_on)
        action = self.index.actions.get(element.action)
        return Thing(element.role, name, element.target, action, switch, element)


def is_same(one: Thing, other: Thing) -> bool:
    if one.is_a_switch and other.is_a_switch and one.target:
        return one.target == other.target
    return (one.role, one.name, one.target) == (other.role, other.name, other.target) and (
        one.action is other.action
    )


def bare_name(name: str, row: str) -> tuple[str, ...]:
    """Without its row's name."""
    words, owner = f" {' '.join(name_of(name))} ", f" {' '.join(name_of(row))} "
    return tuple((words.replace(owner, " ") if row else words).split())


def _name(element: Element) -> str:
    return element.names[0][:_LONGEST_NAME] if element.names else ""


def _field(action: Action, parameter: Parameter) -> Thing:
    first = parameter.target or (parameter.options[0].target if parameter.options else None)
    return Thing(FIELD, parameter.name, first, action, parameter)


def _targets(thing: Thing) -> Iterator[Target]:
    if thing.parameter and not thing.parameter.target:
        yield from (option.target for option in thing.parameter.options if option.target)
    elif thing.target:
        yield thing.target
