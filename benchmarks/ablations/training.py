"""Trains every variant side by side, on the same batches, above a run's frozen encoder."""

import random
from collections import defaultdict
from dataclasses import dataclass, fields
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from benchmarks.ablations.variants import VARIANTS, Frozen
from flin.errors import DatasetError
from flin.parsing.texts.cache import MAX_PIECES
from flin.training.checkpoints import CHECKPOINT, load_checkpoint
from flin.training.data.batches import Batch, make_batches
from flin.training.data.corpus import Corpus
from flin.training.data.stream import Stream, training_texts
from flin.training.hardware import mixed_precision
from flin.training.losses import encode_commands, run_head
from flin.training.networks.encoder import Encoder, load_vocabulary
from flin.training.networks.ensemble import Networks, new_networks
from flin.training.networks.layers import fold_weights
from flin.training.optimizer import make_optimizer, take_step
from flin.training.recipe import Recipe

Hits = dict[str, dict[str, list[bool]]]  # by variant and measure: whether each item was right
Curves = dict[str, list[dict[str, float]]]  # by variant

_CPU = torch.device("cpu")
_POINTS = 10  # on a curve
_CURVE_ONE_IN = 6  # of the validation batches; the final figures use them all


@dataclass(frozen=True)
class Trained:
    networks: dict[str, nn.Module]
    curves: Curves
    hits: Hits


def train_variants(run: Path, corpus: Corpus, steps: int) -> Trained:
    if (saved := load_checkpoint(run, {})) is None:
        raise DatasetError(f"{run} holds no {CHECKPOINT}; name the folder of a `flin train` run.")
    recipe = Recipe(**{one.name: saved["recipe"][one.name] for one in fields(Recipe)} | {"steps": steps})
    vocabulary = load_vocabulary(recipe.encoder)
    table = torch.from_numpy(vocabulary.embed(np.arange(vocabulary.size)))
    texts = training_texts(vocabulary, Encoder(recipe.encoder, MAX_PIECES + 2).eval())
    base = new_networks(recipe, vocabulary.width).eval()
    base.load_state_dict(saved["networks"])
    fold_weights(base)

    networks = {variant.name: variant.build(recipe, vocabulary.width) for variant in VARIANTS}
    optimizers = {
        name: make_optimizer([(network.parameters(), recipe.head_rate)], recipe.weight_decay)
        for name, network in networks.items()
    }
    batches = make_batches(
        corpus.validation, recipe.batch_size, texts, base.features, random.Random(recipe.seed)
    )
    validation = [(_freeze(base, table, batch), batch) for batch in batches]
    curves: Curves = defaultdict(list)
    recent: dict[str, list[float]] = defaultdict(list)
    progress = tqdm(
        Stream(corpus, recipe, texts, base.features, 0), "Training", total=steps, unit="step", mininterval=10
    )
    for step, batch in enumerate(progress, 1):
        frozen = _freeze(base, table, batch)
        for variant in VARIANTS:
            torch.manual_seed(variant.seed(recipe) * steps + step)
            with mixed_precision(_CPU):
                losses = variant.judge(networks[variant.name].train(), frozen, batch).losses.values()
            if losses:
                take_step(optimizers[variant.name], losses, step, steps)
            recent[variant.name].append(sum(loss.item() for loss in losses))
        if step % max(steps // _POINTS, 1) == 0:
            for name, loss in _validate(networks, validation[::_CURVE_ONE_IN])[0].items():
                curves[name].append({"step": step, "training": fmean(recent.pop(name)), "validation": loss})
    hits = _validate(networks, validation)[1]
    for network in networks.values():
        fold_weights(network)
    return Trained(networks, dict(curves), hits)


@torch.no_grad()
def _freeze(base: Networks, table: Tensor, batch: Batch) -> Frozen:
    with mixed_precision(_CPU):
        states = encode_commands(base.command_encoder, table, batch)
        return Frozen(table, states, run_head(base.mention_head, states, batch))


@torch.no_grad()
def _validate(
    networks: dict[str, nn.Module], batches: list[tuple[Frozen, Batch]]
) -> tuple[dict[str, float], Hits]:
    losses, hits = {}, {}
    for variant in VARIANTS:
        with mixed_precision(_CPU):
            outcomes = [variant.judge(networks[variant.name].eval(), *batch) for batch in batches]
        losses[variant.name] = fmean(sum(loss.item() for loss in one.losses.values()) for one in outcomes)
        own: dict[str, list[bool]] = defaultdict(list)
        for outcome in outcomes:
            for measure, right in outcome.hits.items():
                own[f"{measure} right"] += right.tolist()
        hits[variant.name] = dict(own)
    return losses, hits
