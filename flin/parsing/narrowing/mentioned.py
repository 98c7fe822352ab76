"""Finds a row by the words that a command shares with it, however the command was tagged."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from flin.english import pointing
from flin.outline import Collection, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import Name, name_of, owner_of, singular

_NUMBER = re.compile(r"\W{0,2}?(-?\d{1,3}(?:,\d{3})+|-?\d+)(\.\d+)?(?: ?%| ?[€£$])?")


@dataclass(frozen=True, slots=True)
class Mention:
    row: Row
    collection: Collection
    rest: Name  # the command's other words
    is_by_name: bool  # and not by some other thing that it holds


def rows_mentioned(text: str, index: OutlineIndex) -> list[Mention]:
    """Each by words that no other row has. The one with the most comes first."""
    said = owner_of(text)
    line = f" {' '.join(said[1:])} "  # the first word is the verb
    found: dict[Name, dict[Row, Mention]] = {}
    for collection in index.content:
        for row in collection.rows:
            for shown, column in _texts(row, index):
                words = owner_of(shown)
                if words and (at := line.find(f" {' '.join(words)} ")) >= 0:
                    start = 1 + line.count(" ", 0, at)
                    before, after = said[:start], said[start + len(words) :]
                    if (rest := _rest(before, after, shown, name_of(column))) is not None:
                        mention = Mention(row, collection, rest, shown == row.name or shown[0] == "#")
                        found.setdefault(words, {}).setdefault(row, mention)
        if mention_by_size := _by_size(said, collection):
            found.setdefault((), {})[mention_by_size.row] = mention_by_size
    lone = (_innermost(found[words]) for words in sorted(found, key=len, reverse=True))
    return [own[0] for own in lone if len(own) == 1]


def _texts(row: Row, index: OutlineIndex) -> Iterator[tuple[str, str]]:
    """Each with its column. A person's name may lie in two."""
    yield row.name, ""
    yield from ((cell.text, cell.column) for cell in row.cells)
    yield from ((f"{one.text} {other.text}", "") for one, other in pairwise(row.cells))
    for element in index.elements_in(row.positions):
        if element.names and not element.hidden and (element.href or element.role in {"text", "heading"}):
            yield element.names[0], ""


def _rest(before: Name, after: Name, shown: str, column: Name) -> Name | None:
    """A bare number counts things, unless its column is said: "delete 2 users", "delete id 2"."""
    led = next((own for own in (before, before[:-1]) if column and own[-len(column) :] == column), None)
    if led is not None and before[len(led) :] in {(), ("is",), ("of",)}:
        return (*led[: -len(column)], *after)
    if any(map(str.isalpha, shown)):
        return (*before, *after)
    is_numbered = shown.startswith("#") and not after and before[-1] not in pointing.ITEMS
    return before if is_numbered else None


def _innermost(mentions: dict[Row, Mention]) -> list[Mention]:
    starts = [row.positions.start for row in mentions]
    return [one for row, one in mentions.items() if sum(start in row.positions for start in starts) == 1]


def _by_size(said: Name, collection: Collection) -> Mention | None:
    """As in "the order with the highest total"."""
    ways = [word for word in said if word in pointing.HIGHEST or word in pointing.LOWEST]
    stems = set(map(singular, said[said.index(ways[0]) + 1 :] or said)) if len(ways) == 1 else set()
    columns = [one for one in collection.columns if stems & set(map(singular, name_of(one)))] if stems else []
    sized = {column: sizes for column in columns if (sizes := _sizes(collection, column))}
    if len(sized) != 1:
        return None
    [(column, sizes)] = sized.items()
    best = (max if ways[0] in pointing.HIGHEST else min)(sizes)
    used = {ways[0], *map(singular, name_of(column))}
    rest = tuple(word for word in said if word not in used and singular(word) not in used)
    return (
        Mention(collection.rows[sizes.index(best)], collection, rest, False)
        if sizes.count(best) == 1
        else None
    )


def _sizes(collection: Collection, column: str) -> list[float]:
    texts = [cell.text for row in collection.rows for cell in row.cells if cell.column == column]
    numbers = [found for text in texts if (found := _NUMBER.fullmatch(text))]
    is_whole = len(numbers) == len(texts) == len(collection.rows)
    return [float(found[1].replace(",", "") + (found[2] or "")) for found in numbers] if is_whole else []
