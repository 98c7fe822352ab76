"""Requests in the task's own words. The networks answer most; a deed to one row is worked out."""

from dataclasses import replace

from flin.command.intent import Anchor, Description, Words
from flin.english import pointing
from flin.harm import harm_of
from flin.outline import Element, Row
from flin.parsing.answering import SURE_AGREEMENT
from flin.parsing.checking.reasons import LOW_CONFIDENCE, NAMESAKES
from flin.parsing.narrowing.names import holds, name_of, noun_of, owner_of, stems_of
from flin.parsing.narrowing.rows import rows_named
from flin.parsing.narrowing.targets import FILLABLE, PRESSABLE, find_rows
from flin.parsing.verbs.accounting import accounted
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.fields import clear
from flin.parsing.verbs.rows import deeds_of, link_of, tick_box_of
from flin.parsing.verbs.ticks import ticked
from flin.results import Result, Step

_MOST_DEEDS = 8  # that the reader weighs in one row


def do(clause: Clause) -> Result:
    intent = clause.intent
    deed = " ".join(name_of(intent.deed))
    if deed in pointing.EMPTYING and clause.find(FILLABLE):
        return clear(clause)
    if intent.is_whole and deed and not intent.value and (result := _on_a_row(clause, deed)):
        return result
    guess = clause.guess()
    if guess.status == "ok":
        return guess
    opens = deed in pointing.OPENING | pointing.CHOOSING and (
        intent.target.name or noun_of(intent.target.kind.text) in pointing.PAGES
    )
    named = _pressed(clause, clause.find(PRESSABLE) if opens else [])
    return named or captioned(clause) or _pressed(clause, _accounted(clause, guess)) or guess


def captioned(clause: Clause) -> Result | None:
    """A click on the control whose caption is the whole command."""
    return _pressed(clause, _visible(clause.index.by_name.get(name_of(clause.intent.text), [])))


def _accounted(clause: Clause, guess: Result) -> list[Element]:
    """Of the controls that begin with the verb, or else of the networks' choice and its namesakes."""
    verb, by_name = name_of(clause.intent.deed)[:1], clause.index.by_name
    if not verb:
        return []
    names = [name for name in by_name if name[:1] == verb]
    is_doubtful = guess.reason in {LOW_CONFIDENCE, NAMESAKES} and [s.op for s in guess.steps] == ["click"]
    guessed = [name_of(e.names[0]) for e in clause.touched_by(guess) if e.names] if is_doubtful else []
    said = stems_of(clause.intent.text)
    for own in ([name for name in names if stems_of(*name) <= said], guessed):
        controls = _visible([*dict.fromkeys(element for name in own for element in by_name.get(name, ()))])
        if found := accounted(clause, controls):
            return found
    return []


def _on_a_row(clause: Clause, deed: str) -> Result | None:
    target, index = clause.intent.target, clause.index
    is_an_order = target.position.text.isalpha() and clause.intent.text.rstrip(" .").endswith(
        target.position.text
    )
    if is_an_order or not (target.name or target.kind or target.anchors):
        return None  # "best sellers first" counts nothing
    if target.name and target.anchors:  # "print the label in the third row"
        rows = find_rows(replace(target, name=Words(), kind=Words()), index)
        found = _called(clause, rows[0], f"{deed} {target.name.text}") if len(rows) == 1 else []
        if found and not target.position:
            return _pressed(clause, found)
    if target.name and noun_of(target.kind.text) in pointing.SECTIONS:  # "edit the Billing section"
        inside = Description(Words(deed), anchors=(Anchor(target.name, target.kind),))
        return _pressed(clause, clause.find(PRESSABLE, inside))
    rows = find_rows(target, index, of_any_kind=True)
    if target.name and not _is_a_rows_name(clause):
        return None
    is_sure = rows == find_rows(target, index)
    if deed in pointing.SELECTING:
        boxes = [box for row in rows if (box := tick_box_of(row, index))]
        is_whole = is_sure and boxes and len(boxes) == len(rows) and (len(rows) == 1 or target.position)
        return ticked(clause, boxes, True) if is_whole else None
    if len(rows) != 1 or (deed in pointing.OPENING and not is_sure):
        return None
    link = link_of(rows[0], index) if is_sure else None
    if link and deed in pointing.OPENING:
        return _pressed(clause, [link])
    # The networks know a synonym better than the reader does, but can't count.
    found = _called(clause, rows[0], deed) or (_agreeing(clause, rows[0]) if target.is_counted else [])
    # A record's own link leads to its form, on a page that has no control for editing.
    if not found and link and deed in pointing.EDITING and name_of(deed) not in index.by_name:
        found = [] if link.href.startswith("#") else [link]
    # "The first comment" may be the first row, but not surely enough to delete it.
    return _pressed(clause, [element for element in found if is_sure or not harm_of(element.names[0])])


def _is_a_rows_name(clause: Clause) -> bool:
    """Not a word or two that a row happens to hold, nor the owner of something else: "Bob's photo"."""
    target, collections = clause.intent.target, clause.index.content
    name = owner_of(target.name.text)
    if name != name_of(target.name.text) and noun_of(target.kind.text) not in pointing.ITEMS:
        return False
    is_in_a_name = target.kind and any(holds(name_of(r.name), name) for c in collections for r in c.rows)
    return bool(is_in_a_name or rows_named(name, collections, wholly=True))


def _called(clause: Clause, row: Row, deed: str) -> list[Element]:
    """The row's controls whose caption is the deed, or else holds it and has its verb."""
    wanted, verb, controls = stems_of(deed), name_of(deed)[:1], deeds_of(row, clause.index)
    same = [e for e in controls if wanted in map(stems_of, e.names)]
    fuller = [e for e in controls if any(name_of(n)[:1] == verb and wanted <= stems_of(n) for n in e.names)]
    return _visible(same or fuller) or same or fuller


def _agreeing(clause: Clause, row: Row) -> list[Element]:
    controls = deeds_of(row, clause.index)[:_MOST_DEEDS]
    return [e for e in controls if clause.answerer.agreement(clause.intent.text, e.names[0]) > SURE_AGREEMENT]


def _visible(elements: list[Element]) -> list[Element]:
    return [element for element in elements if element.role in PRESSABLE and not element.hidden]


def _pressed(clause: Clause, elements: list[Element]) -> Result | None:
    if len(elements) != 1:
        return None
    return clause.done([Step("click", elements[0].target.selector)], elements[0])
