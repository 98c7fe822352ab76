"""Trains a student on a site's examples, while replayed commands hold its other answers in place."""

import random
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from flin.model.runtime import Model
from flin.parsing.mentions.head import CandidateScorer
from flin.training.checkpoints import load_checkpoint, save_checkpoint
from flin.training.data.batches import Batch, make_batches
from flin.training.data.examples import Example
from flin.training.optimizer import make_optimizer, take_step
from flin.training.recipe import Recipe
from flin.training.teaching.drift import drift
from flin.training.teaching.gradient_damping import damp_steps, dampers_of
from flin.training.teaching.network_outputs import losses_and_outputs
from flin.training.teaching.ranking_losses import ShortlistLoss, ranking_loss
from flin.training.teaching.streams import Streams
from flin.training.teaching.student import FrozenEncoder, Student

_RATE, _UNDAMPED_RATE = 8e-4, 5e-5
_DROPOUT = 0.1
_BATCH = 12
_HOLD = 2  # the weight of drift, against that of the site's examples
_CHECKPOINT_EVERY = 20
_DAMPING_SAMPLE = 400


class Tuner:
    def __init__(self, base: Path, ours: list[Example], seed: int):
        model, rng = Model(base), random.Random(seed)
        encoder = FrozenEncoder(model.command_encoder)
        self.student = Student(model, encoder, _DROPOUT)
        self._base = Student(model, encoder, dropout=0)
        self._texts = CandidateScorer(model).texts
        self._table = torch.from_numpy(model.vocabulary.embed(np.arange(model.vocabulary.size)))
        self._ours, self._seed = ours, seed
        sample = make_batches(
            rng.sample(ours, _DAMPING_SAMPLE), _BATCH, self._texts, self.student.features, rng
        )
        self._dampers = dampers_of(self.student, self._table, sample)

    def teach(self, examples: list[Example], steps: int, run: Path, task: str) -> None:
        """Goes on from the checkpoint in `run`, if there is one, and leaves the last one there."""
        student, settings, first = self.student, {"steps": steps, "seed": self._seed}, 0
        undamped = (weights for weights in student.parameters() if weights not in self._dampers)
        optimizer = make_optimizer([(self._dampers, _RATE), (undamped, _UNDAMPED_RATE)], weight_decay=0)
        damp_steps(optimizer, self._dampers)
        run.mkdir(exist_ok=True)
        if saved := load_checkpoint(run, settings):
            student.load_state_dict(saved["networks"])
            optimizer.load_state_dict(saved["optimizer"])
            first = saved["step"]
        if first == steps:
            return
        recipe = Recipe(
            seed=random.Random(f"{self._seed} {run.name}").getrandbits(32), steps=steps, batch_size=_BATCH
        )
        streams = Streams(examples, self._ours, recipe, self._texts, student.features, first)
        shortlist = ShortlistLoss(examples, self._texts, self._table)
        batches = tqdm(streams, task, steps, initial=first, unit="step", mininterval=2)
        for step, (site, replayed) in enumerate(batches, first + 1):
            torch.manual_seed(recipe.seed + step)  # so that dropout is the same after resuming
            listed = shortlist.loss(student.train().action_scorer, random.Random(recipe.seed + step))
            take_step(optimizer, [listed, *self._losses(site, replayed)], step, steps)
            if step % _CHECKPOINT_EVERY == 0 or step == steps:
                state = {"networks": student.state_dict(), "optimizer": optimizer.state_dict()}
                save_checkpoint(run, settings, step=step, **state)

    def _losses(self, site: Batch, replayed: Batch) -> list[Tensor]:
        losses, outputs = losses_and_outputs(self.student.train(), self._table, site)
        del losses["action_scorer"]  # the shortlist's loss trains it, against whole pages
        losses["ranking"] = ranking_loss(outputs, site)
        for module in self.student.modules():
            if isinstance(module, nn.Dropout):
                module.eval()  # its noise would pass for drift
        return [*losses.values(), _HOLD * drift(self.student, self._base, self._table, replayed)]
