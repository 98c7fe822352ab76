"""Steers learning away from what all pages share, and toward what is particular to the site.

A linear layer's change acts on other sites through the inputs that they have in common with this one. So each
step is damped along the directions in which the layer's inputs on replayed commands are large.
"""

from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any

import torch
from torch import Tensor, nn

from flin.training.data.batches import Batch
from flin.training.losses import run_batch
from flin.training.networks.ensemble import Networks

_UNDAMPED = 0.5  # a direction with this share of the mean power keeps half of its own


@torch.no_grad()
def dampers_of(networks: Networks, table: Tensor, batches: Iterable[Batch]) -> dict[nn.Parameter, Tensor]:
    """For each linear layer's weights, the matrix that evens out its inputs."""
    moments: dict[nn.Parameter, Tensor] = {}

    def note(layer: Any, inputs: tuple[Tensor, ...]) -> None:
        rows = inputs[0].flatten(end_dim=-2)
        moments[layer.weight] = moments.get(layer.weight, 0) + rows.T @ rows

    with ExitStack() as hooks:
        for layer in networks.modules():
            if isinstance(layer, nn.Linear):
                hooks.enter_context(layer.register_forward_pre_hook(note))
        for batch in batches:
            run_batch(networks.eval(), table, batch)
    return {weights: _damper(moment) for weights, moment in moments.items()}


def damp_steps(optimizer: torch.optim.Optimizer, dampers: dict[nn.Parameter, Tensor]) -> None:
    """Makes the optimizer work as if each layer's inputs had been multiplied by its damper."""
    starts: dict[nn.Parameter, Tensor] = {}

    @torch.no_grad()
    def before(*_: Any) -> None:
        for weights, damper in dampers.items():
            if weights.grad is not None:
                weights.grad, starts[weights] = weights.grad @ damper, weights.clone()

    @torch.no_grad()
    def after(*_: Any) -> None:
        while starts:
            weights, start = starts.popitem()
            weights.copy_(start + (weights - start) @ dampers[weights])

    optimizer.register_step_pre_hook(before)
    optimizer.register_step_post_hook(after)


def _damper(moment: Tensor) -> Tensor:
    powers, directions = torch.linalg.eigh(moment)
    damper: Tensor = (
        directions * (1 + powers.clamp(min=0) / (_UNDAMPED * powers.mean())).rsqrt() @ directions.T
    )
    return damper
