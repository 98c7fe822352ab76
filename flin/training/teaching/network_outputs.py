"""Runs a batch, and keeps the networks' outputs as well as their losses."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor, nn

from flin.training.data.batches import Batch
from flin.training.losses import own_and_right, run_batch
from flin.training.networks.ensemble import Networks

Named = dict[str, Tensor]


def losses_and_outputs(networks: Networks, table: Tensor, batch: Batch) -> tuple[Named, Named]:
    with (
        _recording(networks.mention_head) as heads,
        _recording(networks.value_scorer) as values,
        _recording(networks.action_scorer) as scorers,
    ):
        losses = run_batch(networks, table, batch).losses
    outputs = dict(zip(networks.mention_head.OUTPUTS, heads[0], strict=True))
    (_, actions), (commands, _) = scorers
    outputs["vectors"] = torch.cat([actions, commands])
    if values:
        outputs["choice"] = values[0][0]
    return losses, outputs


def own_actions(batch: Batch) -> Tensor:
    """[command, action]: whether the action is one of the command's candidates."""
    return own_and_right(batch)[0]


@contextmanager
def _recording(network: nn.Module) -> Iterator[list[tuple[Tensor, ...]]]:
    calls: list[tuple[Tensor, ...]] = []
    with network.register_forward_hook(lambda _network, _inputs, outputs: calls.append(outputs)):
        yield calls
