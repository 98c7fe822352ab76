"""How far each word of a command resembles the words of a page."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

import numpy as np
from rapidfuzz import fuzz, process

from flin.model.vocabulary import Array, Vocabulary
from flin.parsing.command import Command
from flin.parsing.texts import Phrase

Key = TypeVar("Key", bound=Hashable)

OVERLAP_WIDTH = 4
_SAME_WORD = 0.8  # the spelling ratio at which a plural or a typo still counts


class Bags:
    """Bags of phrases (a label alone, or all the values of a select), ready to compare with commands."""

    def __init__(self, bags: Sequence[Sequence[Phrase]], vocabulary: Vocabulary):
        phrases = [phrase for bag in bags for phrase in bag]
        self._words, self._word_ids = _index([word for phrase in phrases for word in phrase.words])
        pieces, self._piece_ids = _index([piece for phrase in phrases for piece in phrase.pieces])
        self._directions = vocabulary.directions(np.array(pieces))
        self._lengths = np.array([len(phrase.words) for phrase in phrases])
        self._piece_lengths = np.array([len(phrase.pieces) for phrase in phrases])
        self._bag_starts = _starts(np.array([len(bag) for bag in bags]))

    def compare(self, command: Command) -> tuple[Array, Array]:
        """Returns [bag, word, 4] and [bag, 2].

        For each word of the command: is it in the bag, its best spelling ratio, its best likeness of meaning,
        and the share of its phrase that the command holds. For each bag: the largest share of a phrase that
        the command holds, by spelling and by meaning.
        """
        word_starts, piece_starts = _starts(self._lengths), _starts(self._piece_lengths)
        ratios = process.cdist(self._words, command.canonical, scorer=fuzz.ratio)[self._word_ids] / 100
        same = ratios >= _SAME_WORD
        shares = np.add.reduceat(same.any(axis=1) * 1.0, word_starts) / self._lengths
        likeness = (self._directions @ command.directions[1:-1].T)[self._piece_ids]
        meant = np.add.reduceat(likeness.max(axis=1), piece_starts) / self._piece_lengths
        spelling = np.maximum.reduceat(ratios, word_starts[self._bag_starts])
        meaning = np.maximum.reduceat(likeness, piece_starts[self._bag_starts]) @ command.pool[:, 1:-1].T
        in_phrase = same * np.repeat(shares, self._lengths)[:, None]
        phrase_share = np.maximum.reduceat(in_phrase, word_starts[self._bag_starts])
        by_word = np.stack([spelling == 1, spelling**2, meaning, phrase_share], axis=-1, dtype=np.float32)
        by_bag = np.maximum.reduceat(np.stack([shares, meant], axis=-1), self._bag_starts)
        return by_word, by_bag.astype(np.float32)


def _index(items: list[Key]) -> tuple[list[Key], Array]:
    """The distinct items, and where each item stands among them."""
    places: dict[Key, int] = {}
    ids = np.array([places.setdefault(item, len(places)) for item in items])
    return list(places), ids


def _starts(lengths: Array) -> Array:
    starts: Array = np.cumsum(lengths) - lengths
    return starts
