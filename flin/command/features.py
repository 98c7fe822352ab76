"""The reader's input: a command alone, or a command beside the caption of a button."""

import numpy as np

from flin.command.words import SHAPES, Command, quoted_spans, word_spans
from flin.model.vocabulary import Array, Vocabulary

WORD_WIDTH = len(SHAPES) + 2
MOST_PIECES = 512
_END_WORDS = 36  # read at each end of a long command
_QUOTED_END_WORDS = 4
_CAPTION_WORDS = 10


def shortened(text: str) -> str:
    """Blanks the middle of a long quotation or command, so that every other word stays in its place."""
    for start, end in quoted_spans(text):
        text = text[:start] + _hollowed(text[start:end], _QUOTED_END_WORDS) + text[end:]
    return _hollowed(text, _END_WORDS)


def _hollowed(text: str, kept: int) -> str:
    spans = word_spans(text)
    if len(spans) <= 2 * kept:
        return text
    start, end = spans[kept][0], spans[-kept - 1][1]
    return text[:start] + " " * (end - start) + text[end:]


def with_caption(text: str, caption: str, vocabulary: Vocabulary) -> tuple[Command, int]:
    """The two as one text, and the number of words that the caption adds."""
    spans = word_spans(caption)[:_CAPTION_WORDS]
    return Command(f"{shortened(text)} → {caption[: spans[-1][1]]}", vocabulary), len(spans) + 1


def word_features(command: Command, caption_words: int = 0) -> Array:
    """Each word's shape, whether it is of the caption, and whether the other side has it too."""
    own = len(command.words) - caption_words
    said, shown = command.canonical[:own], command.canonical[own:]
    sides = [(False, word in shown) for word in said] + [(True, word in said) for word in shown]
    return np.hstack([command.shapes, sides], dtype=np.float32)
