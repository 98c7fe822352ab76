"""Takes the reader's description of a thing, and makes sure that no word of it goes unheeded."""

from collections.abc import Iterator
from dataclasses import replace

from flin.command.intent import Anchor, Description, Words
from flin.command.words import quoted_spans
from flin.english import claims, pointing
from flin.english.fillers import DETERMINERS
from flin.english.numbers import CARDINALS
from flin.parsing.claims.records import DoubtError, Said, Subject
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.positions import is_every, place_of

_NOUNS = frozenset(
    (
        *pointing.ROLES,
        *pointing.ITEMS,
        *pointing.COLLECTIONS,
        *pointing.SECTIONS,
        *claims.TEXT_KINDS,
        *claims.MARKUP_OF_KIND,
    )
)


def said(words: Words, text: str) -> Said:
    plain = Said(words.text.strip(), words.span in quoted_spans(text))
    if plain.is_quoted or not plain:
        return plain
    before = "".join(text[: words.span[0]].lower().split()[-1:])
    is_led = before in {*DETERMINERS, "any", "no"} and not plain.is_literal
    return replace(plain, is_described=is_led or noun_of(plain.text) in _NOUNS)


def parts_of(description: Description) -> Iterator[Words]:
    yield from (description.name, description.kind, description.position)
    for anchor in description.anchors:
        yield from (anchor.name, anchor.kind, anchor.position, anchor.direction)


def subject_of(description: Description, text: str) -> Subject:
    _check_position(description)
    for anchor in description.anchors:
        _check_position(anchor)
    name, kind = _name_and_kind(description.name, description.kind)
    anchors = tuple(map(_anchor, description.anchors))
    return Subject(said(name, text), kind.text.lower(), description.position.text, anchors)


def _anchor(anchor: Anchor) -> Anchor:
    name, kind = _name_and_kind(anchor.name, anchor.kind)
    return replace(anchor, name=name, kind=kind)


def _name_and_kind(name: Words, kind: Words) -> tuple[Words, Words]:
    """In "red button" or "overdue invoices", the first word is no part of the kind."""
    *first, noun = kind.text.split() or [""]
    is_a_list = noun_of(noun) in pointing.ITEMS and first == ["search"]
    if is_a_list or all(word.lower() in claims.KIND_QUALIFIERS for word in first):
        return name, kind
    rest = " ".join(word for word in first if word.lower() not in claims.KIND_QUALIFIERS)
    if name and first == ["search"]:
        return name, kind
    return Words(f"{name.text} {rest}".strip()), Words(noun)


def _check_position(one: Description | Anchor) -> None:
    position = one.position.text.lower()
    is_by_price = position in pointing.CHEAPEST | pointing.DEAREST
    if not position or is_by_price or is_every(position):
        return
    # "Row 2" is a place, and "2 rows" is a count.
    is_a_count = (position.isdigit() or position in CARDINALS) and not (
        one.kind and one.kind.span < one.position.span
    )
    if is_a_count or place_of(position) is None:
        raise DoubtError(f"it can't tell which one {position!r} is")
