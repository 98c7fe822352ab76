"""Requests in the task's own words. The networks answer most; a deed to one row is worked out."""

from dataclasses import replace

from flin.command.intent import Anchor, Description, Words
from flin.english import pointing
from flin.english.fillers import DETERMINERS
from flin.harm import harm_of
from flin.outline import Element, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.kinds import is_called
from flin.parsing.narrowing.names import Name, holds, name_of, noun_of, owner_of, stems_of
from flin.parsing.narrowing.rows import rows_named
from flin.parsing.narrowing.targets import FILLABLE, PRESSABLE, find_rows
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.conventions import conventional
from flin.parsing.verbs.fields import clear
from flin.parsing.verbs.row_deeds import called, done_to, only_selects
from flin.parsing.verbs.rows import tick_box_of
from flin.parsing.verbs.ticks import ticked
from flin.results import Result


def do(clause: Clause) -> Result:
    intent = clause.intent
    deed = " ".join(word for word in name_of(intent.deed) if word not in pointing.ONLY)
    if deed in pointing.EMPTYING and clause.find(FILLABLE):
        return clear(clause)
    if intent.is_whole and deed and not intent.value and (result := _on_a_row(clause, deed)):
        return result
    guess = clause.guess()
    if only_selects(clause, guess):
        guess = guess.doubted("it would only select the row")
    if guess.status == "ok":  # at what is out of view, it stands only if nothing in view is plainly meant
        is_hidden = not guess.values and any(element.hidden for element in clause.touched_by(guess))
        return ((captioned(clause) or clause.pressed(conventional(clause))) if is_hidden else None) or guess
    opens = deed in pointing.OPENING | pointing.CHOOSING and (
        intent.target.name or noun_of(intent.target.kind.text) in pointing.PAGES
    )
    return (
        clause.pressed(clause.find(PRESSABLE) if opens else [])
        or captioned(clause)
        or clause.pressed(conventional(clause))
        or guess
    )


def captioned(clause: Clause) -> Result | None:
    """A click on the control whose caption is the whole command."""
    index, name = clause.index, name_of(clause.intent.text)
    named = (index.by_name.get(name, []), index.nearly_called(_without_determiners(name)))
    return clause.pressed(next(filter(None, map(_visible, named)), []))


def _without_determiners(name: Name) -> Name:
    return tuple(word for word in name if word not in DETERMINERS)


def _on_a_row(clause: Clause, deed: str) -> Result | None:
    target, index = clause.intent.target, clause.index
    is_an_order = target.position.text.isalpha() and clause.intent.text.rstrip(" .").endswith(
        target.position.text
    )
    if is_an_order or not (target.name or target.kind or target.anchors):
        return None  # "best sellers first" counts nothing
    if target.name and target.anchors:  # "print the label in the third row"
        rows = find_rows(replace(target, name=Words(), kind=Words()), index)
        found = called(clause, rows[0], f"{deed} {target.name.text}") if len(rows) == 1 else []
        if found and not target.position:
            return clause.pressed(found)
    if target.name and noun_of(target.kind.text) in pointing.SECTIONS:  # "edit the Billing section"
        inside = Description(Words(deed), anchors=(Anchor(target.name, target.kind),))
        return clause.pressed(clause.find(PRESSABLE, inside))
    rows = find_rows(target, index, of_any_kind=True)
    if target.name and not _is_a_rows_name(clause):
        return None
    is_likely = rows == find_rows(target, index)
    if deed in pointing.SELECTING and len(rows) > 1:
        boxes = [box for row in rows if (box := tick_box_of(row, index))]
        return (
            ticked(clause, boxes, True) if is_likely and len(boxes) == len(rows) and target.position else None
        )
    if len(rows) > 1 and target.name and not target.position:
        rows = _shown_twice(clause, rows, deed)
    if len(rows) != 1:
        return None
    if not is_likely:  # "the first comment" may be the first row, but not surely enough to delete it
        found = called(clause, rows[0], deed) if deed not in pointing.OPENING else []
        return clause.pressed([element for element in found if not harm_of(element.names[0])])
    # The networks know a synonym better than the reader does, but can't count.
    result = done_to(clause, rows[0], deed, weighs=target.is_counted)
    is_harmful = result and result.action and harm_of(result.action.name)
    if result and is_harmful and _may_mean_less(target, rows[0], index):
        return result.doubted("the command may be for a part of the row, or for what is in one of its cells")
    return None if is_harmful and rows[0] not in find_rows(target, index, by_topic=False) else result


def _may_mean_less(target: Description, row: Row, index: OutlineIndex) -> bool:
    """ "Bob's office" is a cell, and so is "Leeds", in a column where rows share their values."""
    holder = next(one for one in index.content if row in one.rows)
    noun, name = noun_of(target.kind.text), name_of(target.name.text)
    if noun:
        is_a_column = any(stems_of(column) == {noun} for column in holder.columns[2:])
        return is_a_column and not is_called(holder, noun, index)
    columns = {cell.column for cell in row.cells if name_of(cell.text) == name != name_of(row.name)} - {""}
    values = [cell.text for one in holder.rows for cell in one.cells if cell.column in columns and cell.text]
    return len(set(values)) < len(values)


def _shown_twice(clause: Clause, rows: list[Row], deed: str) -> list[Row]:
    """One thing may be a card and also a line in a list beside it. The one that offers the deed is meant."""
    holders = [one for one in clause.index.content if any(row in rows for row in one.rows)]
    is_one_thing = len(holders) == len(rows) and len({row.name for row in rows}) == 1
    return [row for row in rows if called(clause, row, deed)] if is_one_thing else rows


def _is_a_rows_name(clause: Clause) -> bool:
    """Not a word or two that a row happens to hold, nor the owner of something else: "Bob's photo"."""
    target, collections = clause.intent.target, clause.index.content
    name = owner_of(target.name.text)
    if name != name_of(target.name.text) and noun_of(target.kind.text) not in pointing.ITEMS:
        return False
    is_in_a_name = target.kind and any(holds(name_of(r.name), name) for c in collections for r in c.rows)
    return bool(is_in_a_name or rows_named(name, collections, wholly=True))


def _visible(elements: list[Element]) -> list[Element]:
    return [element for element in elements if element.role in PRESSABLE and not element.hidden]
