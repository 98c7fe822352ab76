"""The paper's three ways to match a mention with a value: by word, by character and lexically."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from flin.parsing.resolving.option_features import ALPHABET
from flin.training.networks.layers import FinalStates, closeness, run_lstm

WORD, CHARACTER, LEXICAL = range(3)  # the order of the scores


class Sizes(NamedTuple):
    word: int
    word_hidden: int
    letter: int
    letter_hidden: int
    spelling_hidden: int


class MatchScorers(nn.Module):
    def __init__(self, words: nn.Module, sizes: Sizes):
        super().__init__()
        self.words = words
        self.word_reader = FinalStates(sizes.word, sizes.word_hidden)
        self.letters = nn.Embedding(ALPHABET, sizes.letter)
        self.letter_reader = nn.LSTM(sizes.letter, sizes.letter_hidden, batch_first=True)
        self.spelling_reader = FinalStates(sizes.letter_hidden, sizes.spelling_hidden)
        self.lexical_mix = nn.Parameter(torch.zeros(2))

    def scores(
        self,
        embedded: Tensor,  # [text, piece, ...], as `words` takes them: the mentions, then the values
        mask: Tensor,  # [text, piece]
        letters: Tensor,  # [word, letter]
        spelling: Tensor,  # [text, place]: rows of `letters`
        options: Tensor,  # [mention, option]: texts
        features: Tensor,  # [mention, option, feature]: first the Levenshtein ratio and the share of words
    ) -> Tensor:
        """[mention, option, score], each in [0, 1]."""
        count = options.shape[0]
        by_word = self.word_reader(self.words(embedded), mask)
        is_last = (letters != 0) & (nn.functional.pad(letters[:, 1:], (0, 1)) == 0)
        spelled = (run_lstm(self.letter_reader, self.letters(letters)) * is_last[..., None]).sum(dim=1)
        by_letter = self.spelling_reader(spelled[spelling], spelling != 0)
        return torch.stack(
            [
                closeness(by_word[:count, None], by_word[options]),
                closeness(by_letter[:count, None], by_letter[options]),
                (features[..., :2] * self.lexical_mix.softmax(dim=0)).sum(dim=-1),
            ],
            dim=-1,
        )
