"""The reader's input: a command alone, or a command beside the statement of an answer."""

import numpy as np

from flin.command.words import SHAPES, Command, quoted_spans, word_spans
from flin.model.vocabulary import Array, Vocabulary

WORD_WIDTH = len(SHAPES) + 3
MOST_PIECES = 512
_END_WORDS = 36  # read at each end of a long command
_QUOTED_END_WORDS = 4
_STATEMENT_END_WORDS = 20


def shortened(text: str, kept: int = _END_WORDS) -> str:
    """Blanks the middle of a long quotation or command, so that every other word stays in its place."""
    for start, end in quoted_spans(text):
        text = text[:start] + hollowed(text[start:end], _QUOTED_END_WORDS) + text[end:]
    return hollowed(text, kept)


def hollowed(text: str, kept: int) -> str:
    spans = word_spans(text)
    if len(spans) <= 2 * kept:
        return text
    start, end = spans[kept][0], spans[-kept - 1][1]
    return text[:start] + " " * (end - start) + text[end:]


def with_statement(text: str, statement: str, vocabulary: Vocabulary) -> tuple[Command, Array]:
    """The two as one text, and its words' features."""
    said = shortened(text)
    command = Command(f"{said} → {hollowed(statement, _STATEMENT_END_WORDS)}", vocabulary)
    own = sum(start < len(said) for start, _ in command.spans)
    ours, theirs = command.canonical[:own], command.canonical[own:]
    sides = [(False, word in theirs, False) for word in ours] + [(True, w in ours, False) for w in theirs]
    return command, np.hstack([command.shapes, sides], dtype=np.float32)


def word_features(command: Command, *, is_claim: bool = False) -> Array:
    """Each word's shape; whether it is of a statement, or on both sides; whether a claim is expected."""
    return np.hstack([command.shapes, [(False, False, is_claim)] * len(command.words)], dtype=np.float32)
