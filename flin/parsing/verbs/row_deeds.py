"""A deed to one row, once the row is known."""

from flin.english import pointing
from flin.english.harm.verbs import DELETES
from flin.outline import Element, Row
from flin.parsing.answering import SURE_AGREEMENT
from flin.parsing.narrowing.names import name_of, stems_of
from flin.parsing.narrowing.targets import TICKABLE, elements_in
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.rows import deeds_of, handle_of, link_of, opening, tick_box_of
from flin.parsing.verbs.ticks import ticked
from flin.results import Result, Step

_DELETING = DELETES | {"remove"}
_MOST_DEEDS = 8  # that the reader weighs in one row


def done_to(clause: Clause, row: Row, deed: str, *, weighs: bool) -> Result | None:
    """With `weighs`, the reader is asked for a control that has the deed in other words."""
    index = clause.index
    is_opening = deed in pointing.OPENING
    if found := called(clause, row, deed, wholly=is_opening):
        return clause.pressed(found)
    if is_opening and (way := opening(row, index)):
        return clause.done([way[0]], way[1])
    if deed in pointing.SELECTING:
        return selected(clause, row)
    if deed in _DELETING and (
        found := [e for e in deeds_of(row, index) if " ".join(name_of(e.names[0])) in _DELETING]
    ):
        return clause.pressed(found)
    if weighs and (found := _agreeing(clause, row)):
        return clause.pressed(found)
    if deed.startswith("mark ") and (boxes := _boxes_called(clause, row, stems_of(deed) - {"mark"})):
        return ticked(clause, boxes, True) if len(boxes) == 1 else None
    if deed in pointing.COMPLETING and (box := _only_box(clause, row)):
        return ticked(clause, [box], True)
    # A record's own link leads to its form, on a page that has no control for editing.
    link = link_of(row, index) if deed in pointing.EDITING and name_of(deed) not in index.by_name else None
    return clause.pressed([link]) if link and not link.href.startswith("#") else None


def selected(clause: Clause, row: Row) -> Result | None:
    """Where a double click opens a row, a click selects it."""
    if box := tick_box_of(row, clause.index):
        return ticked(clause, [box], True)
    return (
        clause.done([Step("click", handle_of(row, clause.index))]) if row.answers == "double_click" else None
    )


def only_selects(clause: Clause, guess: Result) -> bool:
    """The box that leads a table's row doesn't "check in" its guest."""
    deed, boxes = " ".join(name_of(clause.intent.deed)), clause.touched_by(guess)
    if (
        not deed
        or deed in pointing.TICKING | {"mark", "highlight"}
        or [step.op for step in guess.steps] != ["check"]
        or not boxes
    ):
        return False
    row = clause.index.row_at(boxes[0].target.position)
    is_leading = row and row.cells[1:] and boxes[0].target.position in row.cells[0].positions
    return bool(is_leading) and any("select" in name_of(name) for name in boxes[0].names)


def called(clause: Clause, row: Row, deed: str, *, wholly: bool = False) -> list[Element]:
    """The row's controls whose caption is the deed, or else holds it and has its verb."""
    wanted, verb, own = stems_of(deed), name_of(deed)[:1], stems_of(row.name)
    controls = deeds_of(row, clause.index)
    found = [e for e in controls if any(wanted in (stems, stems - own) for stems in map(stems_of, e.names))]
    if not found and not wholly:
        plain = (e for e in controls if not e.is_opener)
        found = [e for e in plain if any(name_of(n)[:1] == verb and wanted <= stems_of(n) for n in e.names)]
    return ([e for e in found if not e.hidden] or found) if wanted else []


def _agreeing(clause: Clause, row: Row) -> list[Element]:
    controls = [e for e in deeds_of(row, clause.index) if not e.is_opener][:_MOST_DEEDS]
    return [e for e in controls if clause.answerer.agreement(clause.intent.text, e.names[0]) > SURE_AGREEMENT]


def _boxes_called(clause: Clause, row: Row, state: frozenset[str]) -> list[Element]:
    return [e for e in elements_in(row, clause.index, TICKABLE) if state and state in map(stems_of, e.names)]


def _only_box(clause: Clause, row: Row) -> Element | None:
    """In a table it would only select the row."""
    boxes = elements_in(row, clause.index, TICKABLE) if len(row.cells) == 1 else []
    is_its_own = len(boxes) == 1 and boxes[0].names[:1] in {(), (row.name,)}
    return boxes[0] if is_its_own else None
