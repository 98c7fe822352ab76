"""Gives pages that are only lists of actions the traits of real ones: links, regions, headings and widgets.

Otherwise those traits would occur only on the user's site, and what it teaches would attach to them.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from flin.naming import slug
from flin.schema import Action, Parameter, Region, Target, Widget
from flin.training.data.examples import Example

_AUGMENTED = 0.7  # of the pages
_ELEMENT = Target("", 0)


def augment_pages(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    one_of_each = {id(example.actions): example for example in examples}
    pages = {key: _page(example.site, example.actions, rng) for key, example in one_of_each.items()}
    return [replace(example, actions=pages[id(example.actions)]) for example in examples]


def _page(description: str, actions: Sequence[Action], rng: random.Random) -> Sequence[Action]:
    headings = ["", "", description.partition(":")[0], *(rng.choice(actions).name for _ in range(2))]
    return [_action(action, headings, rng) for action in actions] if rng.random() < _AUGMENTED else actions


def _action(action: Action, headings: list[str], rng: random.Random) -> Action:
    has_button = bool(action.parameters) and not action.is_menu and rng.random() < 0.8
    return replace(
        action,
        parameters=tuple(_parameter(parameter, headings, rng) for parameter in action.parameters),
        target=_ELEMENT if has_button or not action.parameters else None,
        button=action.name if has_button else "",
        href=f"/{slug(action.name)}" if not action.parameters and rng.random() < 0.8 else "",
        context=rng.choice(headings),
        region=rng.choice(get_args(Region)) if rng.random() < 0.5 else "main",
        hidden=rng.random() < 0.05,
    )


def _parameter(parameter: Parameter, headings: list[str], rng: random.Random) -> Parameter:
    widget: Widget = parameter.widget
    if parameter.options:
        widget = "checkbox" if parameter.multiple else rng.choice(["select", "select", "radio", "click"])
    elif parameter.is_open and "search" in parameter.name.lower():
        widget = "search"
    return replace(
        parameter,
        widget=widget,
        key=parameter.name.lower() if rng.random() < 0.7 else "",
        section=rng.choice(headings) if rng.random() < 0.4 else "",
        required=rng.random() < 0.2,
        current=parameter.values[0] if parameter.options and rng.random() < 0.3 else parameter.current,
    )
