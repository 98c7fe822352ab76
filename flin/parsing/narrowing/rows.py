"""Finds the rows, items or cards that a command names or counts."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from flin.english import pointing
from flin.english.qualifiers import NEGATORS
from flin.outline import Collection, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.kinds import of_kind, only_of_kind
from flin.parsing.narrowing.names import Name, holds, name_of, noun_of, singular
from flin.parsing.narrowing.positions import pick_rows

_CLEARLY_LARGER = 2
_NUMBERING = frozenset(map(name_of, pointing.NUMBERING))
_LEADING_NUMBER = re.compile(r"[#{\[(]?(\d+)(?:[}\]):]|\. |$)")
_HASH_NUMBER = re.compile(r"#(\d+)\b")


def rows_named(name: Name, collections: Sequence[Collection], *, wholly: bool = False) -> list[Row]:
    """Those whose own name it is come first, then those with such a cell, then those that hold it."""
    rows = [row for collection in collections for row in collection.rows]
    tests: list[Callable[[Row], bool]] = [
        lambda row: name_of(row.name) == name,
        lambda row: any(name_of(cell.text) == name for cell in row.cells),
        lambda row: any(name_of(f"{a.text} {b.text}") == name for a, b in pairwise(row.cells) if name[1:]),
        lambda row: any(name_of(f"{cell.column} {cell.text}") == name for cell in row.cells if name[1:]),
        lambda row: [*map(singular, name_of(row.name))] == [*map(singular, name)],
        lambda row: not wholly and holds(name_of(row.name), name),
        lambda row: not wholly and any(_affirms(name_of(cell.text), name) for cell in row.cells),
    ]
    found = next(filter(None, (list(filter(test, rows)) for test in tests)), [])
    # A row that holds a list is not meant along with that list's item.
    starts = [row.positions.start for row in found]
    return [row for row, after in zip(found, [*starts[1:], -1], strict=False) if after not in row.positions]


def rows_counted(
    position: str,
    kind: str,
    collections: Sequence[Collection],
    index: OutlineIndex,
    *,
    is_confined: bool = False,
) -> list[Row]:
    """In the collection that is of that kind, or else in the one that is clearly the page's largest.

    "The second page" is a row only where it `is_confined` to a list.
    """
    noun = noun_of(kind)
    if noun in pointing.COLUMNS or (noun in pointing.WHOLE_PAGE and not is_confined):
        return []
    fitting = of_kind(collections, noun, index) or _without_mere_boxes(collections, index) or collections
    fitting = sorted(fitting, key=_size, reverse=True)
    if not fitting or any(_size(fitting[0]) < _CLEARLY_LARGER * _size(other) for other in fitting[1:2]):
        return []
    rows, number = only_of_kind(fitting[0], noun).rows, position.removeprefix("#")
    if number.isdecimal() and noun not in pointing.ITEMS and (numbers := _numbers_of(rows)):
        return [row for row, own in zip(rows, numbers, strict=True) if own == number]
    return pick_rows(rows, position)


def _numbers_of(rows: Sequence[Row]) -> list[str]:
    """Where most rows have numbers of their own, "issue 2" is not the second."""
    numbers = [*map(_number_of, rows)]
    return numbers if 2 * numbers.count("") < len(rows) else []


def _number_of(row: Row) -> str:
    texts = (f"#{cell.text}" if name_of(cell.column) in _NUMBERING else cell.text for cell in row.cells)
    found = _LEADING_NUMBER.match(row.name) or next(filter(None, map(_HASH_NUMBER.search, texts)), None)
    return found[1] if found else ""


def _without_mere_boxes(collections: Sequence[Collection], index: OutlineIndex) -> list[Collection]:
    """Cards with nothing to click are figures or captions, beside those that are a page's items."""

    def is_live(row: Row) -> bool:
        return bool(row.answers) or any(one.action for one in index.elements_in(row.positions))

    return [one for one in collections if one.kind != "cards" or any(map(is_live, one.rows))]


def _affirms(text: Name, name: Name) -> bool:
    """A row that is "Not paid" is not the paid one."""
    return holds(text, name) and not any(holds(text, (word, *name)) for word in NEGATORS)


def _size(collection: Collection) -> int:
    return sum(len(cell.text) for row in collection.rows for cell in row.cells)
