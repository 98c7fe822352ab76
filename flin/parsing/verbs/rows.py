"""The control of a row that opens it, ticks it, or does a deed to it."""

from flin.outline import Element, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import holds, name_of
from flin.parsing.narrowing.targets import PRESSABLE, TICKABLE, elements_in


def link_of(row: Row, index: OutlineIndex) -> Element | None:
    """The link that bears the row's name."""
    name = name_of(row.name)
    own = (e for e in elements_in(row, index, PRESSABLE) if not e.hidden and e.names)
    return next(
        (
            e
            for e in own
            if name_of(e.names[0]) == name
            or (e.href and holds(name, name_of(e.names[0])) and _leads(e, name))
        ),
        None,
    )


def tick_box_of(row: Row, index: OutlineIndex) -> Element | None:
    """Of several, the one that comes before all else in the row selects it."""
    boxes = elements_in(row, index, TICKABLE)
    is_first = boxes[:1] == index.elements_in(row.positions)[:1]
    return boxes[0] if boxes and (len(boxes) == 1 or is_first) else None


def deeds_of(row: Row, index: OutlineIndex) -> list[Element]:
    link = link_of(row, index)
    return [e for e in elements_in(row, index, PRESSABLE) if e.names and e != link and not e.is_opener]


def _leads(link: Element, name: tuple[str, ...]) -> bool:
    words = name_of(link.names[0])
    return name[: len(words)] == words
