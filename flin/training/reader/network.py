"""The reader: the first layers of the pretrained encoder, and a BiLSTM over its words."""

import torch
from torch import Tensor, nn

from flin.command.features import MOST_PIECES, WORD_WIDTH
from flin.command.labels import LABELS, TAGS
from flin.training.networks.encoder import Encoder
from flin.training.networks.layers import run_lstm

_HIDDEN = 96


class ReaderNetwork(nn.Module):
    OUTPUTS = ("labels", "tags", "agreement")

    def __init__(self, encoder: str, width: int, layers: int):
        super().__init__()
        self.encoder = Encoder(encoder, MOST_PIECES)
        del self.encoder.layers.layer[layers:]
        self.shapes = nn.Linear(WORD_WIDTH, width, bias=False)
        nn.init.zeros_(self.shapes.weight)  # the encoder starts as it was pretrained
        self.lstm = nn.LSTM(width + WORD_WIDTH, _HIDDEN, batch_first=True, bidirectional=True)
        self.dropout = nn.Dropout(0.15)
        self.tags = nn.Linear(2 * _HIDDEN, len(TAGS))
        self.whole = nn.Linear(2 * _HIDDEN + width, len(LABELS) + 1)

    def forward(self, embedded: Tensor, pool: Tensor, shapes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The commands of a batch have as many words as each other, and their padding is all zeros."""
        marked = embedded + (pool > 0).to(embedded.dtype).transpose(1, 2) @ self.shapes(shapes)
        states = self.encoder(marked, embedded.abs().sum(dim=-1) > 0)
        words = self.dropout(run_lstm(self.lstm, torch.cat([self.dropout(pool @ states), shapes], dim=-1)))
        whole = self.whole(torch.cat([words.amax(dim=1), self.dropout(states[:, 0])], dim=-1)).float()
        return whole[:, 1:].log_softmax(-1), self.tags(words).float().log_softmax(-1), whole[:, 0]
