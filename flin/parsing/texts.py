"""What the networks need of a page's texts, worked out once for each text."""

import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, islice

import numpy as np

from flin.model.vocabulary import PAD, Array, Vocabulary, normalize
from flin.values import canonical_word

MAX_PIECES = 22  # of a name or value, as the encoder reads it
_MAX_CHARACTERS = 200
_BATCH = 96
_WORD = re.compile(r"\w+(?:[.'’:]\w+)*")


@dataclass(frozen=True, slots=True)
class Phrase:
    """A text as canonical words and as piece ids. Neither is ever empty."""

    words: tuple[str, ...]
    pieces: tuple[int, ...]


class Texts:
    """Thread-safe, with bounded caches. `encoder` maps piece ids of one length to the pieces' vectors."""

    def __init__(self, vocabulary: Vocabulary, encoder: Callable[[Array], Array], capacity: int = 20_000):
        self.vocabulary = vocabulary
        self._encoder = encoder
        self._capacity = capacity
        self._vectors: OrderedDict[tuple[int, ...], Array] = OrderedDict()
        self._lock = threading.Lock()
        self._phrase = lru_cache(capacity)(self._read_phrase)

    def phrase(self, text: str) -> Phrase:
        return self._phrase(text[:_MAX_CHARACTERS])

    def vectors(self, texts: Sequence[str]) -> Array:
        """Unit sentence vectors; zero for an empty text."""
        keys = [self.phrase(text).pieces for text in texts]
        with self._lock:
            found = {key: self._vectors[key] for key in keys if key in self._vectors}
        found[PAD,] = np.zeros(self.vocabulary.width, np.float32)
        # Texts of one length need no padding, so a vector never depends on what it was encoded with.
        for _, same_length in groupby(sorted(set(keys) - found.keys(), key=len), key=len):
            while new := list(islice(same_length, _BATCH)):
                ids = np.array([(self.vocabulary.start, *key, self.vocabulary.end) for key in new])
                found.update(zip(new, map(np.copy, normalize(self._encoder(ids).mean(axis=1))), strict=True))
        with self._lock:
            self._vectors.update(found)
            while len(self._vectors) > self._capacity:
                self._vectors.popitem(last=False)
        return np.array([found[key] for key in keys])

    def vector_of(self, pieces: Array) -> Array:
        """The unit vector for the start of a command, which may hold a secret and so is not kept."""
        ids = np.array([[self.vocabulary.start, *pieces[:MAX_PIECES], self.vocabulary.end]])
        return normalize(self._encoder(ids)[0].mean(axis=0))

    def _read_phrase(self, text: str) -> Phrase:
        words = tuple(canonical_word(word) for word in _WORD.findall(text)[:MAX_PIECES])
        return Phrase(words or ("",), tuple(self.vocabulary.pieces(text)[:MAX_PIECES]) or (PAD,))
