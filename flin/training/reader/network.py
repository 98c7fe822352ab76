"""The reader: the pretrained encoder, and a layer over each word and its neighbours."""

import torch
from torch import Tensor, nn

from flin.command.features import MOST_PIECES, WORD_WIDTH
from flin.command.labels import LABELS, TAGS
from flin.training.networks.encoder import Encoder

_HIDDEN = 256


class ReaderNetwork(nn.Module):
    OUTPUTS = ("labels", "tags", "agreement")

    def __init__(self, encoder: str, width: int, layers: int):
        super().__init__()
        self.encoder = Encoder(encoder, MOST_PIECES, attention_dropout=0.1)
        del self.encoder.layers.layer[layers:]
        self.shapes = nn.Linear(WORD_WIDTH, width, bias=False)
        nn.init.zeros_(self.shapes.weight)  # the encoder starts as it was pretrained
        self.word = nn.Linear(width + WORD_WIDTH, _HIDDEN)
        self.neighbours = nn.Linear(3 * _HIDDEN, _HIDDEN)
        self.dropout = nn.Dropout(0.15)
        self.tags = nn.Linear(_HIDDEN, len(TAGS))
        self.whole = nn.Linear(_HIDDEN + width, len(LABELS) + 1)

    def forward(self, embedded: Tensor, pool: Tensor, shapes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Padding is all zeros."""
        marked = embedded + (pool > 0).to(embedded.dtype).transpose(1, 2) @ self.shapes(shapes)
        states = self.encoder(marked, embedded.abs().sum(dim=-1) > 0)
        is_word = (pool.sum(dim=2, keepdim=True) > 0).to(states.dtype)
        words = self.word(torch.cat([self.dropout(pool @ states), shapes], dim=-1)).relu() * is_word
        edged = nn.functional.pad(words, (0, 0, 1, 1))
        around = self.neighbours(torch.cat([edged[:, :-2], words, edged[:, 2:]], dim=-1))
        words = self.dropout((words + around.relu()) * is_word)
        whole = self.whole(torch.cat([words.amax(dim=1), self.dropout(states[:, 0])], dim=-1)).float()
        return whole[:, 1:].log_softmax(-1), self.tags(words).float().log_softmax(-1), whole[:, 0]
