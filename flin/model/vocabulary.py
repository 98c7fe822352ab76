"""The word pieces that every network reads, and their one shared table of embeddings."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Array: TypeAlias = NDArray[Any]

TOKENIZER = "tokenizer.json"
EMBEDDINGS = "embeddings.npz"
PAD = 0


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, table: Array, scales: Array, centre: Array):
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._tokenizer = tokenizer
        self._table, self._scales, self._centre = table, scales, centre
        self.unknown, self.start, self.end = self.pieces("[UNK] [CLS] [SEP]")
        self.size, self.width = table.shape

    @classmethod
    def quantize(cls, tokenizer: Tokenizer, embeddings: Array) -> "Vocabulary":
        scales = np.abs(embeddings).max(axis=1, keepdims=True) / 127
        return cls(tokenizer, np.round(embeddings / scales).astype(np.int8), scales, embeddings.mean(axis=0))

    @classmethod
    def load(cls, tokenizer: bytes, embeddings: bytes) -> "Vocabulary":
        pieces, arrays = Tokenizer.from_buffer(tokenizer), dict(np.load(io.BytesIO(embeddings)))
        size, width = arrays["table"].shape
        if (arrays["scales"].shape, arrays["centre"].shape) != ((size, 1), (width,)):
            raise ValueError("the scales or the centre don't fit the table")
        if pieces.id_to_token(size) is not None:
            raise ValueError("there are more pieces than embeddings")
        return cls(pieces, **arrays)

    def save(self, folder: Path) -> None:
        self._tokenizer.save(str(folder / TOKENIZER), pretty=False)
        np.savez(folder / EMBEDDINGS, table=self._table, scales=self._scales, centre=self._centre)

    def pieces(self, text: str) -> list[int]:
        """The piece ids of a text, without [CLS] and [SEP]."""
        valid = text.encode(errors="replace").decode()  # the tokenizer refuses lone surrogates
        ids: list[int] = self._tokenizer.encode(valid, add_special_tokens=False).ids
        return ids

    def embed(self, ids: Array) -> Array:
        vectors = self._table[ids].astype(np.float32)
        vectors *= self._scales[ids]
        return vectors

    def directions(self, ids: Array) -> Array:
        """Unit vectors whose dot product says how alike two pieces are, out of context."""
        vectors = self.embed(ids)
        vectors -= self._centre
        vectors = normalize(vectors)
        vectors[ids == PAD] = 0
        return vectors


def normalize(vectors: Array) -> Array:
    unit: Array = vectors / (np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None] + 1e-9)
    return unit


def pad(sequences: Sequence[Sequence[int]]) -> Array:
    """Ids as one matrix, padded at the end."""
    matrix = np.full((len(sequences), max(map(len, sequences), default=0) or 1), PAD, np.int64)
    for row, sequence in zip(matrix, sequences, strict=True):
        row[: len(sequence)] = sequence
    return matrix
