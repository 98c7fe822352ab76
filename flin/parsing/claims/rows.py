"""Finds the rows that a claim names. It is stricter than a command is: a near name is another row."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from flin.english import claims
from flin.english.money import PRICE
from flin.outline import Cell, Collection, Row
from flin.parsing.claims.records import Said
from flin.parsing.claims.scene import Area, Scene
from flin.parsing.claims.texts import bare, is_named, is_nearly_named, quoted
from flin.parsing.narrowing.kinds import of_kind
from flin.parsing.narrowing.names import name_of, noun_of

_LONGEST_FULL_NAME = 3  # words


def row_area(scene: Scene, row: Row) -> Area:
    return Area.of(f"the row {quoted(row.name)}", scene.at(row.positions.start), row)


def collections_in(scene: Scene, area: Area) -> list[Collection]:
    """With only the rows that are seen there. Menus count only where the area is no more than a part."""

    def is_there(row: Row) -> bool:
        sight = scene.at(row.positions.start)
        return sight.is_seen and sight in area and sight is not area.sight

    def kept(collections: Sequence[Collection]) -> list[Collection]:
        trimmed = (replace(one, rows=tuple(filter(is_there, one.rows))) for one in collections)
        return [one for one in trimmed if one.rows]

    return kept(scene.index.content) or ([] if area is scene.whole else kept(scene.index.collections))


def heading_between(collection: Collection, area: Area, scene: Scene) -> str:
    """The name of a further section, inside the area, that the whole collection lies in."""
    first, last = collection.rows[0].positions.start, collection.rows[-1].positions.start
    start = area.pieces[0].indices.start
    around = (one for one in scene.index.sections if first in one.positions[1:] and last in one.positions)
    return next((one.name for one in around if one.name and scene.at(one.positions.start).index > start), "")


def rows_called(scene: Scene, area: Area, name: Said, *, in_part: bool = False) -> list[Area]:
    """`in_part` also takes a first name or a surname, and "order 1042" for a row that says "1042"."""
    collections = collections_in(scene, area)
    found = _called(scene, name.text, collections, in_part=in_part and not name.is_quoted)
    noun, _, rest = name.text.partition(" ")
    if not found and rest and in_part and not name.is_quoted:
        noun = noun_of(noun)
        fitting = collections if noun in claims.ANY_ROW else of_kind(collections, noun, scene.index)
        found = _called(scene, rest, fitting, in_part=True)
    starts = [*(row.positions.start for row in found[1:]), -1]
    inner = (row for row, after in zip(found, starts, strict=False) if after not in row.positions)
    return [row_area(scene, row) for row in inner]


def cells_called(row: Row, name: str) -> list[Cell]:
    tests = (is_named, is_nearly_named, _is_its_verb)
    return next(
        filter(None, ([c for c in row.cells if c.column and fits(name, c.column)] for fits in tests)), []
    )


def _is_its_verb(said: str, column: str) -> bool:
    """As "owned" is of Owner, and "assigned" of "Assigned to"."""
    words = name_of(column)
    is_one_word = len(words) == 1 or (len(words) == 2 and words[1] in {"to", "by"})
    return said.endswith("ed") and is_one_word and words[0] in {said, f"{said[:-1]}r", f"{said[:-1]}e"}


def own_cells(row: Row) -> list[Cell]:
    """Those that speak of the row itself: the "Bob" under Manager is not this row's name."""
    return [cell for cell in row.cells if claims.OTHER_PARTIES.isdisjoint(name_of(cell.column))]


def _called(scene: Scene, name: str, collections: Sequence[Collection], *, in_part: bool) -> list[Row]:
    wanted = bare(name).lstrip("#")
    first_word = wanted.partition(" ")[0]
    rows = [row for one in collections for row in one.rows]
    rows = [row for row in rows if first_word in bare(" ".join([row.name, *(c.text for c in row.cells)]))]

    def is_it(text: str) -> bool:
        return is_named(name.lstrip("#"), text.lstrip("#"))

    def is_a_part(row: Row) -> bool:
        columns = [name_of(cell.column) for cell in row.cells if cell.column and cell.text == row.name]
        is_priced = not columns and any(re.search(PRICE, cell.text) for cell in row.cells)
        if is_priced or any(map(claims.NOT_PEOPLE.intersection, columns[:1])):
            return False
        words = bare(row.name).replace(",", "").split()
        is_a_full_name = len(words) <= _LONGEST_FULL_NAME and all(
            word[0].isupper() for word in row.name.split()
        )
        return in_part and is_a_full_name and wanted in words[:1] + words[-1:]

    tests: list[Callable[[Row], bool]] = [
        lambda row: is_it(row.name),
        lambda row: any(map(is_it, _other_names(scene, row, name))),
        is_a_part,
    ]
    found = next(filter(None, (list(filter(test, rows)) for test in tests)), [])
    return sorted(found, key=lambda row: row.positions.start)


def _other_names(scene: Scene, row: Row, name: str) -> Iterator[str]:
    cells = own_cells(row)
    yield from (cell.text for cell in cells)
    yield from (f"{first.text} {second.text}" for first, second in pairwise(cells))
    for cell in cells:
        area = Area.of("", scene.at(cell.positions.start))
        yield from scene.lines(area)[:1]
        for sight in scene.saying(name, area):
            if not any(one.role == "button" for one in scene.sights.within(sight)):
                yield scene.sights.text(sight)
