"""Trains one component until its epochs end, validation stops improving, or a limit is reached."""

import copy
import json
import math
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from statistics import fmean

import torch
from tqdm import tqdm

from flin.training.checkpoints import load_checkpoint, save_checkpoint
from flin.training.curves import plot_curves
from flin.training.hardware import mixed_precision
from flin.training.paper.component import Component, Item, in_batches
from flin.training.paper.settings import BATCH_SIZE, L2, LEARNING_RATE, Settings

History = list[dict[str, float]]

PATIENCE = 3  # validations in a row that don't beat the best
_LEAST_GAIN = 0.003  # in accuracy; less than this doesn't count as beating it
_CPU = torch.device("cpu")


@dataclass(frozen=True)
class Fit:
    """How a component's training went."""

    stopped_by: str
    steps: int
    epochs: float
    best_step: int
    validation_accuracy: float
    seconds: float
    cpu_seconds: float


def fit(
    component: Component[Item],
    training: Sequence[Item],
    validation: Sequence[Item],
    settings: Settings,
    seconds: float,
    folder: Path,
) -> Fit:
    """Resumes from the checkpoint in `folder`, if there is one, and leaves the best weights in place."""
    fixed = {"encoder": settings.encoder, "seed": settings.seed, "number of examples": len(training)}
    optimizer = _optimizer(component)
    history: History = []
    best = {}
    if saved := load_checkpoint(folder, fixed):
        history, best = saved["history"], saved["best"]
        component.load_state_dict(saved.pop("weights"))
        optimizer.load_state_dict(saved.pop("optimizer"))
    checked = random.Random(0).sample(validation, min(len(validation), component.CHECKED))
    per_epoch = math.ceil(len(training) / BATCH_SIZE)
    last_steps = {"epochs": component.EPOCHS * per_epoch, "step limit": settings.steps or math.inf}
    point = history[-1] if history else {"step": 0, "seconds": 0, "cpu_seconds": 0}
    step, last_step = int(point["step"]), min(last_steps.values())
    started, cpu_started = time.monotonic() - point["seconds"], time.process_time() - point["cpu_seconds"]
    batches = islice(_batches(training, settings.seed), step, None)
    label = f"{folder.parent.name} {component.NAME}"
    with tqdm(desc=label, total=last_step, initial=step, unit="step", mininterval=5) as progress:
        while not (reason := _reason_to_stop(history, last_steps, seconds)):
            losses = []
            for batch in islice(batches, int(min(component.CHECK_EVERY, last_step - step))):
                step += 1
                losses.append(_step(component, optimizer, batch, random.Random(f"{settings.seed} {step}")))
                progress.update()
                if time.monotonic() - started >= seconds:
                    break
            point = {"step": step, f"train_loss_{component.NAME}": fmean(losses)}
            point |= _validate(component, checked)
            point |= {"seconds": time.monotonic() - started, "cpu_seconds": time.process_time() - cpu_started}
            history.append(point)
            if _best(history) is point:
                best = copy.deepcopy(component.state_dict())
            state = {"weights": component.state_dict(), "optimizer": optimizer.state_dict(), "best": best}
            save_checkpoint(folder, fixed, history=history, **state)
            (folder / "curves.json").write_text(json.dumps(history, indent=1), encoding="utf-8")
            plot_curves(history, folder / "curves.png", "the site's validation split")
            progress.set_postfix(accuracy=_accuracy(point), refresh=False)
    component.load_state_dict(best)
    top = _best(history)
    return Fit(
        reason,
        step,
        step / per_epoch,
        int(top["step"]),
        _accuracy(top),
        point["seconds"],
        point["cpu_seconds"],
    )


def _optimizer(component: Component[Item]) -> torch.optim.Optimizer:
    # Adam scales a lone L2 gradient up to a full step, which would wipe out within a few hundred steps the
    # pretrained embeddings of every word that training lacks. So BERT's L2 is decoupled weight decay.
    return torch.optim.Adam(
        [weights for weights in component.parameters() if weights.requires_grad],
        LEARNING_RATE,
        weight_decay=L2,
        decoupled_weight_decay=component.PRETRAINED,
        fused=True,
    )


def _batches(items: Sequence[Item], seed: int) -> Iterator[Sequence[Item]]:
    for epoch in count():
        yield from in_batches(random.Random(f"{seed} epoch {epoch}").sample(items, len(items)), BATCH_SIZE)


def _step(
    component: Component[Item], optimizer: torch.optim.Optimizer, batch: Sequence[Item], rng: random.Random
) -> float:
    component.train()
    torch.manual_seed(rng.getrandbits(32))  # so that dropout is the same after resuming
    with mixed_precision(_CPU):
        loss = component.loss(batch, rng)
    torch.autograd.backward(loss)
    optimizer.step()
    optimizer.zero_grad()
    return loss.item()


@torch.no_grad()
def _validate(component: Component[Item], items: Sequence[Item]) -> dict[str, float]:
    with mixed_precision(_CPU):
        losses, hits = component.eval().validate(items)
    return {f"validation_loss_{component.NAME}": fmean(losses), f"accuracy_{component.NAME}": fmean(hits)}


def _reason_to_stop(history: History, last_steps: dict[str, float], seconds: float) -> str | None:
    if not history:
        return None
    earlier, recent = history[:-PATIENCE], history[-PATIENCE:]
    if earlier and _accuracy(_best(recent)) < _accuracy(_best(earlier)) + _LEAST_GAIN:
        return "validation"
    reached = (reason for reason, step in last_steps.items() if history[-1]["step"] >= step)
    return next(reached, "time limit" if history[-1]["seconds"] >= seconds else None)


def _best(history: History) -> dict[str, float]:
    """Of equally accurate points, the latest."""
    return max(reversed(history), key=_accuracy)


def _accuracy(point: dict[str, float]) -> float:
    return next(value for name, value in point.items() if name.startswith("accuracy_"))
