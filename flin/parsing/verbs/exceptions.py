"""Every choice but those named: "any colour but red", "untick all except Calls"."""

import re
from dataclasses import replace

from flin.command.intent import Description, Words
from flin.command.words import plain_words
from flin.english import qualifiers
from flin.outline import Element, Role
from flin.parsing.checking.unread import leaves_some_out
from flin.parsing.narrowing.names import name_of, stems_of
from flin.parsing.narrowing.positions import place_of
from flin.parsing.narrowing.scope import scope_of
from flin.parsing.narrowing.targets import find_elements, find_rows, role_of
from flin.parsing.planning.submitting import only_shows
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.rows import tick_box_of
from flin.parsing.verbs.ticks import ticked
from flin.planner import plan_steps
from flin.results import Result, Step, Value

_BOXES: tuple[Role, ...] = ("checkbox",)
_EVERY = Words("all")
_BETWEEN_NAMES = re.compile(r",? (?:and|n?or) (?:the )?|, (?:the )?")


def all_but(clause: Clause) -> Result | None:
    intent = clause.intent
    if not leaves_some_out(intent):
        return None
    target = intent.target
    if not target.position and (said := qualifiers.ANY_OR_ALL.search(intent.text)):
        target = replace(target, position=Words(said[0], said.span()))
    if scope_of(target.anchors, clause.index) is None:  # "under $100" is no place, but another value
        target = replace(target, anchors=())
    is_of_all = qualifiers.ANY_OR_ALL.search(target.position.text)
    clause = replace(clause, intent=replace(intent, target=target))
    listed = [Words(name, one.span) for one in intent.excluded for name in _BETWEEN_NAMES.split(one.text)]
    for names in (list(intent.excluded), listed) if is_of_all else ():  # "Black and white" may be one name
        others = _among_boxes(clause, names) or _in_a_list(clause, names)
        if others and (result := _with_the_rest(clause, others)):
            return result
    # In a task's own words it may be a search's text, or a field for what to leave out.
    return None if intent.verb == "do" else clause.guess().doubted("it is unclear which choices are left")


def _among_boxes(clause: Clause, names: list[Words]) -> Result | None:
    found = [_boxes_called(clause, name) for name in names]
    if any(len(boxes) != 1 for boxes in found):
        return None
    left_out = [boxes[0] for boxes in found]
    peers = dict.fromkeys(peer for box in left_out for peer in _peers(clause, box))
    sweeping = [box for box in peers if any(map(qualifiers.STANDS_FOR_ALL.search, box.names[:1]))]
    others = [box for box in peers if box not in left_out + sweeping and not (box.hidden or box.disabled)]
    is_on = clause.intent.verb != "uncheck"
    if not others or any(box.is_on for box in sweeping) or not (result := ticked(clause, others, is_on)):
        return None
    unticks = [Step("uncheck", box.target.selector) for box in left_out if is_on and box.is_on]
    return replace(result, steps=(*unticks, *result.steps))


def _boxes_called(clause: Clause, name: Words) -> list[Element]:
    """By its label, by its row, or by its row's place."""
    target = clause.intent.target
    one = Description(name, anchors=target.anchors)
    if boxes := find_elements(one, clause.index, _BOXES):
        return [box for box in boxes if _noun(clause) & stems_of(box.parameter)] or boxes
    if place_of(name.text) is not None:
        one = replace(target, position=name)
    return [box for row in find_rows(one, clause.index) if (box := tick_box_of(row, clause.index))]


def _peers(clause: Clause, box: Element) -> list[Element]:
    """The boxes that "all" means, going by one that is left out."""
    index, target = clause.index, clause.intent.target
    every = find_elements(
        Description(kind=Words("checkbox"), position=_EVERY, anchors=target.anchors), index, _BOXES
    )
    field = clause.field_of(box)
    if (row := index.row_at(box.target.position)) and tick_box_of(row, index) == box and row.cells[1:]:
        rows = next(one.rows for one in index.content if row in one.rows)
        return [own for one in rows if (own := tick_box_of(one, index)) and own in every]
    section = field[1].section if field else ""
    is_named = bool(stems_of(section) & _noun(clause).union(*(stems_of(a.name.text) for a in target.anchors)))
    if not is_named and (role_of(target.kind.text) == "checkbox" or target.anchors):
        return every
    if not field:
        return []
    if field[1].options:
        return [one for one in every if (one.action, one.parameter) == (box.action, box.parameter)]
    # Boxes that stand alone may be of any sort, so "any colour" is not enough to tick them.
    if is_named or (section and only_shows(field[0])) or (not _noun(clause) and _only_ticks(clause)):
        return [one for one in every if (other := clause.field_of(one)) and other[1].section == section]
    return []


def _in_a_list(clause: Clause, names: list[Words]) -> Result | None:
    left_out, intent = {name_of(name.text) for name in names}, clause.intent
    lists = {
        element: field
        for element in clause.index.elements
        if element.role == "select" and not element.hidden and (field := clause.field_of(element))
        if left_out <= set(map(name_of, field[1].values))
    }
    meant = [one for one in lists if _noun(clause) & stems_of(one.parameter)] or list(lists)
    if len(meant) != 1 or intent.verb == "uncheck" or intent.target.anchors:
        return None
    action, parameter = lists[meant[0]]
    others = [
        option.label
        for option in parameter.options
        if name_of(option.label) not in left_out
        and not (
            qualifiers.STANDS_FOR_ALL.search(option.label) or qualifiers.ASKS_TO_CHOOSE.search(option.label)
        )
    ]
    if len(others) > 1 and not parameter.multiple:
        return clause.done([], meant[0]).doubted(f"{parameter.name}: it takes only one of the other values")
    if not others or parameter.widget == "checkbox":
        return None
    words = intent.target.position
    values = [
        Value(parameter.name, one, words.text, words.span, round(intent.confidence, 3)) for one in others
    ]
    return clause.done(plan_steps(action, {parameter.name: others}, submit=False), meant[0], values)


def _with_the_rest(clause: Clause, result: Result) -> Result | None:
    """Any other words must give other fields of the same form their values."""
    intent, target = clause.intent, clause.intent.target
    action = clause.index.actions.get(result.action.id) if result.action else None
    parts = [target.position, target.kind, *intent.excluded]
    parts += (words for anchor in target.anchors for words in (anchor.name, anchor.kind, anchor.direction))
    if stems_of(target.name.text) <= stems_of(*(value.parameter for value in result.values)):
        parts.append(target.name)
    if (
        qualifiers.AROUND_AN_EXCEPTION.issuperset(plain_words(_without(intent.text, parts)))
        or not result.steps
    ):
        if action and action.target and result.steps and only_shows(action) and not _only_ticks(clause):
            return replace(result, steps=(*result.steps, Step("click", action.target.selector)))
        return result
    start = len(qualifiers.LEADS_TO_A_CHOICE.sub("", intent.text[: target.position.span[0]]))
    rest = clause.guess(_without(intent.text, [Words(span=(start, intent.excluded[-1].span[1]))]))
    shared = {value.parameter for value in rest.values} & {value.parameter for value in result.values}
    if rest.action != result.action or not rest.values or shared or intent.verb == "uncheck":
        return None
    return replace(rest, values=result.values + rest.values, steps=result.steps + rest.steps)


def _without(text: str, parts: list[Words]) -> str:
    for start, end in (part.span for part in parts):
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def _noun(clause: Clause) -> frozenset[str]:
    return stems_of(clause.intent.target.name.text, clause.intent.target.kind.text)


def _only_ticks(clause: Clause) -> bool:
    return not qualifiers.WORKS_A_CHOICE.isdisjoint(plain_words(clause.intent.text))
