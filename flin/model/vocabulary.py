"""The word pieces that every network reads, and their one shared table of embeddings."""

import io
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from kitoken import Kitoken
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

TOKENIZER = "tokenizer.json"
EMBEDDINGS = "embeddings.npz"
PAD = 0
# kitoken's own form of a tokenizer.json, named by its checksum. It loads in 9 ms, where converting takes 50.
COMPILED = Path(__file__).parent / "compiled"


class Vocabulary:
    def __init__(self, tokenizer: bytes, table: Array, scales: Array, centre: Array):
        """`tokenizer` is a tokenizer.json, as Hugging Face writes it."""
        compiled = COMPILED / f"{sha256(tokenizer).hexdigest()[:16]}.kit"
        self._described = tokenizer
        self._tokenizer = (
            Kitoken(compiled.read_bytes()) if compiled.exists() else Kitoken.from_tokenizers(tokenizer)
        )
        self._table, self._scales, self._centre = table, scales, centre
        self.unknown, self.start, self.end = self.pieces("[UNK] [CLS] [SEP]")
        self.size, self.width = table.shape

    def __reduce__(self) -> tuple[type["Vocabulary"], tuple[object, ...]]:
        return Vocabulary, (self._described, self._table, self._scales, self._centre)

    @classmethod
    def quantize(cls, tokenizer: bytes, embeddings: Array) -> "Vocabulary":
        scales = np.abs(embeddings).max(axis=1, keepdims=True) / 127
        return cls(tokenizer, np.round(embeddings / scales).astype(np.int8), scales, embeddings.mean(axis=0))

    @classmethod
    def load(cls, tokenizer: bytes, embeddings: bytes) -> "Vocabulary":
        arrays = dict(np.load(io.BytesIO(embeddings)))
        size, width = arrays["table"].shape
        if (arrays["scales"].shape, arrays["centre"].shape) != ((size, 1), (width,)):
            raise ValueError("the scales or the centre don't fit the table")
        vocabulary = cls(tokenizer, **arrays)
        with suppress(ValueError):  # as it should be, there is no such piece
            vocabulary._tokenizer.decode([size], True)
            raise IndexError("there are more pieces than embeddings")
        return vocabulary

    def save(self, folder: Path) -> None:
        (folder / TOKENIZER).write_bytes(self._described)
        np.savez(folder / EMBEDDINGS, table=self._table, scales=self._scales, centre=self._centre)

    def pieces(self, text: str) -> list[int]:
        """The piece ids of a text, without [CLS] and [SEP]."""
        valid = text.encode(errors="replace").decode()  # the tokenizer refuses lone surrogates
        return self._tokenizer.encode(valid.replace("Σ", "σ"), True)  # BERT knows no final sigma in capitals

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
