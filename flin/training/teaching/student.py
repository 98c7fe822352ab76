"""A model folder's networks, back in torch to be trained further."""

from pathlib import Path

import numpy as np
import torch
from cachetools import LRUCache
from torch import Tensor, nn

from flin.model.runtime import Model, Network
from flin.parsing.mentions.head import COMMAND_PIECES
from flin.training.export.reading import load_exported
from flin.training.export.writing import export_network, sample_inputs
from flin.training.networks.action_scorer import ActionScorer, word_embeddings
from flin.training.networks.ensemble import Networks
from flin.training.networks.mention_head import MentionHead
from flin.training.networks.value_scorer import ValueScorer

TAUGHT = ("action_scorer", "mention_head", "value_scorer")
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
            windows = torch.split(embedded[None], COMMAND_PIECES, dim=1)
            states = np.hstack([self._encoder(embedded=window.numpy())["states"] for window in windows])
            self._states[key] = torch.from_numpy(states[0])
        return self._states[key]


class Student(Networks):
    """Only the heads learn. The encoders, which hold the general knowledge, stay as they are."""

    def __init__(self, folder: Path, model: Model, encoder: FrozenEncoder, dropout: float):
        nn.Module.__init__(self)  # `Networks` would fetch a pretrained encoder
        width = model.vocabulary.width
        words = word_embeddings(width)
        self.add_module("command_encoder", encoder)
        self.action_scorer = ActionScorer(words)
        self.mention_head = MentionHead(width, dropout)
        self.value_scorer = ValueScorer(words, width, dropout)
        for name in TAUGHT:
            load_exported(getattr(self, name), model.manifest.read(folder, f"{name}.onnx"))
        self._width = width

    def export(self, folder: Path) -> None:
        inputs = sample_inputs(self._width)
        for name in TAUGHT:
            export_network(getattr(self, name), inputs[name], folder / f"{name}.onnx")
