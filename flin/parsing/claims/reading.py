"""Reads a claim, which may be several, or the description of an element."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from flin.command.intent import Intent
from flin.command.words import plain_words, quoted_spans
from flin.english import claims
from flin.english.patterns import lazy_pattern
from flin.limits import MAX_CLAUSES
from flin.parsing.claims.frames import frame_of
from flin.parsing.claims.records import Check, DoubtError, Subject
from flin.parsing.claims.subjects import parts_of, subject_of
from flin.parsing.claims.wording import check_of

Read = Callable[[str], list[Intent]]

_BETWEEN_TEXTS = lazy_pattern(r"[\"”'’](?:,|,? (and|or|nor)) [\"“'‘]")
_JOINS = frozenset(("and", "but", "then", "also", "that"))


def read_claim(text: str, read: Read) -> list[Check]:
    """All of them must hold."""
    if listed := _listed(text, read):
        return listed
    intents = read(text)
    if len(intents) > MAX_CLAUSES:
        raise DoubtError(f"it has more than {MAX_CLAUSES} parts")
    checks = list(map(check_of, intents))
    if len(intents) > 1:
        _check_joins(text, intents, checks)
    return checks


def read_description(text: str, read: Read) -> Subject:
    """The reader knows a description only as the object of a verb."""
    intents = read(f"hover over {text}")
    intent = intents[0]
    frame = frame_of(intent.text[len("hover over") :].rjust(len(intent.text)), parts_of(intent.target))
    unread = [*frame.others, *frame.states, *frame.comparisons - {"shows"}]
    if len(intents) > 1 or unread or frame.negations or not intent.target:
        raise DoubtError("it can't account for every word")
    return subject_of(intent.target, intent.text)


def _listed(text: str, read: Read) -> list[Check]:
    """'I see "A", "B" and "C"' is a claim for each, and so is 'I don't see "A" or "B"'."""
    spans = quoted_spans(text)[:MAX_CLAUSES]
    gaps = [(a, b, _BETWEEN_TEXTS.fullmatch(text[a[1] : b[0]])) for a, b in pairwise(spans)]
    linked = [(first, second, gap[1]) for first, second, gap in gaps if gap]
    if not linked or not linked[-1][2] or any(a[1] != b[0] for a, b in pairwise(linked)):
        return []
    members = [linked[0][0], *(second for _, second, _ in linked)]
    before, after = text[: members[0][0]], text[members[-1][1] :]
    checks = []
    for start, end in members:
        intents = read(before + text[start:end] + after)
        if len(intents) > 1 or not (before[:-1].strip() or after[1:].strip()):
            return []
        checks.append(check_of(intents[0]))
    if any(check.is_negated != (word != "and") for check in checks for *_, word in linked if word):
        raise DoubtError("it can't tell whether one of the texts is meant, or each")
    return checks


def _check_joins(text: str, intents: list[Intent], checks: list[Check]) -> None:
    """Each part must stand alone: what the first says may be meant of the second too."""
    if unknown := [word for word in _between(text, intents) if word not in _JOINS]:
        raise DoubtError(f"it doesn't know what {unknown[0]!r} means here")
    opens_with_a_place = plain_words(intents[0].text)[0] in claims.LINKS
    for place, (intent, check) in enumerate(zip(intents, checks, strict=True)):
        frame = frame_of(intent.text, (intent.value, *parts_of(intent.target)))
        has_a_verb = frame.has_any(claims.AUXILIARIES) or frame.seeing or frame.comparisons
        first = plain_words(re.sub(r"^\W.*", "x", intent.text))[0]
        leans_back = first in {*claims.AUXILIARIES, *claims.SEEING, *claims.COMPARISONS, "it", "its", "they"}
        lacks_the_place = opens_with_a_place and not check.subject.anchors
        if not has_a_verb or (place and ((leans_back and first != "there") or lacks_the_place)):
            raise DoubtError(f"its part {place + 1} doesn't stand alone")


def _between(text: str, intents: list[Intent]) -> Iterator[str]:
    end = 0
    for intent in sorted(intents, key=lambda intent: intent.start):
        yield from plain_words(text[end : intent.start])
        end = intent.start + len(intent.text)
    yield from plain_words(text[end:])
