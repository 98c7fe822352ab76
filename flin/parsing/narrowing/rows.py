"""Finds the rows, items or cards that a command names or counts."""

from collections.abc import Callable, Sequence

from flin.english import pointing
from flin.english.qualifiers import NEGATORS
from flin.outline import Collection, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import Name, holds, name_of, noun_of, singular
from flin.parsing.narrowing.positions import pick_rows

_CLEARLY_LARGER = 2


def rows_named(name: Name, collections: Sequence[Collection], *, wholly: bool = False) -> list[Row]:
    """Those whose own name it is come first, then those with such a cell, then those that hold it."""
    rows = [row for collection in collections for row in collection.rows]
    tests: list[Callable[[Row], bool]] = [
        lambda row: name_of(row.name) == name,
        lambda row: any(name_of(cell.text) == name for cell in row.cells),
        lambda row: [*map(singular, name_of(row.name))] == [*map(singular, name)],
        lambda row: not wholly and holds(name_of(row.name), name),
        lambda row: not wholly and any(_affirms(name_of(cell.text), name) for cell in row.cells),
    ]
    found = next(filter(None, (list(filter(test, rows)) for test in tests)), [])
    # A row that holds a list is not meant along with that list's item.
    starts = [row.positions.start for row in found]
    return [row for row, after in zip(found, [*starts[1:], -1], strict=False) if after not in row.positions]


def rows_counted(
    position: str, kind: str, collections: Sequence[Collection], index: OutlineIndex
) -> list[Row]:
    """In the collection that is of that kind, or else in the one that is clearly the page's largest."""
    noun = noun_of(kind)
    if noun in pointing.WHOLE_PAGE | pointing.COLUMNS:
        return []
    fitting = [one for one in collections if is_of_kind(one, noun, index)] or collections
    fitting = sorted(fitting, key=_size, reverse=True)
    if not fitting or any(_size(fitting[0]) < _CLEARLY_LARGER * _size(other) for other in fitting[1:2]):
        return []
    return pick_rows(fitting[0].rows, position)


def is_of_kind(collection: Collection, noun: str, index: OutlineIndex) -> bool:
    """By its shape for "row", and otherwise by its name, its columns' or those of the sections around it."""
    if noun in pointing.ROWS:
        return collection.kind == "table"
    start = collection.rows[0].positions.start
    around = (section.name for section in index.sections if start in section.positions)
    names = (collection.name, *collection.columns[:2], *around)
    return any(noun == singular(word) for name in names for word in name_of(name))


def _affirms(text: Name, name: Name) -> bool:
    """A row that is "Not paid" is not the paid one."""
    return holds(text, name) and not any(holds(text, (word, *name)) for word in NEGATORS)


def _size(collection: Collection) -> int:
    return sum(len(cell.text) for row in collection.rows for cell in row.cells)
