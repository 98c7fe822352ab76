"""Selects whose options depend on another: the states shown are those of the country chosen so far."""

import re
from dataclasses import replace

from flin.english.dependents import HIERARCHIES
from flin.page import Page
from flin.results import Result
from flin.schema import Parameter


def with_dependents_open(page: Page, result: Result) -> Page | None:
    """The page with free text in each select that the result's choices would refill; None if none would."""
    if not result.action:
        return None
    action = page.action(result.action.id)
    chosen = {value.parameter: value.value for value in result.values}
    changed = [p for p in action.parameters if p.options and chosen.get(p.name, p.current) != p.current]
    stale = [p for p in action.parameters if p.widget == "select" and any(_feeds(c, p) for c in changed)]
    if not stale:
        return None
    opened = (replace(p, options=(), widget="input", hint="") if p in stale else p for p in action.parameters)
    form = replace(action, parameters=tuple(opened))
    return replace(page, actions=tuple(form if one is action else one for one in page.actions))


def _feeds(parent: Parameter, child: Parameter) -> bool:
    return any(0 <= _level(levels, parent) < _level(levels, child) for levels in HIERARCHIES)


def _level(levels: tuple[str, ...], parameter: Parameter) -> int:
    fitting = (
        place for place, names in enumerate(levels) if re.search(rf"\b(?:{names})\b", parameter.name, re.I)
    )
    return max(fitting, default=-1)
