"""The likeliest ways to tag a clause, where each word may have only some of the tags."""

from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

import numpy as np

from flin.command.intent import Words
from flin.command.labels import COMPARISON, FILLER, KIND, NEGATION, POSITION, TAGS, TARGET, VALUE
from flin.command.tagging import Stretch, with_signs
from flin.command.words import Command
from flin.model.vocabulary import Array


class Leeway(NamedTuple):
    tags: str
    is_bound: bool = False  # it has the tag of the word before


# Is given each word, or quotation as a whole, and whether it is quoted.
Allow = Callable[[Sequence[Words], Sequence[bool]], Sequence[Leeway]]

_ONLY_ONCE = frozenset({TARGET, VALUE, KIND, POSITION})
_UNTAGGED = [TAGS.index(tag) for tag in (FILLER, NEGATION, COMPARISON)]
_BEAM = 64
_LEAST_LIKELY = 1e-4  # the reader is surer of its mistakes than it should be


def taggings(text: str, command: Command, logs: Array, allow: Allow) -> Iterator[list[Stretch]]:
    """`logs` is [word, tag]. Words that negate or compare are left untagged."""
    units = list(_units(text, command))
    chances = np.exp(logs - np.logaddexp.reduce(logs, axis=1, keepdims=True))
    chances[:, _UNTAGGED[0]] = chances[:, _UNTAGGED].sum(axis=1)
    beam = [(0.0, "")]
    for (_, own, _), leeway in zip(units, allow([u[0] for u in units], [u[2] for u in units]), strict=True):
        scores = dict(zip(TAGS, np.log(chances[own].mean(axis=0) + _LEAST_LIKELY).tolist(), strict=True))
        longer = (
            (score + scores[tag], tags + tag)
            for score, tags in beam
            for tag in leeway.tags
            if tag == tags[-1:] or not (leeway.is_bound or (tag in _ONLY_ONCE and tag in tags))
        )
        beam = nlargest(_BEAM, longer)
    for _, tags in beam:
        yield list(_stretches(text, units, tags))


def _units(text: str, command: Command) -> Iterator[tuple[Words, list[int], bool]]:
    def quote_at(word: int) -> tuple[int, int] | int:
        start = command.spans[word][0]
        return next((span for span in command.quotes if span[0] - 1 <= start <= span[1]), word)

    for key, run in groupby(range(len(command.spans)), quote_at):
        words = list(run)
        start, end = command.spans[key] if isinstance(key, int) else key
        yield Words(text[start:end], (start, end)), words[1:-1] or words, not isinstance(key, int)


def _stretches(text: str, units: Sequence[tuple[Words, list[int], bool]], tags: str) -> Iterator[Stretch]:
    for tag, run in groupby(zip(tags, units, strict=True), lambda pair: pair[0]):
        own = [unit for _, unit in run]
        start, end = own[0][0].span[0], own[-1][0].span[1]
        if len(own) > 1:  # quote marks within a longer stretch are a part of it
            start, end = start - own[0][2], end + own[-1][2]
        if tag == VALUE and not own[0][2]:
            start, end = with_signs(text, start, end)
        if tag != FILLER:
            yield Stretch(tag, Words(text[start:end], (start, end)), 1.0)
