"""Component 1: scores a page's actions against the command, from learned word embeddings."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from flin.model.vocabulary import PAD
from flin.schema import Action
from flin.training.networks.action_scorer import ActionScorer
from flin.training.networks.layers import closeness
from flin.training.paper.component import Component, in_batches, ranking_loss
from flin.training.paper.labels import ActionChoice
from flin.training.paper.lexicon import Lexicon
from flin.training.paper.settings import BATCH_SIZE, DROPOUT, WIDTH

Offer = tuple[str, Sequence[Action]]  # a command, and the actions to score against it


class Actions(Component[ActionChoice]):
    NAME, EPOCHS, CHECK_EVERY, CHECKED = "actions", 7, 100, 1500

    def __init__(self, lexicon: Lexicon):
        super().__init__()
        self._lexicon = lexicon
        words = nn.Sequential(nn.Embedding(lexicon.size, WIDTH, PAD), nn.Dropout(DROPOUT))
        self.scorer = ActionScorer(words, WIDTH, WIDTH)

    def score(self, offers: Sequence[Offer]) -> list[Tensor]:
        """S_a, for each command's actions."""
        return [scores for batch in in_batches(offers, BATCH_SIZE) for scores in self._score(batch)]

    def loss(self, items: Sequence[ActionChoice], rng: random.Random) -> Tensor:
        pairs = [(one.command, (rng.choice(one.right), rng.choice(one.wrong))) for one in items]
        return ranking_loss(torch.stack(self.score(pairs))).mean()

    def validate(self, items: Sequence[ActionChoice]) -> tuple[list[float], list[bool]]:
        scored = list(zip(items, self.score([(o.command, o.right + o.wrong) for o in items]), strict=True))
        return (
            [ranking_loss(scores[None], len(one.right)).item() for one, scores in scored],
            [int(scores.argmax()) < len(one.right) for one, scores in scored],
        )

    def _score(self, offers: Sequence[Offer]) -> list[Tensor]:
        distinct = {action.id: action for _, actions in offers for action in actions}
        places = {name: place for place, name in enumerate(distinct)}
        texts = [(place, action.name) for place, action in enumerate(distinct.values())]
        texts += [(places[name], one.name) for name, action in distinct.items() for one in action.parameters]
        owners, names = zip(*texts, strict=True)
        _, vectors = self.scorer(
            *self._lexicon.encode(names), torch.tensor(owners), torch.arange(len(distinct))
        )
        alone = torch.arange(len(offers))
        commands, _ = self.scorer(*self._lexicon.encode([command for command, _ in offers]), alone, alone)
        scores = closeness(commands[:, None], vectors)
        return [
            row[[places[a.id] for a in actions]] for row, (_, actions) in zip(scores, offers, strict=True)
        ]
