"""Reads the stretches of a command off the reader's tags."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from flin.command.intent import Words
from flin.command.labels import ANCHOR, DESTINATION, FILLER, JOIN, JOIN_BACK, TAGS, TARGET, VALUE
from flin.command.words import Command
from flin.model.vocabulary import Array

_QUOTABLE = [TAGS.index(tag) for tag in (TARGET, VALUE, ANCHOR, DESTINATION)]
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
            chance = float(np.exp(logs[words, tag].min()))
            found.append(Stretch(TAGS[tag], Words(text[start:end], (start, end)), chance))
    return sorted(found, key=lambda stretch: stretch.words.span)


def parts_of(found: list[Stretch]) -> list[Stretch]:
    return [stretch for stretch in found if stretch.tag != FILLER]
