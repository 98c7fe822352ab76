"""Reads the stretches of a command off the reader's tags."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from flin.command.intent import Words
from flin.command.labels import ANCHOR, DESTINATION, EXCLUDED, FILLER, JOIN, JOIN_BACK, TAGS, TARGET, VALUE
from flin.command.words import Command, Span
from flin.model.vocabulary import Array

_QUOTABLE = [TAGS.index(tag) for tag in (TARGET, VALUE, ANCHOR, DESTINATION, EXCLUDED)]
_SIGNS = "()+-#@$€£%&*/_~^"
_JOINS = [TAGS.index(tag) for tag in (JOIN, JOIN_BACK)]


@dataclass(frozen=True, slots=True)
class Stretch:
    tag: str
    words: Words
    chance: float  # of its least sure word


def stretches(text: str, command: Command, logs: Array, *, joins: bool) -> list[Stretch]:
    """`logs` is [word, tag]. Quoted text is one stretch, whatever its words look like."""
    logs = logs.copy()
    if not joins:
        logs[:, _JOINS] = -np.inf
    logs -= np.logaddexp.reduce(logs, axis=1, keepdims=True)
    found, free = [], np.ones(len(logs), bool)
    for start, end in command.quotes:
        if inside := command.words_in((start, end)):
            chances = np.exp(logs[inside][:, _QUOTABLE]).mean(axis=0)
            tag, share = TAGS[_QUOTABLE[chances.argmax()]], chances.max() / (chances.sum() + 1e-9)
            found.append(Stretch(tag, Words(text[start:end], (start, end)), float(share)))
        free[command.words_in((start - 1, end + 1))] = False
    for (tag, is_free), run in groupby(range(len(logs)), lambda word: (logs[word].argmax(), free[word])):
        if is_free:
            words = list(run)
            start, end = command.spans[words[0]][0], command.spans[words[-1]][1]
            start, end = with_signs(text, start, end) if TAGS[tag] == VALUE else (start, end)
            chance = float(np.exp(logs[words, tag].min()))
            # A join must not swallow the middle of a long command, which the reader didn't see.
            is_unseen = tag in _JOINS and command.text[start:end] != text[start:end]
            found.append(
                Stretch(FILLER if is_unseen else TAGS[tag], Words(text[start:end], (start, end)), chance)
            )
    return sorted(found, key=lambda stretch: stretch.words.span)


def with_signs(text: str, start: int, end: int) -> Span:
    """A value keeps the signs that touch it, as in "(415) 555" or "50%", but not the sentence's own."""
    while start and text[start - 1] in _SIGNS:
        start -= 1
    while end < len(text) and text[end] in _SIGNS:
        end += 1
    return start, end


def parts_of(found: Sequence[Stretch]) -> list[Stretch]:
    return [stretch for stretch in found if stretch.tag != FILLER]
