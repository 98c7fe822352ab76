"""A page, as the actions that it offers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, cast

from flin.errors import PageError, PlanError
from flin.outline import Collection, Element, Section
from flin.page.described import read_described
from flin.planner import Given, button_captioned, plan_steps
from flin.results import Step
from flin.schema import Action, Target


@dataclass(frozen=True, eq=False)
class Page:
    """Immutable, so a parser can keep what it has worked out about a page for as long as the page lives."""

    actions: tuple[Action, ...]
    locale: str = ""
    elements: tuple[Element, ...] = ()  # in document order
    collections: tuple[Collection, ...] = ()
    sections: tuple[Section, ...] = ()
    focused: Element | None = None  # the field that the clause before left in use

    @classmethod
    def from_actions(cls, actions: Sequence[Mapping[str, Any]]) -> "Page":
        """A page described as data. Its results have values but no steps."""
        return cls(read_described(actions))

    def require_actions(self) -> None:
        if not self.actions:
            raise PageError("The page has no actions: no field, link or button.")

    def targets(self) -> Iterator[Target]:
        """Every element that a step could reach, each once."""
        rows = (row for collection in self.collections for row in collection.rows)
        outlined = (part.target for parts in (self.elements, rows, self.sections) for part in parts)
        return iter(dict.fromkeys((*self._action_targets(), *outlined)))

    def _action_targets(self) -> Iterator[Target]:
        for action in self.actions:
            yield from filter(None, (action.target, *(button.target for button in action.other_buttons)))
            for parameter in action.parameters:
                yield from filter(None, (parameter.target, *(option.target for option in parameter.options)))

    def retargeted(self, selectors: Mapping[int, str]) -> "Page":
        """The page with other selectors in its targets, by their positions."""
        return cast(Page, _retargeted(self, selectors))

    def action(self, id_or_name: str) -> Action:
        found = [action for action in self.actions if action.id == id_or_name]
        found = found or [action for action in self.actions if action.name == id_or_name]
        if not found:
            raise PlanError(f"The page has no action {id_or_name!r}.")
        if len(found) > 1:
            ids = ", ".join(action.id for action in found[:10])
            raise PlanError(f"Several actions are named {id_or_name!r}; use an id: {ids}.")
        return found[0]

    def plan(
        self, action: str, values: Mapping[str, Given] | None = None, *, submit: bool | str = False
    ) -> tuple[Step, ...]:
        """The steps for an action (its id or name) and values that someone else chose.

        `submit` is true for the form's main button, or the caption of any of its buttons.
        """
        chosen = self.action(action)
        button = button_captioned(chosen, submit) if isinstance(submit, str) else None
        return plan_steps(chosen, values or {}, submit=bool(submit), button=button)


def _retargeted(record: Any, selectors: Mapping[int, str]) -> Any:
    if isinstance(record, Target):
        return Target(selectors[record.position], record.position)
    if isinstance(record, tuple):
        return tuple(_retargeted(one, selectors) for one in record)
    if isinstance(record, type) or not is_dataclass(record):
        return record
    parts = {field.name: _retargeted(getattr(record, field.name), selectors) for field in fields(record)}
    return replace(cast(Any, record), **parts)
