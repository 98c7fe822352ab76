"""Ticking, unticking and flipping: checkboxes, radios, switches, buttons that stay pressed, and rows."""

from dataclasses import replace

from flin.english import pointing
from flin.harm import harm_of
from flin.outline import Element, Role
from flin.parsing.checking.reasons import NOTHING_FITS
from flin.parsing.narrowing.names import name_of, noun_of, singular
from flin.parsing.narrowing.positions import is_several
from flin.parsing.narrowing.targets import TICKABLE, find_rows, role_of
from flin.parsing.verbs.clause import Clause, refusal
from flin.parsing.verbs.literal import picked
from flin.parsing.verbs.rows import tick_box_of
from flin.results import Result, Step, Value

_SWITCHABLE: tuple[Role, ...] = (*TICKABLE, "button", "menuitem")


def tick(clause: Clause) -> Result:
    def act(clause: Clause, elements: list[Element]) -> Result | None:
        return ticked(clause, elements, clause.intent.verb == "check")

    if (boxes := _of_rows(clause)) and (result := act(clause, boxes)):
        return result
    result = clause.settle(_SWITCHABLE, act)
    if result.status != "ok" and clause.intent.verb == "check":
        result = picked(clause, clause.intent.target) or result
    # The networks would click a pressed button, and so turn off what is on.
    pressed = [e for e in clause.touched_by(result) if e.is_on is not None and e.role not in TICKABLE]
    return (act(clause, pressed) if pressed and result.status == "ok" else None) or result


def toggle(clause: Clause) -> Result:
    found = _of_rows(clause) or clause.meant(_SWITCHABLE, "turn on {}")
    if len(found) != 1:
        caption = ("toggle", *name_of(f"{clause.intent.target.name.text} {clause.intent.target.kind.text}"))
        buttons = [e for e in clause.index.by_name.get(caption, ()) if e.role == "button" and not e.hidden]
        return clause.pressed(buttons) or clause.lost(_SWITCHABLE)
    if found[0].is_on is None:
        is_named = found == clause.find(_SWITCHABLE) and not harm_of(" ".join(found[0].names))
        return (
            clause.done([Step("click", found[0].target.selector)], found[0])
            if is_named
            else refusal(NOTHING_FITS)
        )
    return ticked(clause, found, not found[0].is_on) or refusal("a radio is turned off by choosing another")


def ticked(clause: Clause, elements: list[Element], is_on: bool) -> Result | None:
    radios = sum(element.role == "radio" for element in elements)
    if any(element.is_on is None for element in elements) or radios > is_on:
        return None
    steps = [Step("check" if is_on else "uncheck", element.target.selector) for element in elements]
    values = [value for element in elements if (value := _value(clause, element, is_on))]
    return clause.done(steps, elements[0], values)


def _of_rows(clause: Clause) -> list[Element]:
    """A row is ticked by its checkbox, unless a control has that name itself."""
    target = clause.intent.target
    if not clause.intent.is_whole or (clause.find(_SWITCHABLE) and not is_several(target.position.text)):
        return []
    is_in_a_row = not target.name and target.anchors and role_of(target.kind.text)
    if is_in_a_row and (target.position or noun_of(target.kind.text) not in pointing.TICK_BOXES):
        return []
    rows = find_rows(target, clause.index)
    boxes = [box for row in rows if (box := tick_box_of(row, clause.index))]
    noun = name_of((target.kind or target.name).text)[-1:]
    is_plural = (
        not target.position
        and any(singular(word) != word for word in noun)
        and bool(target.kind or name_of(target.name.text)[1:])
    )
    is_meant = len(rows) == 1 or is_several(target.position.text) or is_plural
    return boxes if len(boxes) == len(rows) and is_meant else []


def _value(clause: Clause, element: Element, is_on: bool) -> Value | None:
    if not (field := clause.field_of(element)):
        return None
    intent, parameter = clause.intent, field[1]
    words = intent.target.name or intent.value or intent.target.position or intent.target.kind
    value = Value(parameter.name, is_on, words.text, words.span, round(intent.confidence, 3))
    if not parameter.options:
        return value
    labels = [option.label for option in parameter.options if option.target == element.target]
    return replace(value, value=labels[0]) if labels and is_on else None
