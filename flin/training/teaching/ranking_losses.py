"""Losses for the two contests that the right action must win in parsing: the shortlist and the ranking.

Both also count word overlap and the encoders' likeness, which teaching can't change. A site's jargon has them
against it, so the networks that do learn must win by more.
"""

import random
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from flin.command.words import Command
from flin.model.vocabulary import PAD, Array, pad
from flin.parsing.shortlist import SCORER_WEIGHT, WordOverlap, scorer_inputs
from flin.parsing.texts.cache import Texts
from flin.training.data.batches import Batch
from flin.training.data.examples import Example
from flin.training.losses import choice_loss
from flin.training.networks.action_scorer import ActionScorer
from flin.training.teaching.network_outputs import Named, own_actions

# Roughly what the action ranker gives to the head's score, and to likeness in all its forms.
_HEAD_WEIGHT, _LIKENESS_WEIGHT = 0.5, 5
_COMMANDS, _RIVALS = 12, 150
_CLOSEST = 20  # rivals by word overlap, which always take part
_SHARPNESS = 2


def ranking_loss(outputs: Named, batch: Batch) -> Tensor:
    own = own_actions(batch)
    logits = _HEAD_WEIGHT * outputs["actions"] + _LIKENESS_WEIGHT * outputs["similarity"]
    right = own & batch["right"]
    return choice_loss(logits.where(own, -1e4), right)[right.any(dim=1)].sum() / len(own)


class ShortlistLoss:
    """Trains the action scorer against whole pages, where a batch has only a few rivals."""

    def __init__(self, examples: Sequence[Example], texts: Texts, table: Tensor):
        self._examples, self._texts, self._table = [one for one in examples if one.answers], texts, table
        pages = {id(example.actions): example.actions for example in self._examples}
        overlaps = {key: WordOverlap.of_actions(actions, texts) for key, actions in pages.items()}
        commands = [Command(example.command, texts.vocabulary) for example in self._examples]
        self._pieces = [command.pieces[1:-1].tolist() for command in commands]
        self._overlaps = [
            overlaps[id(example.actions)].scores(command)
            for example, command in zip(self._examples, commands, strict=True)
        ]

    def loss(self, scorer: ActionScorer, rng: random.Random) -> Tensor:
        """For some examples on one page."""
        if not self._examples:
            return torch.zeros(())
        actions = rng.choice(self._examples).actions
        drawn = rng.choices(
            [n for n, one in enumerate(self._examples) if one.actions is actions], k=_COMMANDS
        )
        right = np.array([self._examples[n].answers[0].action for n in drawn])
        overlaps = np.array([self._overlaps[n] for n in drawn], np.float32)
        rivals = rng.sample(range(len(actions)), min(len(actions), _RIVALS))
        places = np.unique([*right, *rivals, *np.argsort(-overlaps.max(axis=0))[:_CLOSEST]])

        def encode(**inputs: Array) -> tuple[Tensor, Tensor]:
            pieces, owners, names = (torch.from_numpy(inputs[name]) for name in ("pieces", "owners", "names"))
            vectors: tuple[Tensor, Tensor] = scorer(self._table[pieces], pieces != PAD, owners, names)
            return vectors

        _, offered = encode(**scorer_inputs([actions[place] for place in places], self._texts))
        each = np.arange(_COMMANDS)
        commands, _ = encode(pieces=pad([self._pieces[n] for n in drawn]), owners=each, names=each)
        merits = SCORER_WEIGHT * (commands @ offered.T + 1) / 2 + torch.from_numpy(overlaps[:, places])
        return choice_loss(_SHARPNESS * merits, torch.from_numpy(places == right[:, None])).mean()
