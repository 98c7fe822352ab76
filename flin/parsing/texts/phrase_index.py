"""How far each word of a command resembles the words of a page."""

from collections import defaultdict
from collections.abc import Hashable, Sequence, Sized
from itertools import chain, count
from typing import TypeVar

import numpy as np
from rapidfuzz import fuzz, process

from flin.command.words import Command
from flin.model.vocabulary import Array, Vocabulary
from flin.parsing.texts.cache import Phrase

Key = TypeVar("Key", bound=Hashable)

# The columns of a comparison, as the networks' features are named.
BY_WORD = ("same word", "spelling", "meaning", "phrase said")
BY_GROUP = ("share said", "share meant")
_COLUMNS = 48
_SAME_WORD = 0.8  # the spelling ratio at which a plural or a typo still counts


class PhraseIndex:
    """Groups of phrases (a label alone, or all the values of a select), ready to compare with commands."""

    def __init__(self, groups: Sequence[Sequence[Phrase]], vocabulary: Vocabulary):
        words, pieces = zip(*chain.from_iterable(groups), strict=True)
        self.words, self.word_ids = _numbered(words)
        distinct_pieces, self.piece_ids = _numbered(pieces)
        self.directions = vocabulary.directions(np.array(distinct_pieces))
        self.lengths, self.piece_lengths = _lengths(words), _lengths(pieces)
        self.starts = _starts(_lengths(groups))

    def compare(self, command: Command) -> "Comparison":
        ratios = process.cdist(self.words, command.canonical, scorer=fuzz.ratio) / 100
        return Comparison(self, command, ratios, self.directions @ command.directions[1:-1].T)


class Comparison:
    def __init__(self, index: PhraseIndex, command: Command, ratios: Array, likeness: Array):
        """`ratios` compares the distinct words with the command's, and `likeness` the distinct pieces."""
        self._index, self._command, self._ratios, self._likeness = index, command, ratios, likeness
        is_said = (ratios.max(axis=1) >= _SAME_WORD).astype(np.float32)
        self._shares = np.add.reduceat(is_said[index.word_ids], _starts(index.lengths)) / index.lengths

    def by_group(self) -> Array:
        """[group, 2]: the largest share of a phrase that the command holds, by spelling and by meaning."""
        index = self._index
        meant = np.add.reduceat(self._likeness.max(axis=1)[index.piece_ids], _starts(index.piece_lengths))
        by_phrase = np.stack([self._shares, meant / index.piece_lengths], axis=-1, dtype=np.float32)
        return np.maximum.reduceat(by_phrase, index.starts)

    def by_word(self) -> Array:
        """[group, word, 4]: for each word of the command, whether it is in the group, its best spelling
        ratio, its best likeness of meaning, and the share of its phrase that the command holds."""
        index = self._index
        word_starts, piece_starts = (
            _starts(index.lengths)[index.starts],
            _starts(index.piece_lengths)[index.starts],
        )
        shares = np.repeat(self._shares, index.lengths)[:, None].astype(np.float32)
        spelling = _best(self._ratios, index.word_ids, word_starts)
        meaning = _best(self._likeness, index.piece_ids, piece_starts) @ self._command.pool[:, 1:-1].T
        phrase_share = _best(self._ratios >= _SAME_WORD, index.word_ids, word_starts, shares)
        return np.stack([spelling == 1, spelling**2, meaning, phrase_share], axis=-1, dtype=np.float32)


def _best(scores: Array, ids: Array, starts: Array, weights: Array | int = 1) -> Array:
    """The best of each run of `scores[ids]`, a few columns at a time so that memory stays bounded."""
    blocks = (
        scores[ids, first : first + _COLUMNS] * weights for first in range(0, scores.shape[1], _COLUMNS)
    )
    return np.hstack([np.maximum.reduceat(block, starts) for block in blocks])


def _numbered(runs: Sequence[Sequence[Key]]) -> tuple[list[Key], Array]:
    """The distinct items, and where each item stands among them."""
    places: dict[Key, int] = defaultdict(count().__next__)
    ids = np.fromiter(map(places.__getitem__, chain.from_iterable(runs)), np.intp)
    return list(places), ids


def _lengths(runs: Sequence[Sized]) -> Array:
    return np.fromiter(map(len, runs), np.intp)


def _starts(lengths: Array) -> Array:
    starts: Array = np.cumsum(lengths) - lengths
    return starts
