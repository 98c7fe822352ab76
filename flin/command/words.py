"""A command as words: the units on whose edges every mention begins and ends."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from flin.model.vocabulary import Array, Vocabulary
from flin.values import WORD_KINDS, canonical_word, word_kinds
from flin.words import alphanumeric_words

Span = tuple[int, int]

# Punctuation stays inside a word (an e-mail address, a password, 7:30), and stands alone at its edges.
_WORD = re.compile(
    r"\{\{[^{}\s]+\}\}"
    r"|https?://\S*[\w/]"
    r"|\d{1,4}(?=[-–][$£€]?\d{1,4}(?![\w/-]))"
    r"|\w+(?:(?:[^\w\s,;:=\"“”—]+|(?<=\d)[,:](?=\d))\w+)*[\u0300-\u036f]*"
    r"|\S"
)
_QUOTED = re.compile(r"\"([^\"]+)\"|“([^”]+)”|(?<!\w)['‘](\S.*?)['’](?!\w)")
_PIECES_A_WORD = 6
_LENGTHS = (1, 2, 3, 4, 5, 7, 10, 14)
# The names of what `Command._shape` yields, in its order.
SHAPES = (
    *("digits", "has digit", "has letter", "capital", "upper case", "mixed case", "email", "has punctuation"),
    *("placeholder", "joined", "quoted", "many pieces", "first", "last"),
    *(f"length {length}" for length in _LENGTHS),
    *WORD_KINDS,
)


def word_spans(text: str) -> list[Span]:
    return [match.span() for match in _WORD.finditer(text)]


def quoted_spans(text: str) -> list[Span]:
    """Without the quote marks."""
    return [match.span(match.lastindex or 0) for match in _QUOTED.finditer(text)]


def plain_words(text: str) -> list[str]:
    """Letters and digits alone, in one case."""
    return alphanumeric_words(text.casefold())


class Command:
    def __init__(self, text: str, vocabulary: Vocabulary, spans: list[Span] | None = None):
        """`spans` are those of the words to read, if not all."""
        self.text = text
        self.spans = spans or word_spans(text)
        self.quotes = quoted_spans(text)
        self.words = [text[start:end] for start, end in self.spans]
        self.canonical = [canonical_word(word) for word in self.words]
        pieces = [vocabulary.pieces(word)[:_PIECES_A_WORD] or [vocabulary.unknown] for word in self.words]
        self.pieces: Array = np.array([vocabulary.start, *(p for ids in pieces for p in ids), vocabulary.end])
        self._vocabulary = vocabulary
        self.pool = np.zeros((len(pieces), len(self.pieces)), np.float32)  # averages each word's pieces
        start = 1
        for row, ids in zip(self.pool, pieces, strict=True):
            row[start : start + len(ids)] = 1 / len(ids)
            start += len(ids)
        self.shapes = np.array([list(self._shape(i, len(ids))) for i, ids in enumerate(pieces)], np.float32)

    @cached_property
    def directions(self) -> Array:
        return self._vocabulary.directions(self.pieces)

    def words_in(self, span: Span) -> range:
        """The words that a span of characters touches."""
        touched = [i for i, (start, end) in enumerate(self.spans) if start < span[1] and span[0] < end]
        return range(touched[0], touched[-1] + 1) if touched else range(0)

    def span_of(self, words: range) -> Span:
        return self.spans[words[0]][0], self.spans[words[-1]][1]

    def _shape(self, index: int, pieces: int) -> Iterator[bool]:
        """What an uncased encoder can't see."""
        word, (start, end) = self.words[index], self.spans[index]
        has_digit, has_letter = any(map(str.isdigit, word)), any(map(str.isalpha, word))
        yield from (word.isdigit(), has_digit, has_letter, word[0].isupper(), word.isupper())
        yield word[1:] != word[1:].lower() and not word.isupper()
        yield from ("@" in word and "." in word, len(word) > 1 and not word.isalnum(), word.startswith("{{"))
        yield index > 0 and self.spans[index - 1][1] == start
        yield any(opening <= start and end <= closing for opening, closing in self.quotes)
        yield from (pieces > 2, index == 0, index == len(self.words) - 1)
        yield from (len(word) <= length for length in _LENGTHS)
        kinds = word_kinds(word)
        yield from (kind in kinds for kind in WORD_KINDS)
