"""Whether a collection's rows are what a command calls them: posts, invoices, files."""

import re
from collections.abc import Sequence
from dataclasses import replace

from flin.english import pointing
from flin.outline import Collection, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import name_of, singular

_FILE_NAME = re.compile(r"[^@/]*\w\.[a-z][a-z0-9]{0,4}")
_ROWS_SAMPLED = 3
_SHORTEST_STEM = 4


def of_kind(collections: Sequence[Collection], noun: str, index: OutlineIndex) -> list[Collection]:
    """By their shape for "row", and otherwise by their names or their first columns', or else their links."""
    if noun in pointing.ROWS:
        return [one for one in collections if one.kind == "table"]
    named = [one for one in collections if _says(noun, *one.columns[:2]) or _is_named(one, noun, index)]
    return named or [one for one in collections if _is_linked(one, noun, index)]


def is_called(collection: Collection, noun: str, index: OutlineIndex) -> bool:
    """Unlike a column's name, the noun is for a whole row."""
    return _is_named(collection, noun, index) or _is_linked(collection, noun, index)


def is_the_topic(noun: str, index: OutlineIndex) -> bool:
    """The page may shorten it: "Search repos"."""
    return any(
        noun == word or (len(word) >= _SHORTEST_STEM and noun.startswith(word)) for word in index.topics
    )


def only_of_kind(collection: Collection, noun: str) -> Collection:
    """Files and folders share a list. A name with an extension is a file's."""
    if noun not in pointing.FILES | pointing.FOLDERS or not any(map(_is_a_file, collection.rows)):
        return collection
    rows = tuple(row for row in collection.rows if _is_a_file(row) == (noun in pointing.FILES))
    return replace(collection, rows=rows)


def _is_named(collection: Collection, noun: str, index: OutlineIndex) -> bool:
    if noun in pointing.FILES | pointing.FOLDERS and any(map(_is_a_file, collection.rows)):
        return True
    start = collection.rows[0].positions.start
    return _says(noun, collection.name, *(one.name for one in index.sections if start in one.positions))


def _is_linked(collection: Collection, noun: str, index: OutlineIndex) -> bool:
    return all(_leads_to(noun, row, index) for row in collection.rows[:_ROWS_SAMPLED])


def _leads_to(noun: str, row: Row, index: OutlineIndex) -> bool:
    links = (e for e in index.elements_in(row.positions) if e.href and e.names)
    return _says(noun, *(link.href for link in links if row.name.startswith(link.names[0])))


def _is_a_file(row: Row) -> bool:
    return bool(_FILE_NAME.fullmatch(row.name))


def _says(noun: str, *texts: str) -> bool:
    return any(noun == singular(word) for text in texts for word in name_of(text))
