"""One reading of a page: what is drawn, its outline, and the parts of it that a claim can be about."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from flin.outline import Row
from flin.page import Page
from flin.parsing.claims.records import Match
from flin.parsing.claims.sights import PRESSABLE_ROLES, Sight, Sights
from flin.parsing.claims.texts import folded, is_named, occurrence
from flin.parsing.narrowing.index import OutlineIndex
from flin.words import split_camel_case

# The page as the extractor reads it, and the element at each of its positions.
Outline = tuple[Page, Sequence[Sight]]


class Piece(NamedTuple):
    indices: range  # of its sights
    start: int  # of its text
    end: int


@dataclass(frozen=True, slots=True)
class Area:
    name: str  # for the user: "the row 'Bob'"
    pieces: tuple[Piece, ...]
    sight: Sight | None = None  # the element that it is, or else the nearest around it
    row: Row | None = None

    @classmethod
    def of(cls, name: str, sight: Sight, row: Row | None = None) -> "Area":
        return cls(name, (Piece(range(sight.index, sight.last + 1), sight.start, sight.end),), sight, row)

    @classmethod
    def joining(cls, areas: Sequence["Area"]) -> "Area":
        pieces = tuple(piece for area in areas for piece in area.pieces)
        return areas[0] if len(areas) == 1 else cls(areas[0].name, pieces)

    def __contains__(self, sight: Sight) -> bool:
        return any(sight.index in piece.indices for piece in self.pieces)


class Scene:
    """The outline is worked out only if it is asked for."""

    def __init__(self, sights: Sights, outline: Callable[[], Outline]):
        self.sights = sights
        self.whole = Area("the page", (Piece(range(len(sights.all)), 0, len(sights.drawn)),))
        self._read_outline = outline

    @cached_property
    def _outline(self) -> Outline:
        return self._read_outline()

    @cached_property
    def index(self) -> OutlineIndex:
        return OutlineIndex(self._outline[0])

    def at(self, position: int) -> Sight:
        return self._outline[1][position]

    def area_over(self, name: str, positions: range) -> Area:
        """What follows a heading is no one element."""
        first, last = self.at(positions.start), self.at(positions.stop - 1)
        if first.holds(last) and first.role != "heading":
            return Area.of(name, first)
        box = next(one for one in (first.parent or first).lineage() if one.holds(last))
        after = self.at(positions.stop) if positions.stop < len(self._outline[1]) else box
        is_followed = after.index > last.index and box.holds(after)
        stop, end = (after.index, after.start) if is_followed else (box.last + 1, box.end)
        return Area(name, (Piece(range(first.index, stop), first.start, end),), box)

    def within(self, area: Area) -> Iterator[Sight]:
        return (self.sights.all[index] for piece in area.pieces for index in piece.indices)

    def seen(self, area: Area, *roles: str) -> list[Sight]:
        return [sight for sight in self.within(area) if sight.role in roles and sight.is_seen]

    def lines(self, area: Area) -> list[str]:
        return [line for piece in area.pieces for line in self.sights.lines(piece.start, piece.end)]

    def text(self, area: Area) -> str:
        return " ".join(self.lines(area))

    def holding(self, text: str, area: Area) -> Iterator[Sight]:
        """The elements whose text has it in it, the outer first."""
        wanted = folded(text)
        for piece in area.pieces:
            index = piece.indices.start
            while index < piece.indices.stop:
                sight = self.sights.all[index]
                has_it = sight.end > sight.start and wanted in folded(self.sights.text(sight))
                if has_it:
                    yield sight
                index = index + 1 if has_it else sight.last + 1

    def spots(self, text: str, area: Area) -> list[Sight]:
        """The innermost elements that show it as words of its own."""
        showing = [s for s in self.holding(text, area) if occurrence(text, self.sights.text(s)) == Match.YES]
        return innermost(showing)

    def saying(self, name: str, area: Area) -> list[Sight]:
        """The outermost elements whose whole text it is."""
        return outermost(one for one in self.holding(name, area) if is_named(name, self.sights.text(one)))

    def marked(self, words: Iterable[str], area: Area) -> list[Sight]:
        """Those whose role, tag, id or class has one of the words, seen or not."""
        pattern = re.compile(rf"(?<![a-z])(?<!no-)(?:{'|'.join(map(re.escape, words))})(?![a-z])")
        return [
            sight
            for sight in self.within(area)
            if sight.parent
            and pattern.search(f"{sight.role} {sight.tag} {split_camel_case(sight.markup).lower()}")
        ]

    def in_front(self, sights: list[Sight]) -> list[Sight]:
        """Those in a modal dialog, if any is."""
        return [sight for sight in sights if any(one.is_modal for one in sight.lineage())] or sights

    def is_caption(self, sight: Sight) -> bool:
        """Its text is that of something to press, or of a column."""
        text = self.sights.text(sight)
        inner = (one for one in self.sights.within(sight) if self.sights.text(one) == text)
        return any(one.role in {*PRESSABLE_ROLES, "columnheader"} for one in (*sight.lineage(), *inner))


def innermost(sights: Sequence[Sight]) -> list[Sight]:
    """They come in document order."""
    return [one for one, after in zip_longest(sights, sights[1:]) if not (after and one.holds(after))]


def outermost(sights: Iterable[Sight]) -> list[Sight]:
    """They come in document order."""
    kept: list[Sight] = []
    for sight in sights:
        if not (kept and kept[-1].holds(sight)):
            kept.append(sight)
    return kept
