"""A model folder's networks, back in torch to be trained further."""

from pathlib import Path

import torch
from cachetools import LRUCache
from torch import Tensor, nn

from flin.model.runtime import Model, Network, states_of
from flin.training.export.reading import load_exported
from flin.training.export.writing import export_network, sample_inputs
from flin.training.networks.ensemble import HEADS, Networks

_REMEMBERED = 2000  # commands


class FrozenEncoder(nn.Module):
    """Runs the exported encoder as parsing does, so the heads learn from the states that they will get."""

    def __init__(self, encoder: Network):
        super().__init__()
        self._encoder = encoder
        self._states: LRUCache[int, Tensor] = LRUCache(_REMEMBERED)

    def forward(self, embedded: Tensor, mask: Tensor) -> Tensor:
        states = torch.zeros_like(embedded)
        for row, length in enumerate(mask.sum(dim=1).tolist()):
            states[row, :length] = self._encode(embedded[row, :length])
        return states

    def _encode(self, embedded: Tensor) -> Tensor:
        key = hash(embedded.numpy().tobytes())
        if key not in self._states:
            self._states[key] = torch.from_numpy(states_of(self._encoder, embedded.numpy())[0])
        return self._states[key]


class Student(Networks):
    """Only the heads learn. The encoders, which hold the general knowledge, stay as they are."""

    def __init__(self, model: Model, encoder: FrozenEncoder, dropout: float):
        super().__init__(encoder, model.vocabulary.width, model.manifest.features, dropout)
        for name in HEADS:
            load_exported(getattr(self, name), model.manifest.read(model.folder, f"{name}.onnx"))

    def export(self, folder: Path) -> None:
        inputs = sample_inputs(self.width, self.features)
        for name in HEADS:
            export_network(getattr(self, name), inputs[name], folder / f"{name}.onnx")
