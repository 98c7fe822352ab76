"""Choices that the reader can't place without the page: in a list of several, or among buttons."""

from dataclasses import replace

from flin.command.intent import Description, Words
from flin.command.words import plain_words
from flin.english import operating, pointing
from flin.outline import Element
from flin.parsing.narrowing.names import name_of, noun_of, stems_of
from flin.parsing.narrowing.targets import FILLABLE, PRESSABLE, TICKABLE
from flin.parsing.verbs.additions import append, remove
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.fields import offering
from flin.parsing.verbs.ticks import ticked
from flin.parsing.verbs.widgets.wording import fields, pressed, said_in
from flin.results import Result


def change_choices(clause: Clause) -> Result | None:
    """The field may be named only in passing: "tag it urgent", "deselect the Bug label"."""
    intent, target = clause.intent, clause.intent.target
    is_unticked = intent.verb == "uncheck" and name_of(target.name.text) not in clause.index.by_name
    value = target.name if is_unticked else intent.value
    if (
        not value
        or target.is_counted
        or not (is_unticked or (intent.verb in {"append", "remove"} and not target.name))
    ):
        return None
    rest = said_in(intent.text[: value.span[0]] + " " + intent.text[value.span[1] :])
    named = [
        p for _, p in fields(clause) if (own := stems_of(p.name)) and own <= rest <= own | operating.CHANGING
    ]
    if len(named) != 1:
        return None
    pointed = replace(intent, target=Description(Words(named[0].name)), value=value, is_whole=True)
    return (append if intent.verb == "append" else remove)(replace(clause, intent=pointed))


def press_choice(clause: Clause) -> Result | None:
    """A value that no field offers may be a button of a labelled row, a tree's node or a menu's item."""
    intent, target = clause.intent, clause.intent.target
    if intent.verb != "set" or not intent.value or not intent.is_whole or target.is_counted:
        return None
    name = name_of(intent.value.text)
    found = [e for e in clause.index.by_name.get(name, ()) if e.role in (*PRESSABLE, *TICKABLE, *FILLABLE)]
    found = [element for element in found if not element.hidden] or found
    is_typed = not pointing.TYPING.isdisjoint(plain_words(intent.text[: intent.value.span[0]]))
    if (
        len(found) != 1
        or found[0].role not in PRESSABLE
        or found[0].parameter
        or is_typed
        or offering(clause)
    ):
        return None
    if not _is_where_said(clause, found[0]):
        return None
    is_a_switch = found[0].role == "button" and found[0].is_on is not None
    return ticked(clause, found, True) if is_a_switch else pressed(clause, found[0])


def _is_where_said(clause: Clause, element: Element) -> bool:
    target = clause.intent.target
    around = [name_of(one.name) for one in clause.index.sections if element.target.position in one.positions]
    if target.name and clause.find(FILLABLE):
        return False
    places = [(target.name, target.kind), *((anchor.name, anchor.kind) for anchor in target.anchors)]
    if not target:  # a link may be only about what is to be chosen
        return element.role != "link" and (
            element.role != "button" or element.is_on is not None or not clause.guess().values
        )
    return all(
        name_of(name.text) in filter(None, around)
        or noun_of(name.text or kind.text) in operating.HOLDS_CHOICES
        for name, kind in places
        if name or kind
    )
