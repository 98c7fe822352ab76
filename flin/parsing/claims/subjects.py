"""Takes the reader's description of a thing, and makes sure that no word of it goes unheeded."""

import re
from collections.abc import Iterator
from dataclasses import replace

from flin.command.intent import Anchor, Description, Words
from flin.command.words import quoted_spans
from flin.english import claims, pointing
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
        *pointing.COLUMNS,
        *claims.OPTION_KINDS,
    )
)


_POSSESSIVE = re.compile(r"['’]s$|(?<=s)['’]$")
_PLACES = frozenset((*pointing.SECTIONS, *pointing.COLLECTIONS, "card", "row"))


def is_a_known_kind(kind: str) -> bool:
    return noun_of(kind) in _NOUNS


def is_a_notice(kind: str) -> bool:
    return noun_of(kind) in claims.TEXT_KINDS | claims.NOTICES


def is_a_dialog(subject: Subject) -> bool:
    kinds = [subject.kind] if subject else [anchor.kind.text for anchor in subject.anchors]
    return any(pointing.SECTIONS.get(noun_of(kind)) == "dialog" for kind in kinds)


def said(words: Words, text: str) -> Said:
    plain = Said(words.text.strip(), words.span in quoted_spans(text))
    if plain.is_quoted or not plain:
        return plain
    first, *rest = plain.text.split()
    is_grammar = {first.replace("I", "i"), *rest} <= claims.GRAMMAR - {"no", "on"}
    if is_grammar or (first in claims.AUXILIARIES and rest):
        raise DoubtError(f"it takes {plain.text!r} for no name")
    return replace(plain, is_described=not plain.is_literal or is_a_known_kind(plain.text))


def parts_of(description: Description) -> Iterator[Words]:
    yield from (description.name, description.kind, description.position)
    for anchor in description.anchors:
        yield from (anchor.name, anchor.kind, anchor.position, anchor.direction)


def subject_of(description: Description, text: str) -> Subject:
    position, anchors = description.position.text, []
    if position != "main":
        _check_position(description)
    for anchor in description.anchors:
        _check_position(anchor)
        said(anchor.name, text)
        if description.name and anchor.name.span[0] - description.name.span[1] == 1:
            raise DoubtError(f"it can't tell whether {anchor.name.text!r} is a part of the name")
        if not (anchor.name or anchor.kind or anchor.position):
            raise DoubtError(f"it can't tell what {anchor.direction.text!r} is said of")
        name, kind, around = _name_and_kind(anchor.name, anchor.kind)
        anchors += [replace(anchor, name=name, kind=kind), *around]
    name, kind, around = _name_and_kind(description.name, description.kind)
    if "main" in {position, name.text} and kind:
        position, name, kind = "", name if position else Words(), Words(f"main {kind.text}")
    own = said(name, text)
    if not own.is_quoted and noun_of(kind.text) in pointing.WHOLE_ITEM:
        own = replace(own, text=_POSSESSIVE.sub("", own.text))
    elif not own.is_quoted and _POSSESSIVE.search(own.text):
        raise DoubtError(f"it can't tell what is {own.text}")
    return Subject(own, kind.text.lower(), position, (*around, *anchors))


def as_subject(anchor: Anchor) -> Subject:
    name = Said(_POSSESSIVE.sub("", anchor.name.text))
    return Subject(name, _POSSESSIVE.sub("", anchor.kind.text.lower()), anchor.position.text)


def as_anchor(subject: Subject) -> Anchor:
    return Anchor(Words(subject.name.text), Words(subject.kind), Words(subject.position))


def _name_and_kind(name: Words, kind: Words) -> tuple[Words, Words, list[Anchor]]:
    """In "red button" the first word is a part of the name, and in "dialog title" it is a place."""
    *first, noun = kind.text.split() or [""]
    is_a_row = noun_of(noun) in pointing.ITEMS
    if not first or kind.text.lower() in pointing.ROLES or (first == ["search"] and (name or is_a_row)):
        return name, kind, []
    if noun_of(first[0]) in _PLACES and noun_of(noun) not in _PLACES - {"row"} and len(first) == 1:
        return name, Words(noun), [Anchor(kind=Words(first[0]))]
    idle = {*claims.KIND_QUALIFIERS, *_PLACES, *(pointing.ITEMS if is_a_row else ())}
    if rest := [word for word in first if word.lower() not in idle]:
        return Words(" ".join([name.text, *rest]).strip()), Words(noun), []
    return name, kind, []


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
