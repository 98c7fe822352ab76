"""The control of a row that opens it, ticks it, or does a deed to it."""

from flin.english import pointing
from flin.outline import Element, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import holds, name_of
from flin.parsing.narrowing.targets import PRESSABLE, TICKABLE, elements_in
from flin.results import Step


def link_of(row: Row, index: OutlineIndex) -> Element | None:
    """The link that bears the row's name, or the part of it that its neighbours don't share."""
    name = name_of(row.name)
    own = [e for e in elements_in(row, index, PRESSABLE) if not e.hidden and e.names]
    if same := [e for e in own if name_of(e.names[0]) == name]:
        return same[0]
    parts = [e for e in own if e.href and holds(name, name_of(e.names[0]))]
    if not any(_leads(link, name) for link in parts):
        return None
    return min(parts, key=lambda link: len(index.by_name[name_of(link.names[0])]) > 1)


def handle_of(row: Row, index: OutlineIndex) -> str:
    """Where to point at the row itself: its middle might be a link to something else."""
    inside = index.elements_in(row.positions)
    links = [e.target.position for e in inside if e.role in PRESSABLE]
    texts = (e for e in inside if e.role in {"text", "heading"} and e.names and e.target != row.target)
    shown = (e for e in texts if any(e.names[0] in cell.text for cell in row.cells))
    return next((e.target for e in shown if e.target.position - 1 not in links), row.target).selector


def opening(row: Row, index: OutlineIndex) -> tuple[Step, Element | None] | None:
    """By its link, by a control for that, or else by whatever the row itself answers."""
    link = link_of(row, index)
    if link and (link.href or row.answers != "double_click") and not _is_about_another(link, row):
        return Step("click", link.target.selector), link
    viewers = [e for e in deeds_of(row, index) if not e.hidden and _only_opens(e)]
    if len(viewers) == 1:
        return Step("click", viewers[0].target.selector), viewers[0]
    return (Step(row.answers, handle_of(row, index)), None) if row.answers else None


def clicking(row: Row, index: OutlineIndex) -> tuple[Step, Element | None]:
    link = link_of(row, index)
    if link and not _is_about_another(link, row):
        return Step("click", link.target.selector), link
    return Step("click", handle_of(row, index)), None


def tick_box_of(row: Row, index: OutlineIndex) -> Element | None:
    """Of several, the one that comes before the row's other controls selects it."""
    boxes = elements_in(row, index, TICKABLE)
    controls = elements_in(row, index, (*TICKABLE, "link", "field", "select"))
    is_first = boxes[:1] == controls[:1] and not any(
        cell.text and cell.positions.stop <= boxes[0].target.position for cell in row.cells if boxes
    )
    return boxes[0] if boxes and (len(boxes) == 1 or is_first) else None


def deeds_of(row: Row, index: OutlineIndex) -> list[Element]:
    link = link_of(row, index)
    return [e for e in elements_in(row, index, PRESSABLE) if e.names and e != link]


def _only_opens(element: Element) -> bool:
    verb, *rest = name_of(element.names[0]) or ("",)
    return verb in pointing.VIEWING and pointing.WHOLE_ITEM.issuperset(rest)


def _is_about_another(link: Element, row: Row) -> bool:
    """An order that opens at a click may link to its customer, in a later column."""
    earlier = (cell.text for cell in row.cells if cell.positions.stop <= link.target.position)
    return row.answers == "click" and any(character.isalpha() for text in earlier for character in text)


def _leads(link: Element, name: tuple[str, ...]) -> bool:
    words = name_of(link.names[0])
    return name[: len(words)] == words
