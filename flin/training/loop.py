"""The training loop, with its checkpoints."""

import json
import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from flin.parsing.texts.cache import Texts
from flin.training.checkpoints import load_checkpoint, save_checkpoint
from flin.training.curves import plot_curves
from flin.training.data.batches import Batch, make_batches, warm_up
from flin.training.data.corpus import Corpus
from flin.training.data.stream import Stream
from flin.training.hardware import best_device, mixed_precision, training_on
from flin.training.losses import run_batch
from flin.training.networks.ensemble import Networks
from flin.training.optimizer import make_optimizer, take_step
from flin.training.recipe import Recipe

_VALIDATION = 1500  # commands, for the curves


def fit(
    networks: Networks, texts: Texts, corpus: Corpus, recipe: Recipe, run: Path, identity: dict[str, Any]
) -> list[dict[str, float]]:
    """Trains from the checkpoint in `run`, if it has this `identity`, and returns the curves."""
    device = best_device()
    networks.to(device)
    table = torch.from_numpy(texts.vocabulary.embed(np.arange(texts.vocabulary.size))).to(device)
    optimizer = _optimizer(networks, recipe)
    first_step, history = _resume(run, networks, optimizer, identity)
    if first_step >= recipe.steps:
        return history
    warm_up(texts, (action for page in corpus.pages for action in page))
    sample = corpus.validation[:: len(corpus.validation) // _VALIDATION + 1]
    validation = make_batches(sample, recipe.batch_size, texts, networks.features, random.Random(recipe.seed))
    stream = Stream(corpus, recipe, texts, networks.features, first_step)
    recent: dict[str, list[Tensor]] = defaultdict(list)
    with training_on(device) as spare:
        batches = stream.made_by(spare)
        progress = tqdm(batches, "Training", recipe.steps, initial=first_step, unit="step", mininterval=2)
        for step, batch in enumerate(progress, first_step + 1):
            networks.train()
            torch.manual_seed(recipe.seed * recipe.steps + step)  # so that dropout is the same after resuming
            with mixed_precision(device):
                losses = run_batch(networks, table, {name: x.to(device) for name, x in batch.items()}).losses
            take_step(optimizer, losses.values(), step, recipe.steps)
            for name, loss in losses.items():
                recent[f"train_loss_{name}"].append(loss.detach())
            if step % recipe.checkpoint_every == 0 or step == recipe.steps:
                figures = {name: torch.stack(own).mean().item() for name, own in recent.items()}
                figures |= _validate(networks, table, validation)
                history.append({"step": step} | {name: round(value, 4) for name, value in figures.items()})
                recent.clear()
                _save(run, networks, optimizer, identity, history)
                progress.set_postfix({name: own for name, own in history[-1].items() if "accuracy" in name})
    return history


def _optimizer(networks: Networks, recipe: Recipe) -> torch.optim.Optimizer:
    encoder = set(networks.command_encoder.parameters())
    groups = [
        (networks.command_encoder.parameters(), recipe.encoder_rate),
        ((p for p in networks.parameters() if p not in encoder), recipe.head_rate),
    ]
    return make_optimizer(groups, recipe.weight_decay)


@torch.no_grad()
def _validate(networks: Networks, table: Tensor, batches: list[Batch]) -> dict[str, float]:
    networks.eval()
    figures: dict[str, list[float]] = defaultdict(list)
    for batch in batches:
        with mixed_precision(table.device):
            outcome = run_batch(networks, table, {name: x.to(table.device) for name, x in batch.items()})
        for name, loss in outcome.losses.items():
            figures[f"validation_loss_{name}"].append(loss.item())
        for name, hits in outcome.hits.items():
            figures[f"accuracy_{name}"] += hits.float().tolist()
    return {name: fmean(values) for name, values in figures.items() if values}


def _save(
    run: Path,
    networks: Networks,
    optimizer: torch.optim.Optimizer,
    identity: dict[str, Any],
    history: list[dict[str, float]],
) -> None:
    state = {"networks": networks.state_dict(), "optimizer": optimizer.state_dict()}
    save_checkpoint(run, identity, history=history, **state)
    (run / "curves.json").write_text(json.dumps(history, indent=1), encoding="utf-8")
    plot_curves(history, run / "curves.png")


def _resume(
    run: Path, networks: Networks, optimizer: torch.optim.Optimizer, identity: dict[str, Any]
) -> tuple[int, list[dict[str, float]]]:
    if (saved := load_checkpoint(run, identity)) is None:
        return 0, []
    networks.load_state_dict(saved["networks"])
    optimizer.load_state_dict(saved["optimizer"])
    return int(saved["history"][-1]["step"]), saved["history"]
