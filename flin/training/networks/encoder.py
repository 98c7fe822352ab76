"""A pretrained BERT, less the table of word embeddings, which the vocabulary holds for all the networks."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from flin.model.vocabulary import Vocabulary


class Encoder(nn.Module):
    OUTPUTS = ("states",)

    def __init__(self, name: str, positions: int):
        super().__init__()
        bert = _load(name)
        embeddings = bert.embeddings
        offsets = (
            embeddings.position_embeddings.weight[:positions] + embeddings.token_type_embeddings.weight[0]
        )
        self.positions = nn.Parameter(offsets.detach().clone())
        self.norm = embeddings.LayerNorm
        self.dropout = embeddings.dropout
        self.layers = bert.encoder

    def forward(self, embedded: Tensor, mask: Tensor | None = None) -> Tensor:
        states = self.dropout(self.norm(embedded + self.positions[: embedded.shape[1]]))
        bias = None if mask is None else torch.where(mask, 0.0, -1e4)[:, None, None]
        encoded: Tensor = self.layers(states, attention_mask=bias).last_hidden_state
        return encoded


def load_vocabulary(name: str) -> Vocabulary:
    embeddings = _load(name).embeddings.word_embeddings.weight.detach().numpy()
    return Vocabulary.quantize(AutoTokenizer.from_pretrained(name).backend_tokenizer, embeddings)


def _load(name: str) -> Any:
    return AutoModel.from_pretrained(name, attn_implementation="eager", attention_probs_dropout_prob=0.0)
