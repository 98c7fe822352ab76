"""The two streams of batches that teaching reads side by side: the site's, and the replayed ones."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from flin.limits import MAX_COMMAND_CHARACTERS
from flin.model.features import Features
from flin.parsing.texts.cache import Texts
from flin.schema import Action
from flin.training.data.batches import Batch
from flin.training.data.corpus import Corpus
from flin.training.data.examples import Example
from flin.training.data.labels import is_doable
from flin.training.data.stream import Stream
from flin.training.recipe import Recipe
from flin.training.teaching.counterexamples import counterexamples

_SITE_MIX = {"real": 0.63, "generated": 0.15, "counter": 0.15, "refused": 0.07}
_REPLAY_MIX = {"invented": 0.6, "generated": 0.25, "real": 0.15}
_STRAYS = 1000


@dataclass(frozen=True)
class Streams:
    examples: list[Example]  # the site's
    ours: list[Example]
    recipe: Recipe
    texts: Texts
    features: Features
    first_step: int

    def __iter__(self) -> Iterator[tuple[Batch, Batch]]:
        return zip(self._site(), self._replayed(), strict=True)

    def _site(self) -> Stream:
        """Learned from their labels. The generator words the site's own fields and jargon anew."""
        examples, ours = self.examples, self.ours
        sources = {
            "real": examples,
            "invented": [],
            "counter": list(counterexamples(examples, ours, random.Random(self.recipe.seed))) or examples,
            # A user's examples are nearly all doable, and alone would make the model bolder everywhere.
            "refused": [
                one for one in ours if one.flaw != "none" or not all(is_doable(one, a) for a in one.answers)
            ],
        }
        corpus, recipe = Corpus(sources, [], _pages_of(examples), []), replace(self.recipe, mix=_SITE_MIX)
        return Stream(corpus, recipe, self.texts, self.features, self.first_step, MAX_COMMAND_CHARACTERS)

    def _replayed(self) -> Stream:
        """Only compared with the base's answers, so their labels needn't be right."""
        # Other sites' commands on this site's pages keep the model from finding an answer to everything.
        others = random.Random(self.recipe.seed).sample(self.ours, _STRAYS)
        strays = [Example(one.command, page) for one, page in zip(others, cycle(_pages_of(self.examples)))]
        corpus = Corpus({"real": strays, "invented": self.ours}, [], _pages_of(self.ours), [])
        recipe = replace(self.recipe, mix=_REPLAY_MIX)
        return Stream(corpus, recipe, self.texts, self.features, self.first_step)


def _pages_of(examples: list[Example]) -> list[Sequence[Action]]:
    return list({id(example.actions): example.actions for example in examples}.values())
