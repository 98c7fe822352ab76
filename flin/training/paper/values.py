"""Component 3: scores a closed parameter's values against its mention."""

import copy
import random
from collections.abc import Sequence

import torch
from rapidfuzz import fuzz
from torch import Tensor

from flin.model.vocabulary import pad
from flin.parsing.resolving.option_features import ALPHABET
from flin.training.networks.match_scorers import MatchScorers, Sizes
from flin.training.paper.actions import Actions
from flin.training.paper.component import Component, in_batches, ranking_loss
from flin.training.paper.labels import Match
from flin.training.paper.lexicon import Lexicon, words_of
from flin.training.paper.settings import BATCH_SIZE, RHO, WIDTH

Offer = tuple[str, tuple[str, ...]]  # a mention, and the values to score against it


class Values(Component[Match]):
    NAME, EPOCHS, CHECK_EVERY, CHECKED = "values", 22, 200, 1500

    def __init__(self, lexicon: Lexicon, actions: Actions):
        """Takes the trained action scorer's embeddings, and leaves them as they are."""
        super().__init__()
        self._lexicon = lexicon
        words = copy.deepcopy(actions.scorer.words).requires_grad_(False)
        self.scorers = MatchScorers(words, Sizes(WIDTH, WIDTH, WIDTH, WIDTH, WIDTH))

    def score(self, offers: Sequence[Offer]) -> list[Tensor]:
        """For each mention, the three scores of each of its values."""
        # Mentions with the same values go together, so that a batch has few texts to read.
        distinct = sorted(set(offers), key=lambda offer: (sorted(offer[1]), offer))
        scores = [one for batch in in_batches(distinct, BATCH_SIZE) for one in self._score(batch)]
        by_offer = dict(zip(distinct, scores, strict=True))
        return [by_offer[offer] for offer in offers]

    def loss(self, items: Sequence[Match], rng: random.Random) -> Tensor:
        pairs = [(one.mention, (one.right, rng.choice(one.wrong))) for one in items]
        return ranking_loss(torch.stack(self.score(pairs)).mean(dim=-1)).mean()

    def validate(self, items: Sequence[Match]) -> tuple[list[float], list[bool]]:
        means = [one.mean(dim=-1) for one in self.score([(o.mention, (o.right, *o.wrong)) for o in items])]
        return (
            [ranking_loss(scores[None]).item() for scores in means],
            [bool(scores[0] > scores[1:].max() and scores[0] >= RHO) for scores in means],
        )

    def _score(self, offers: Sequence[Offer]) -> list[Tensor]:
        values = dict.fromkeys(value for _, offered in offers for value in offered)
        places = {value: place for place, value in enumerate(values, len(offers))}
        options = torch.from_numpy(pad([[places[value] for value in offered] for _, offered in offers]))
        features = torch.zeros(*options.shape, 2)
        for row, (mention, offered) in zip(features, offers, strict=True):
            row[: len(offered)] = torch.tensor([lexical_features(mention, value) for value in offered])
        texts = [*(mention for mention, _ in offers), *values]
        scores = self.scorers.scores(*self._lexicon.encode(texts), *_spell(texts), options, features)
        return [row[: len(offered)] for row, (_, offered) in zip(scores, offers, strict=True)]


def lexical_features(mention: str, value: str) -> tuple[float, float]:
    """The Levenshtein ratio, and the share of the value's words that the mention has."""
    said, wanted = words_of(mention), words_of(value)
    ratio = fuzz.ratio(" ".join(said), " ".join(wanted)) / 100
    return ratio, sum(word in said for word in wanted) / len(wanted)


def _spell(texts: Sequence[str]) -> tuple[Tensor, Tensor]:
    """Each distinct word's letters, after a row for padding; and each text as rows of those."""
    split = [words_of(text) for text in texts]
    rows = {word: row for row, word in enumerate(dict.fromkeys(word for text in split for word in text), 1)}
    letters = pad([[1], *([1 + ord(letter) % (ALPHABET - 1) for letter in word] for word in rows)])
    return torch.from_numpy(letters), torch.from_numpy(pad([[rows[word] for word in text] for text in split]))
