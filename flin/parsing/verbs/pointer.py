"""Clicking, and the pointer's other gestures."""

from dataclasses import replace

from flin.command.intent import Description
from flin.english import pointing
from flin.outline import Element, Role
from flin.parsing.narrowing.names import name_of, noun_of
from flin.parsing.narrowing.targets import (
    ANYTHING,
    CONTROLS,
    find_rows,
    role_of,
)
from flin.parsing.verbs.clause import Clause, Handler, refusal
from flin.parsing.verbs.literal import text_clicked
from flin.parsing.verbs.rows import clicking, link_of
from flin.parsing.verbs.ticks import ticked
from flin.results import Operation, Result, Step
from flin.schema import Target

_TEXT: tuple[Role, ...] = ("text",)
_TAKEN_BY: dict[Operation, tuple[Role, ...]] = {"focus": CONTROLS, "open_in_tab": ("link",)}


def click(clause: Clause) -> Result:
    target = clause.intent.target
    if clause.intent.is_whole and not clause.find(CONTROLS) and not _names_a_control(target):
        rows = find_rows(target, clause.index)
        if len(rows) == 1 and not role_of(target.kind.text):
            step, link = clicking(rows[0], clause.index)
            return clause.done([step], link)
    result = clause.settle(CONTROLS, clicked)
    if result.status == "ok" and result.alternatives and clause.is_unrelated(result):
        result = result.doubted("nothing on the page has that name")
    if result.status != "ok" and (on_text := text_clicked(clause, target)):
        return on_text
    # The networks tick the box that a command clicks, though a click unticks one that is on.
    boxes = clause.touched_by(result) if result.status == "ok" and len(result.steps) == 1 else []
    return (clicked(clause, boxes) if boxes and boxes[0].role == "checkbox" else None) or result


def clicked(clause: Clause, elements: list[Element]) -> Result | None:
    element = elements[0]
    if len({one.is_on for one in elements}) > 1:
        return refusal("a click would tick some of them and untick the others")
    if element.role in {"checkbox", "radio"}:
        return ticked(clause, elements, element.role == "radio" or not element.is_on)
    return clause.done([Step("click", element.target.selector)], element) if len(elements) == 1 else None


def gesture(op: Operation) -> Handler:
    roles = _TAKEN_BY.get(op, ANYTHING)

    def handle(clause: Clause) -> Result:
        wording = 'type "abc" in {}' if op == "focus" else "click {}"
        found = clause.meant(roles, wording)
        if op != "focus" and [e.role for e in found] == ["checkbox"] and not clause.intent.target.kind:
            found = clause.find(_TEXT) or found  # the box is only named after the text beside it
        if len(found) == 1:
            return clause.done([Step(op, found[0].target.selector)], replace(found[0], disabled=False))
        rows = find_rows(clause.intent.target, clause.index) if clause.intent.is_whole else []
        if len(rows) != 1 or op == "focus":
            return clause.lost(roles)
        if op != "open_in_tab":
            return clause.done([Step(op, rows[0].target.selector)])
        link = link_of(rows[0], clause.index)
        return clause.done([Step(op, link.target.selector)], link) if link else clause.lost(roles)

    return handle


def drag(clause: Clause) -> Result:
    if not clause.intent.destination:
        return refusal("the command doesn't say where to drag it")
    if not (source := place_of(clause, clause.intent.target)):
        return clause.lost(ANYTHING)
    if not (destination := place_of(clause, clause.intent.destination, prefers_section=True)):
        return clause.lost(ANYTHING, clause.intent.destination)
    return clause.done([Step("drag", source.selector, destination.selector)])


def place_of(clause: Clause, target: Description, *, prefers_section: bool = False) -> Target | None:
    """An element, a row or a section."""
    if not clause.intent.is_whole:
        return None
    name, kind = name_of(target.name.text), pointing.SECTIONS.get(noun_of(target.kind.text))
    sections = [s for s in clause.index.sections if (name_of(s.name) == name if name else s.kind == kind)]
    elements, rows = clause.find(ANYTHING, target), find_rows(target, clause.index)
    order = (sections, elements, rows) if prefers_section else (elements, rows, sections)
    found = next((own for own in order if len(own) == 1), None) or clause.find(ANYTHING, target, loosely=True)
    return found[0].target if len(found) == 1 else None


def _names_a_control(target: Description) -> bool:
    """A name with no kind may be a caption that the page words otherwise, so it is no row's."""
    return bool(target.name) and noun_of(target.kind.text) not in pointing.ITEMS
