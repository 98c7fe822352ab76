"""The part of a page that a description's anchors leave: a row, a column, a section, a neighbour's side."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from flin.command.intent import Anchor
from flin.command.words import plain_words
from flin.english import pointing
from flin.outline import Collection, Element, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import Name, holds, name_of, noun_of, owner_of
from flin.parsing.narrowing.positions import pick
from flin.parsing.narrowing.rows import rows_counted, rows_named

_EVERYWHERE = range(sys.maxsize)


@dataclass(frozen=True, slots=True)
class Scope:
    areas: tuple[Sequence[range], ...] = ()  # a position must lie in one range of each
    neighbour: int | None = None
    way: str = ""  # from the neighbour: "on" through the page, "back", or either

    def __contains__(self, position: int) -> bool:
        return all(any(position in own for own in ranges) for ranges in self.areas)

    def collections(self, collections: Sequence[Collection]) -> list[Collection]:
        """With only their rows that begin inside."""
        if not self.areas:
            return list(collections)
        kept = (replace(c, rows=tuple(r for r in c.rows if r.positions.start in self)) for c in collections)
        return [collection for collection in kept if collection.rows]

    def on_its_side(self, elements: list[Element]) -> list[Element]:
        """Counting back from a neighbour could start at either end, so only the way on is counted."""
        if self.neighbour is None:
            return elements
        return [one for one in elements if self.way == "on" and one.target.position > self.neighbour]

    def nearest(self, elements: list[Element]) -> list[Element]:
        """By the order of the markup. With no way given, one on each side is two answers."""
        if self.neighbour is None:
            return elements
        here = [one for one in elements if one.target.position == self.neighbour]
        before = [one for one in elements if one.target.position < self.neighbour][-1:]
        after = [one for one in elements if one.target.position > self.neighbour][:1]
        return {"on": after, "back": before}.get(self.way, here or before + after)


def scope_of(anchors: Sequence[Anchor], index: OutlineIndex) -> Scope | None:
    """None if the page has nothing for one of the anchors. The outermost is said last."""
    scope: Scope | None = Scope()
    for anchor in reversed(anchors):
        scope = scope and (_beside if anchor.direction else _inside)(anchor, scope, index)
    return scope


def _inside(anchor: Anchor, scope: Scope, index: OutlineIndex) -> Scope | None:
    noun = noun_of(anchor.kind.text)
    if noun in pointing.WHOLE_PAGE and not (anchor.name or anchor.position):
        return scope
    ranges = _named(anchor, noun, scope, index) if anchor.name else _of_kind(anchor, noun, scope, index)
    return replace(scope, areas=(*scope.areas, ranges)) if ranges else None


def _named(anchor: Anchor, noun: str, scope: Scope, index: OutlineIndex) -> list[range]:
    name, collections = owner_of(anchor.name.text), scope.collections(index.collections)
    if noun in pointing.COLUMNS:
        cells = (cell for collection in collections for row in collection.rows for cell in row.cells)
        if ranges := [cell.positions for cell in cells if name_of(cell.column) == name]:
            return ranges
    if anchor.name.text.startswith("@"):  # a handle, which may be another's name too
        every = (row for collection in collections for row in collection.rows)
        if ranges := [row.positions for row in every if _shows(row, anchor.name.text)]:
            return ranges
    sections = _sections_named(name, scope, index)
    if sections and (noun in pointing.SECTIONS or noun in pointing.COLUMNS):
        return sections
    rows = [row.positions for row in rows_named(name, collections, wholly=True)]
    lists = [row.positions for one in collections if name_of(one.name) == name for row in one.rows]
    return [*rows, *sections, *lists] or [row.positions for row in rows_named(name, collections)]


def _shows(row: Row, word: str) -> bool:
    return any(word.casefold() in cell.text.casefold().split() for cell in row.cells)


def _sections_named(name: Name, scope: Scope, index: OutlineIndex) -> list[range]:
    sections = [section for section in index.sections if section.name and section.positions.start in scope]
    exact = [section.positions for section in sections if name_of(section.name) == name]
    # "Billing" names "Billing address", but a page's title that holds the word names nothing.
    return exact or [s.positions for s in sections if holds(name_of(s.name)[: len(name) + 1][:2], name)]


def _sections_of_kind(kind: str, index: OutlineIndex) -> list[range]:
    own = [section.positions for section in index.sections if section.kind == kind]
    alike = [one.positions for one in index.sections if one.kind in pointing.MARKED_AS.get(kind, ())]
    if kind == "header":
        return own or alike[:1]
    # Many a toolbar is a bare row of buttons, so a name has to be enough.
    return own + alike or ([_EVERYWHERE] if kind in {"toolbar", "sidebar"} else [])


def _of_kind(anchor: Anchor, noun: str, scope: Scope, index: OutlineIndex) -> list[range]:
    if noun in pointing.SECTIONS:
        ranges = _sections_of_kind(pointing.SECTIONS[noun], index)
        return pick(ranges, anchor.position.text) if anchor.position else ranges
    collections = scope.collections(index.content)
    if noun in pointing.COLLECTIONS:
        chosen = pick(collections, anchor.position.text) if anchor.position else collections
        return [row.positions for collection in chosen for row in collection.rows]
    if noun in pointing.COLUMNS:
        rows = (row for collection in collections if collection.columns for row in collection.rows)
        return [cell.positions for row in rows for cell in pick(row.cells, anchor.position.text)]
    return [row.positions for row in rows_counted(anchor.position.text, anchor.kind.text, collections, index)]


def _beside(anchor: Anchor, scope: Scope, index: OutlineIndex) -> Scope | None:
    """Under a heading is in its section, and beside a row's text is in that row."""
    said = plain_words(anchor.direction.text)
    way = next((pointing.DIRECTIONS[word] for word in said if word in pointing.DIRECTIONS), "")
    name, is_vertical = owner_of(anchor.name.text), way and pointing.SIDEWAYS.isdisjoint(said)
    if not pointing.UNDER.isdisjoint(said) and (sections := _sections_named(name, scope, index)):
        # "The item below Bob's" is the next one, though Bob's card is a section too.
        is_a_card = any(index.row_at(own.start) for own in sections) and "below" in said
        return None if is_a_card else replace(scope, areas=(*scope.areas, sections))
    rows = rows_named(name, scope.collections(index.content if is_vertical else index.collections))
    if rows and is_vertical:
        following = _next_rows(rows, way, index)
        return replace(scope, areas=(*scope.areas, following)) if following else None
    if rows:
        scope = replace(scope, areas=(*scope.areas, [row.positions for row in rows]))
    named = [e for e in index.by_name.get(name, ()) if not e.hidden and e.target.position in scope]
    named = [one for one in named if one.parameter] or named  # a label is text beside its field
    if len(named) == 1 and (way or not rows):
        return replace(scope, neighbour=named[0].target.position, way=way)
    return scope if rows else None


def _next_rows(rows: list[Row], way: str, index: OutlineIndex) -> list[range]:
    """Cards may stand side by side, so only a table or a list has a row above and below."""
    stacked = (collection.rows for collection in index.content if collection.kind != "cards")
    pairs = (pair if way == "on" else pair[::-1] for own in stacked for pair in pairwise(own))
    return [other.positions for row, other in pairs if row in rows]
