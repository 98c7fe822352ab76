"""Small parts that the networks share."""

from typing import cast

import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize
from torch.nn.utils.parametrizations import weight_norm

_BATCH_MULTIPLE = 32


def run_lstm(lstm: nn.LSTM, inputs: Tensor) -> Tensor:
    """The CPU kernel is compiled anew for each shape, so training rounds the batch up to see fewer."""
    if not lstm.training:
        return cast(Tensor, lstm(inputs)[0])
    count = len(inputs)
    states: Tensor = lstm(nn.functional.pad(inputs, (0, 0, 0, 0, 0, -count % _BATCH_MULTIPLE)))[0]
    return states[:count]


class FinalStates(nn.Module):
    """A BiLSTM that gives a text's vector: its two final states, joined.

    Two one-way LSTMs ignore padding exactly, as packing would, but keep the fast CPU kernel.
    """

    def __init__(self, width: int, hidden: int):
        super().__init__()
        self.forwards = nn.LSTM(width, hidden, batch_first=True)
        self.backwards = nn.LSTM(width, hidden, batch_first=True)

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        last = (mask.sum(dim=1, keepdim=True) - 1).clamp(min=0)
        flipped = (last - torch.arange(inputs.shape[1], device=inputs.device)).clamp(min=0)
        states = torch.cat(
            [run_lstm(self.forwards, inputs), run_lstm(self.backwards, _take(inputs, flipped))], dim=-1
        )
        return _take(states, last)[:, 0]


def _take(sequences: Tensor, places: Tensor) -> Tensor:
    return sequences.gather(1, places[..., None].expand(-1, -1, sequences.shape[2]))


def unit(vectors: Tensor) -> Tensor:
    return nn.functional.normalize(vectors.float(), dim=-1)


def closeness(first: Tensor, second: Tensor) -> Tensor:
    """The paper's score: the cosine, moved into [0, 1]."""
    return ((unit(first) * unit(second)).sum(dim=-1) + 1) / 2


def sum_by(values: Tensor, groups: Tensor, like: Tensor) -> Tensor:
    """Adds up the rows of `values` in each group; there are as many groups as `like` has rows."""
    flat = values.flatten(1)
    sums = flat.new_zeros(like.shape[0], flat.shape[1]).scatter_add(0, groups[:, None].expand_as(flat), flat)
    return sums.reshape(-1, *values.shape[1:])


def perceptron(width: int, hidden: int, outputs: int, dropout: float = 0.0) -> nn.Sequential:
    return nn.Sequential(nn.Linear(width, hidden), nn.GELU(), nn.Dropout(dropout), nn.Linear(hidden, outputs))


def normalize_weights(network: nn.Module) -> None:
    """Weight normalization (Salimans and Kingma, 2016) on every linear layer and LSTM."""
    for module in list(network.modules()):
        if isinstance(module, nn.Linear | nn.LSTM):
            for name, _ in list(module.named_parameters(recurse=False)):
                if name.startswith("weight"):
                    weight_norm(module, name)


def fold_weights(network: nn.Module) -> None:
    """Multiplies length and direction back together."""
    for module in list(network.modules()):
        for name in list(getattr(module, "parametrizations", ())):
            parametrize.remove_parametrizations(module, name)
