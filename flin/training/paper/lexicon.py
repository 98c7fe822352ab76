"""The words that the paper's model learns embeddings for."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

from flin.model.vocabulary import PAD, pad
from flin.training.paper.labels import Labels
from flin.words import alphanumeric_words

_UNKNOWN = PAD + 1


def words_of(text: str) -> list[str]:
    return alphanumeric_words(text.lower()) or ["?"]


class Lexicon:
    def __init__(self, texts: Iterable[str]):
        words = sorted({word for text in texts for word in words_of(text)})
        self._ids = {word: number for number, word in enumerate(words, _UNKNOWN + 1)}
        self.size = _UNKNOWN + 1 + len(words)

    @classmethod
    def of(cls, labels: Labels) -> "Lexicon":
        """The words of the training commands, and of their pages' names and values."""
        actions = {a.id: a for choice in labels.choices for a in choice.right + choice.wrong}.values()
        return cls(
            {one.command for one in labels.choices}
            | {text for one in labels.questions for text in (one.command, one.parameter)}
            | {value for one in labels.matches for value in (one.right, *one.wrong)}
            | {action.name for action in actions}
            | {parameter.name for action in actions for parameter in action.parameters}
        )

    def encode(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        """Word ids, and the mask of those that aren't padding."""
        ids = torch.from_numpy(pad([[self._ids.get(w, _UNKNOWN) for w in words_of(text)] for text in texts]))
        return ids, ids != PAD
