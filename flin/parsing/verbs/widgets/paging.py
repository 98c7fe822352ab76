"""Turning the pages of a long list, and setting how many rows one holds."""

from collections.abc import Sequence

from flin.english import operating, pointing
from flin.outline import Element
from flin.parsing.narrowing.names import name_of, stems_of
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.widgets.wording import buttons, fields, given, number_in, pressed, said_in
from flin.results import Result

_ON_THE_WAY = operating.TURNING | pointing.PAGES | pointing.COLLECTIONS | pointing.ITEMS


def turn(clause: Clause) -> Result | None:
    said = said_in(clause.intent.text)
    if (
        "page" not in said
        or clause.intent.verb not in {"do", "click"}
        or len(left := said - _ON_THE_WAY) != 1
    ):
        return None
    way, shown = operating.PAGE_WAYS.get(min(left), min(left)), buttons(clause)
    numbers = sorted(int(own) for own in map(_way_of, shown) if own.isdecimal())
    if not (way.isdecimal() or way in operating.PAGE_WAYS):
        return None
    if found := page_buttons(shown, way):
        return pressed(clause, found[0]) if len(found) <= 2 else None  # a list may have a pager at each end
    boxes = [(e, p) for e, p in fields(clause) if name_of(p.name)[:1] == ("page",) and not _is_a_size(p.name)]
    if way == "last" and boxes and boxes[0][1].options:
        way = boxes[0][1].values[-1]
    elif way == "last" and numbers and not _may_hide_pages(numbers):
        return pressed(clause, page_buttons(shown, str(numbers[-1]))[0])
    is_offered = len(boxes) == 1 and way.isdecimal() and way in boxes[0][1].values
    return given(clause, boxes[0][0], way) if is_offered else None


def page_buttons(shown: Sequence[Element], way: str) -> list[Element]:
    """`way` is a number, "next", "previous" or "last". Those that say "page" come before a bare "Next"."""
    found = [element for element in shown if _way_of(element) == way]
    return [element for element in found if "page" in stems_of(*element.names)] or found


def _way_of(element: Element) -> str:
    for name in element.names:
        if len(left := stems_of(name) - operating.TURNING - pointing.PAGES) == 1:
            return operating.PAGE_WAYS.get(min(left), min(left))
    return ""


def _may_hide_pages(numbers: list[int]) -> bool:
    """A long run with no gap may be only a window on the pages."""
    return len(numbers) >= 4 and numbers[-1] - numbers[-2] == 1


def resize(clause: Clause) -> Result | None:
    text = clause.intent.text
    if not _is_a_size(text) or (count := number_in(said := said_in(text))) is None:
        return None
    found = [(e, p) for e, p in fields(clause) if _is_a_size(p.name) or _is_a_size(" ".join(p.values[:1]))]
    others = said - {str(count)} - _ON_THE_WAY - operating.SIZING
    if not 1 <= len(found) <= 2 or len(others) > 1:  # which may be what the rows are
        return None
    element, parameter = found[0]
    labels = [label for label in parameter.values if str(count) in name_of(label)]
    if clause.index.actions[element.action].target and clause.guess().status == "ok":
        return None  # its form may need sending
    return (
        given(clause, element, labels[0] if labels else str(count)) if labels or parameter.is_open else None
    )


def _is_a_size(text: str) -> bool:
    return operating.PAGE_SIZE.search(text) is not None
