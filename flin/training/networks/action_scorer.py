"""Component 1: one BiLSTM encodes the command, an action's name and its parameters' names."""

import torch
from torch import Tensor, nn

from flin.model.signatures import SIGNATURES
from flin.training.networks.layers import FinalStates, sum_by, unit

WORD_WIDTH = 128
_HIDDEN = 80


class ActionScorer(nn.Module):
    OUTPUTS = SIGNATURES["action_scorer"].outputs

    def __init__(self, words: nn.Module, word_width: int = WORD_WIDTH, hidden: int = _HIDDEN):
        super().__init__()
        self.words = words
        self.reader = FinalStates(word_width, hidden)
        self.combine = nn.Linear(4 * hidden, 2 * hidden)

    def forward(self, embedded: Tensor, mask: Tensor, owners: Tensor, names: Tensor) -> tuple[Tensor, Tensor]:
        """Unit vectors for each text alone (v_c), and for each action with its parameters (v_ap)."""
        texts = self.reader(self.words(embedded), mask).float()
        name_vectors = texts[names]
        counts = sum_by(torch.ones_like(texts[:, :1]), owners, names) - 1
        parameters = (sum_by(texts, owners, names) - name_vectors) / counts.clamp(min=1)
        return unit(texts), unit(torch.tanh(self.combine(torch.cat([name_vectors, parameters], dim=-1))))


def word_embeddings(width: int) -> nn.Module:
    """Learned on top of the encoder's table, so that words absent from training still mean something."""
    return nn.Sequential(nn.LayerNorm(width), nn.Linear(width, WORD_WIDTH))
