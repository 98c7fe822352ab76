"""Requests in the task's own words. The networks answer most; a deed to one row is worked out."""

from flin.english import pointing
from flin.english.fillers import DETERMINERS
from flin.outline import Element, Row
from flin.parsing.checking.reasons import LOW_CONFIDENCE
from flin.parsing.narrowing.names import name_of, noun_of, owner_of
from flin.parsing.narrowing.rows import rows_named
from flin.parsing.narrowing.targets import PRESSABLE, find_rows
from flin.parsing.verbs.accounting import AGREES, accounts_for
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.rows import deeds_of, link_of, tick_box_of
from flin.parsing.verbs.ticks import ticked
from flin.results import Result, Step

_MOST_DEEDS = 8  # that the reader weighs in one row


def do(clause: Clause) -> Result:
    intent = clause.intent
    deed = " ".join(name_of(intent.deed))
    if intent.is_whole and deed and (result := _on_a_row(clause, deed)):
        return result
    guess = clause.guess()
    if guess.status == "ok":
        return guess
    opens = deed in pointing.OPENING | pointing.CHOOSING | pointing.EDITING and intent.target.name
    named = clause.find(PRESSABLE) if opens else []
    return (
        _pressed(clause, named) or captioned(clause) or _pressed(clause, _accounted(clause, guess)) or guess
    )


def _accounted(clause: Clause, guess: Result) -> list[Element]:
    """The controls called by the deed, or else the networks' doubtful choice, if no word is left over."""
    deed, index = name_of(clause.intent.deed), clause.index
    called = [
        *index.by_name.get(deed, ()),
        *index.by_name.get(deed + name_of(clause.intent.target.name.text), ()),
    ]
    called = [e for e in dict.fromkeys(called) if e.role in PRESSABLE and not e.hidden]
    is_doubtful = guess.reason == LOW_CONFIDENCE and len(guess.steps) == 1 and guess.steps[0].op == "click"
    if len(called) != 1:
        called = clause.touched_by(guess) if is_doubtful else []
    return [element for element in called if accounts_for(clause, element)]


def captioned(clause: Clause) -> Result | None:
    """A click on the control whose caption is the whole command."""
    named = clause.index.by_name.get(name_of(clause.intent.text), ())
    return _pressed(
        clause, [element for element in named if element.role in PRESSABLE and not element.hidden]
    )


def _on_a_row(clause: Clause, deed: str) -> Result | None:
    target, index = clause.intent.target, clause.index
    rows = find_rows(target, index, of_any_kind=True)
    if (
        target.name
        and not target.kind
        and not rows_named(owner_of(target.name.text), index.content, wholly=True)
    ):
        return None  # a word or two that a row happens to hold
    is_sure = rows == find_rows(target, index) and bool(target.name or target.kind or target.anchors)
    if deed in pointing.SELECTING:
        boxes = [box for row in rows if (box := tick_box_of(row, index))]
        is_whole = is_sure and boxes and len(boxes) == len(rows) and (len(rows) == 1 or target.position)
        return ticked(clause, boxes, True) if is_whole else None
    if len(rows) != 1 or (not target.name and noun_of(target.kind.text) in pointing.WHOLE_PAGE):
        return None
    link = link_of(rows[0], index) if is_sure else None
    if deed in pointing.OPENING and link:
        return _pressed(clause, [link])
    found = _doing(clause, rows[0], deed) if is_sure or deed not in pointing.OPENING else []
    return _pressed(clause, found or ([link] if link and deed in pointing.EDITING else []))


def _doing(clause: Clause, row: Row, deed: str) -> list[Element]:
    """The row's controls whose caption is the deed, or else those that the reader takes for it."""
    words, controls = _content(deed), deeds_of(row, clause.index)
    for end in (None, len(words)):  # the whole caption, and then its beginning
        if found := [e for e in controls if any(_content(name)[:end] == words for name in e.names)]:
            return [element for element in found if not element.hidden] or found
    text = clause.intent.text
    return [e for e in controls[:_MOST_DEEDS] if clause.answerer.agreement(text, e.names[0]) > AGREES]


def _content(text: str) -> list[str]:
    return [word for word in name_of(text) if word not in DETERMINERS]


def _pressed(clause: Clause, elements: list[Element]) -> Result | None:
    return (
        clause.done([Step("click", elements[0].target.selector)], elements[0]) if len(elements) == 1 else None
    )
