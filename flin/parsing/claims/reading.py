"""Reads a claim, which may be several, or the description of an element.

The reader's first choice of tags often leaves a word unaccounted for, or cuts a name short. So its next
choices are kept too, as far as they account for every word.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, pairwise
from typing import Generic, TypeVar

from flin.command.intent import Intent, Words
from flin.command.labels import FILLER, VALUE
from flin.command.reader import CommandReader
from flin.command.taggings import Leeway
from flin.command.words import plain_words, quoted_spans
from flin.english import claims
from flin.english.patterns import any_of, lazy_pattern
from flin.limits import MAX_CLAUSES
from flin.parsing.claims.frames import frame_of
from flin.parsing.claims.leeway import leeway_of
from flin.parsing.claims.records import Check, DoubtError, Subject
from flin.parsing.claims.subjects import parts_of, subject_of
from flin.parsing.claims.things import role_meant
from flin.parsing.claims.wording import NO_SUCH_KIND, check_of

T = TypeVar("T")

_BETWEEN_TEXTS = lazy_pattern(r"[\"”'’](?:,|,? (and|or|nor)) [\"“'‘]")
_STATE = any_of({*claims.STATES, *claims.SEEING, *claims.UNSEEN})
_TWO_STATES = lazy_pattern(
    rf"((?:(?! and | but |\b[Nn]o |n't| not ).)* (?:is|are|be) )({_STATE}) (?:and|but) ((?:not )?{_STATE})\.?"
)
_JOINS = frozenset(("and", "but", "then", "also", "that"))
_POINTING = "hover over "  # the reader knows a description only as the object of a verb
_MOST_OTHERS = 8
_LEAST_LIKELY_KIND = 0.02


class Readings(Generic[T]):
    """The ways to understand one clause, the likeliest first. Raises `DoubtError` if there is none."""

    def __init__(self, intents: Iterable[Intent], understand: Callable[[Intent], T]):
        self._doubts: list[DoubtError] = []
        self._rest = self._understood(intents, understand)
        if not (first := next(self._rest, None)):
            raise self._doubts[0] if self._doubts else DoubtError(NO_SUCH_KIND)
        self.intent, self.first = first

    @cached_property
    def others(self) -> list[T]:
        fitting = (meaning for intent, meaning in self._rest if _is_as_strict(intent, self.intent))
        return list(islice(fitting, _MOST_OTHERS))

    def _understood(
        self, intents: Iterable[Intent], understand: Callable[[Intent], T]
    ) -> Iterator[tuple[Intent, T]]:
        for intent in intents:
            try:
                yield intent, understand(intent)
            except DoubtError as doubt:
                self._doubts.append(doubt)


def read_claim(text: str, reader: CommandReader) -> list[Readings[Check]]:
    """All of its parts must hold."""
    text = claims.SOMEONE_SEEING.sub("I ", text.strip())
    if listed := _listed(text, reader):
        return listed
    if both := _TWO_STATES.fullmatch(text):
        return [_read_clause(both[1] + state, reader) for state in both.groups()[1:]]
    clauses = reader.read(text, is_claim=True)
    if len(clauses) > MAX_CLAUSES:
        raise DoubtError(f"it has more than {MAX_CLAUSES} parts")
    parts = [_read_clause(clause.text, reader) for clause in clauses]
    if len(parts) > 1:
        _check_joins(text, [replace(p.intent, start=c.start) for p, c in zip(parts, clauses, strict=True)])
    return parts


def read_description(text: str, reader: CommandReader) -> Readings[Subject]:
    def allow(words: Sequence[Words], are_quoted: Sequence[bool]) -> list[Leeway]:
        own = leeway_of(words[2:], are_quoted[2:])
        return [Leeway(FILLER)] * 2 + [one._replace(tags=one.tags.replace(VALUE, "")) for one in own]

    return Readings(reader.readings(_POINTING + text.strip(), allow, is_claim=False), _described)


def _read_clause(text: str, reader: CommandReader) -> Readings[Check]:
    readings = Readings(reader.readings(text, leeway_of, is_claim=True), check_of)
    if readings.intent.confidence < _LEAST_LIKELY_KIND:
        raise DoubtError(NO_SUCH_KIND)
    return readings


def _described(intent: Intent) -> Subject:
    frame = frame_of(intent.text[len(_POINTING) :].rjust(len(intent.text)), parts_of(intent.target))
    unread = [*frame.others, *frame.states, *frame.comparisons - {"shows", "contains"}]
    if unread or frame.negations or not intent.target:
        raise DoubtError(
            f"it doesn't know what {unread[0]!r} means here" if unread else "it names no one thing"
        )
    subject = subject_of(intent.target, intent.text)
    if frame.notices and subject.kind:
        raise DoubtError(f"it doesn't know what {frame.notices[0]!r} means here")
    return replace(subject, kind=subject.kind or " ".join(frame.notices))


def _is_as_strict(other: Intent, first: Intent) -> bool:
    """It passes over no word that the first heeds, splits no text, and takes no "button" for a place."""
    parts = [part for part in (other.value, *parts_of(other.target)) if part]

    def is_within_one(start: int, end: int) -> bool:
        return any(part.span[0] <= start and end <= part.span[1] for part in parts)

    heeded = (
        (part.span[0] + word.start(), part.span[0] + word.end())
        for part in (first.value, *parts_of(first.target))
        for word in re.finditer(r"\w+", part.text)
    )
    kind = first.target.kind
    is_kind_kept = other.target.kind == kind or not any(part == kind for part in parts)
    return (
        all(is_within_one(*span) for span in heeded)
        and (not first.value or is_within_one(*first.value.span))
        and (is_kind_kept or not role_meant(kind.text))
    )


def _listed(text: str, reader: CommandReader) -> list[Readings[Check]]:
    """'I see "A", "B" and "C"' is a claim for each, and so is 'I don't see "A" or "B"'."""
    spans = quoted_spans(text)[:MAX_CLAUSES]
    gaps = [(a, b, _BETWEEN_TEXTS.fullmatch(text[a[1] : b[0]])) for a, b in pairwise(spans)]
    linked = [(first, second, gap[1]) for first, second, gap in gaps if gap]
    if not linked or not linked[-1][2] or any(a[1] != b[0] for a, b in pairwise(linked)):
        return []
    members = [linked[0][0], *(second for _, second, _ in linked)]
    before, after = text[: members[0][0]], text[members[-1][1] :]
    clauses = [before + text[start:end] + after for start, end in members]
    if len(reader.read(clauses[0], is_claim=True)) > 1 or not (before[:-1].strip() or after[1:].strip()):
        return []
    try:
        parts = [_read_clause(clause, reader) for clause in clauses]
    except DoubtError:
        return []  # 'Name is "A" and "City" is "B"'
    if any(part.first.is_negated != (word != "and") for part in parts for *_, word in linked if word):
        raise DoubtError("it can't tell whether one of the texts is meant, or each")
    return parts


def _check_joins(text: str, intents: list[Intent]) -> None:
    """Each part must stand alone: what the first says may be meant of the second too."""
    if unknown := [word for word in _between(text, intents) if word not in _JOINS]:
        raise DoubtError(f"it doesn't know what {unknown[0]!r} means here")
    opens_with_a_place = plain_words(intents[0].text)[0] in claims.LINKS
    for place, intent in enumerate(intents):
        frame = frame_of(intent.text, (intent.value, *parts_of(intent.target)))
        has_a_verb = frame.has_any(claims.AUXILIARIES) or frame.seeing or frame.comparisons
        first = plain_words(re.sub(r"^\W.*", "x", intent.text))[0]
        leans_back = first in {*claims.AUXILIARIES, *claims.SEEING, *claims.COMPARISONS, "it", "its", "they"}
        lacks_the_place = opens_with_a_place and not intent.target.anchors
        if not has_a_verb or (place and ((leans_back and first != "there") or lacks_the_place)):
            raise DoubtError(f"its part {place + 1} doesn't stand alone")


def _between(text: str, intents: list[Intent]) -> Iterator[str]:
    end = 0
    for intent in sorted(intents, key=lambda intent: intent.start):
        yield from plain_words(text[end : intent.start])
        end = intent.start + len(intent.text)
    yield from plain_words(text[end:])
