"""The seeded stream of batches. A resumed run sees the batches that it would have seen."""

import copy
import random
from collections.abc import Iterator
from itertools import chain

import torch
from torch.utils.data import get_worker_info

from flin.model.features import Features
from flin.model.vocabulary import Array, Vocabulary
from flin.parsing.texts.cache import Texts
from flin.training.data.batches import Batch, make_batches
from flin.training.data.corpus import Corpus
from flin.training.data.examples import Example
from flin.training.data.sampler import Sampler
from flin.training.hardware import best_device, in_parallel, mixed_precision
from flin.training.networks.encoder import Encoder
from flin.training.recipe import Recipe

# Drawn together, so that each batch can hold commands of about one length.
_BLOCK, _BLOCK_EXAMPLES = 50, 1600  # batches, and examples, at most
_LONGEST = 350  # characters


def training_texts(vocabulary: Vocabulary, encoder: Encoder) -> Texts:
    """The text encoder is frozen, so its vectors can be kept for the whole run."""
    on_device = copy.deepcopy(encoder).to(best_device())

    def encode(ids: Array) -> Array:
        own = encoder if get_worker_info() else on_device  # a forked worker can't use the GPU
        device = own.positions.device
        # A text alone is rounded differently, and which texts are new together changes when a run resumes.
        batch = ids.repeat(2, axis=0) if len(ids) == 1 else ids
        with torch.no_grad(), mixed_precision(device):
            states: Array = own(torch.from_numpy(vocabulary.embed(batch)).to(device)).float().cpu().numpy()
        return states[: len(ids)]

    return Texts(vocabulary, encode, capacity=900_000)


class Stream:
    def __init__(
        self,
        corpus: Corpus,
        recipe: Recipe,
        texts: Texts,
        features: Features,
        first_step: int,
        longest: int = _LONGEST,
    ):
        self._recipe, self._texts, self._first_step = recipe, texts, first_step
        self._features, self._longest, self._rng = features, longest, random.Random()
        self._sampler = Sampler(corpus, recipe.mix, self._rng)
        self._size = min(_BLOCK, _BLOCK_EXAMPLES // recipe.batch_size)
        self._starts = range(first_step // self._size * self._size, recipe.steps, self._size)

    def __iter__(self) -> Iterator[Batch]:
        return chain.from_iterable(map(self._block, self._starts))

    def made_by(self, workers: int) -> Iterator[Batch]:
        return chain.from_iterable(in_parallel(self._block, self._starts, workers))

    def _block(self, start: int) -> list[Batch]:
        recipe, rng = self._recipe, self._rng
        rng.seed(f"{recipe.seed} {start}")
        examples: list[Example] = []
        while len(examples) < min(self._size, recipe.steps - start) * recipe.batch_size:
            example = self._sampler.draw()
            if example.command.strip() and len(example.command) <= self._longest:
                examples.append(example)
        batches = make_batches(examples, recipe.batch_size, self._texts, self._features, rng)
        rng.shuffle(batches)
        return batches[max(self._first_step - start, 0) :]
