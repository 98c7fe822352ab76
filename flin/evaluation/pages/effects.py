"""Predicts what steps would do to a saved page."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from flin.evaluation.pages.elements import (
    attribute,
    control_of,
    identity,
    initial_value,
    input_type,
    is_tickable,
    option_value,
)
from flin.results import Step


@dataclass(slots=True)
class Effects:
    fields: dict[Hashable, tuple[LexborNode, str | bool]] = field(default_factory=dict)  # by `identity`
    clicks: list[LexborNode] = field(default_factory=list)
    enters: list[LexborNode] = field(default_factory=list)  # the fields in which Enter is pressed


def effects_of(tree: LexborHTMLParser, steps: Iterable[Step]) -> Effects | None:
    """None if a browser couldn't make a step, or if no answer can ask for it (a hover, going back)."""
    effects = Effects()
    for step in steps:
        node = _target(tree, step)
        if node is None:
            return None
        if step.op == "press" and step.value == "Enter":
            effects.enters.append(node)
        elif step.op in {"click", "check", "uncheck"} and not is_tickable(node):
            if step.op != "uncheck" or attribute(node, "aria-checked") == "true":
                effects.clicks.append(node)
        elif (value := _value_left(node, step)) is not None:
            effects.fields[identity(node)] = node, value
        else:
            return None
    return effects


def _target(tree: LexborHTMLParser, step: Step) -> LexborNode | None:
    try:
        found = tree.css(step.selector) if step.selector else []
    except SelectolaxError:
        return None
    return control_of(tree, found[0]) if len({node.mem_id for node in found}) == 1 else None


def _value_left(node: LexborNode, step: Step) -> str | bool | None:
    """Several options of a select are joined by `|`."""
    values = [step.value] if isinstance(step.value, str) else step.value or ()
    match step.op:
        case "click":
            return input_type(node) == "radio" or not initial_value(node)
        case "check" | "uncheck":
            return step.op == "check"
        case "select" if set(values) <= set(map(option_value, node.css("option"))):
            return "|".join(values)
        case "fill" if node.tag != "select":
            return "".join(values)
    return None
