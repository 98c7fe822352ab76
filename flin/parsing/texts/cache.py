"""What the networks need of a page's texts, worked out once for each text."""

import re
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np
from cachetools import FIFOCache

from flin.model.vocabulary import PAD, Array, Vocabulary, normalize
from flin.values import canonical_word

MAX_PIECES = 22  # of a name or value, as the encoder reads it
_MAX_CHARACTERS = 200
_BATCH = 96
_WORD = re.compile(r"\w+(?:[.'’:]\w+)*")


class Phrase(NamedTuple):
    """A text as canonical words and as piece ids. Neither is ever empty."""

    words: tuple[str, ...]
    pieces: tuple[int, ...]


class Texts:
    """Thread-safe, with bounded caches. `encoder` maps piece ids of one length to the pieces' vectors."""

    def __init__(self, vocabulary: Vocabulary, encoder: Callable[[Array], Array], capacity: int = 20_000):
        self.vocabulary = vocabulary
        self._encoder = encoder
        self._vectors: FIFOCache[tuple[int, ...], Array] = FIFOCache(capacity)
        self._lock = threading.Lock()
        self._phrase = lru_cache(capacity)(self._read_phrase)
        self._token = lru_cache(capacity)(self._read_token)

    def phrase(self, text: str) -> Phrase:
        return self._phrase(text[:_MAX_CHARACTERS])

    def vectors(self, texts: Sequence[str]) -> Array:
        """Unit sentence vectors; zero for an empty text."""
        keys = [self.phrase(text).pieces for text in texts]
        with self._lock:
            found = {key: self._vectors[key] for key in keys if key in self._vectors}
        found[PAD,] = np.zeros(self.vocabulary.width, np.float32)
        unseen = sorted(set(keys) - found.keys(), key=len)
        # Texts of one length need no padding, so a vector never depends on what it was encoded with.
        for _, same_length in groupby(unseen, key=len):
            while new := list(islice(same_length, _BATCH)):
                vectors = normalize(self._encoder(self.framed(new)).mean(axis=1))
                found.update(zip(new, map(np.copy, vectors), strict=True))
        with self._lock:
            self._vectors.update({key: found[key] for key in unseen})
        return np.array([found[key] for key in keys])

    def vector_of(self, pieces: Array) -> Array:
        """The unit vector for the start of a command, which may hold a secret and so is not kept."""
        return normalize(self._encoder(self.framed([pieces[:MAX_PIECES]]))[0].mean(axis=0))

    def framed(self, texts: Iterable[Iterable[int]]) -> Array:
        """The encoder's input for the pieces of texts of one length."""
        return np.array([(self.vocabulary.start, *pieces, self.vocabulary.end) for pieces in texts])

    def _read_phrase(self, text: str) -> Phrase:
        """No word or piece crosses a space, and a new text is mostly made of known tokens."""
        words: tuple[str, ...] = ()
        pieces: tuple[int, ...] = ()
        for own_words, own_pieces in map(self._token, text.split(" ")):
            words += own_words
            pieces += own_pieces
        return Phrase(words[:MAX_PIECES] or ("",), pieces[:MAX_PIECES] or (PAD,))

    def _read_token(self, token: str) -> tuple[tuple[str, ...], tuple[int, ...]]:
        return tuple(map(canonical_word, _WORD.findall(token))), tuple(self.vocabulary.pieces(token))
