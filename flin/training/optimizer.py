"""One step of gradient descent, on a schedule that warms up, holds, and falls to zero."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

_WARM_UP = 0.03
_DECAY = 0.65  # the share of the run over which the learning rate falls to zero


def make_optimizer(
    groups: Iterable[tuple[Iterable[nn.Parameter], float]], weight_decay: float
) -> torch.optim.Optimizer:
    """Each group of parameters comes with its peak learning rate."""
    peaks = [{"params": list(parameters), "peak": peak} for parameters, peak in groups]
    return torch.optim.AdamW(peaks, betas=(0.9, 0.98), weight_decay=weight_decay, fused=True)


def take_step(optimizer: torch.optim.Optimizer, losses: Iterable[Tensor], step: int, steps: int) -> None:
    """Steps count from 1."""
    done = (step - 0.5) / steps
    for group in optimizer.param_groups:
        group["lr"] = group["peak"] * min(done / _WARM_UP, 1, (1 - done) / _DECAY)
    torch.autograd.backward([loss for loss in losses if loss.requires_grad])
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    torch.nn.utils.clip_grad_norm_(parameters, 2.0, foreach=True)
    optimizer.step()
    optimizer.zero_grad()
