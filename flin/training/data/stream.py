"""The seeded stream of batches. A resumed run sees the batches that it would have seen."""

import random
from collections.abc import Iterator

import torch
from torch.utils.data import IterableDataset

from flin.model.features import Features
from flin.model.vocabulary import Array, Vocabulary
from flin.parsing.texts.cache import Texts
from flin.training.data.batches import Batch, make_batches
from flin.training.data.corpus import Corpus
from flin.training.data.examples import Example
from flin.training.data.sampler import Sampler
from flin.training.losses import mixed_precision
from flin.training.networks.encoder import Encoder
from flin.training.recipe import Recipe

_BLOCK = 50  # batches drawn together, so that each can hold commands of about one length
_LONGEST = 350  # characters


def training_texts(vocabulary: Vocabulary, encoder: Encoder) -> Texts:
    """The text encoder is frozen, so its vectors can be kept for the whole run."""

    def encode(ids: Array) -> Array:
        # A text alone is rounded differently, and which texts are new together changes when a run resumes.
        batch = ids.repeat(2, axis=0) if len(ids) == 1 else ids
        with torch.no_grad(), mixed_precision(torch.device("cpu")):
            states: Array = encoder(torch.from_numpy(vocabulary.embed(batch))).float().numpy()
        return states[: len(ids)]

    return Texts(vocabulary, encode, capacity=600_000)


class Stream(IterableDataset[Batch]):
    def __init__(
        self,
        corpus: Corpus,
        recipe: Recipe,
        texts: Texts,
        features: Features,
        first_step: int,
        longest: int = _LONGEST,
    ):
        self._corpus, self._recipe, self._texts, self._first_step = corpus, recipe, texts, first_step
        self._features, self._longest = features, longest

    def __iter__(self) -> Iterator[Batch]:
        recipe, rng = self._recipe, random.Random()
        sampler = Sampler(self._corpus, recipe.mix, rng)
        for start in range(self._first_step // _BLOCK * _BLOCK, recipe.steps, _BLOCK):
            rng.seed(f"{recipe.seed} {start}")
            count = min(_BLOCK, recipe.steps - start)
            examples: list[Example] = []
            while len(examples) < count * recipe.batch_size:
                example = sampler.draw()
                if example.command.strip() and len(example.command) <= self._longest:
                    examples.append(example)
            batches = make_batches(examples, recipe.batch_size, self._texts, self._features, rng)
            rng.shuffle(batches)
            yield from batches[max(self._first_step - start, 0) :]
