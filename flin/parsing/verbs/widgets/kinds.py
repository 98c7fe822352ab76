"""A control that is pointed at by its kind alone: "the slider", "any checkbox"."""

from flin.command.intent import Description, Words
from flin.english import operating
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.positions import pick
from flin.parsing.narrowing.targets import CONTROLS, find_elements, role_of
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.fields import filled
from flin.parsing.verbs.pointer import clicked
from flin.parsing.verbs.widgets.wording import fields
from flin.results import Result


def slide(clause: Clause) -> Result | None:
    intent, target = clause.intent, clause.intent.target
    if intent.verb != "set" or target.name or target.anchors or not intent.value or not intent.is_whole:
        return None
    if noun_of(target.kind.text) not in operating.SLIDERS:
        return None
    sliders = [e for e, p in fields(clause) if p.hint == "slider" or p.constraints.type == "range"]
    return filled(clause, pick(sliders, target.position.text) if target.position else sliders)


def click_any(clause: Clause) -> Result | None:
    """With "a" or "any" the first will do. A kind may be said as a name, before "control" or the like."""
    intent, target = clause.intent, clause.intent.target
    if intent.verb != "click" or not intent.is_whole or target.position or target.anchors:
        return None
    kind = target.name if noun_of(target.kind.text) in operating.ANY_CONTROL else target.kind
    if (
        not kind
        or target.name not in (kind, Words())
        or not operating.ANY.search(intent.text[: kind.span[0]])
    ):
        return None
    noun = noun_of(kind.text)
    role = "field" if noun == "text" else role_of(kind.text)
    found = [
        e for e in find_elements(Description(kind=Words(role)), clause.index, CONTROLS) if e.role == role
    ]
    if role == "field":
        tall = {element for element, parameter in fields(clause) if parameter.widget == "textarea"}
        found = [element for element in found if (element in tall) == (noun in operating.TEXT_AREAS)]
    return clicked(clause, found[:1]) if found else None
