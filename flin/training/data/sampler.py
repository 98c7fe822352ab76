"""Draws examples from the corpus and the generator in the recipe's proportions."""

import random
from collections import Counter
from dataclasses import replace
from itertools import accumulate

from flin.training.data.corpus import Corpus
from flin.training.data.examples import Example
from flin.training.data.generation.augmentation import Augmenter
from flin.training.data.generation.bare_pages import BarePages
from flin.training.data.generation.fakes import Fakes
from flin.training.data.generation.generator import Generator
from flin.training.data.generation.phrasebook import Phrasebook

_TWO_ACTIONS = 0.025
_BARE_PAGES = 0.17  # of the generated commands
_FEW_ACTIONS = 6


class Sampler:
    def __init__(self, corpus: Corpus, mix: dict[str, float], rng: random.Random):
        self._corpus, self._mix, self._rng = corpus, mix, rng
        phrasebook = Phrasebook(corpus.sources["real"] + corpus.sources["invented"], corpus.off_topic)
        fakes = Fakes(rng, phrasebook.values)
        self._generator = Generator(rng, fakes, phrasebook)
        self._bare_pages = BarePages(rng, fakes)
        self._augmenter = Augmenter(rng, fakes)
        self._weights = {
            name: list(accumulate(_weights(examples))) for name, examples in corpus.sources.items()
        }
        fields = (sum(len(action.parameters) for action in page) for page in corpus.pages)
        self._page_weights = list(accumulate(2 + min(count, 25) for count in fields))

    def draw(self) -> Example:
        rng, corpus = self._rng, self._corpus
        (source,) = rng.choices(list(self._mix), list(self._mix.values()))
        (page,) = rng.choices(corpus.pages, cum_weights=self._page_weights)
        if source == "off_topic":
            example = Example(rng.choice(corpus.off_topic), page)
        elif source == "generated" and rng.random() < _BARE_PAGES:
            example = self._generator.example(self._bare_pages.page(), literal=0.9)
        elif source == "generated":
            example = self._generator.example(page)
        else:
            (example,) = rng.choices(corpus.sources[source], cum_weights=self._weights[source])
            if len(example.actions) < _FEW_ACTIONS and source != "real" and rng.random() < 0.5:
                links = [action for action in page if not action.parameters]
                example = replace(example, actions=[*example.actions, *rng.sample(links, min(len(links), 4))])
        if example.answers and example.submit in {"yes", "either"} and rng.random() < 2 * _TWO_ACTIONS:
            second = self._generator.example(example.actions)
            if (
                second.answers
                and second.submit == "yes"
                and second.answers[0].action != example.answers[0].action
            ):
                example = self._augmenter.two_actions(*rng.sample([example, second], 2))
        return self._augmenter.vary(example)


def _weights(examples: list[Example]) -> list[float]:
    """Damps actions that a templated source repeats thousands of times, and clicks, which teach less."""
    actions = [
        example.actions[example.answers[0].action] if example.answers else None for example in examples
    ]
    keys = [(example.site, action and action.id) for example, action in zip(examples, actions, strict=True)]
    counts = Counter(keys)
    return [
        min(1.0, (30 / counts[key]) ** 0.6) * (0.5 if action and not action.parameters else 1)
        for key, action in zip(keys, actions, strict=True)
    ]
