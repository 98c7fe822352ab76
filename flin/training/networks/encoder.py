"""A pretrained BERT, less the table of word embeddings, which the vocabulary holds for all the networks."""

import re
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from flin.model.vocabulary import Vocabulary

_PINNED = re.compile(r"(.+)@([0-9a-f]{40})")


class Encoder(nn.Module):
    OUTPUTS = ("states",)

    def __init__(self, name: str, positions: int, attention_dropout: float = 0.0):
        super().__init__()
        bert = _load(name, attention_dropout)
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


class PairEncoder(nn.Module):
    """The whole of BERT, for pairs of texts: an `Encoder` with trainable word and segment embeddings."""

    def __init__(self, name: str, dropout: float):
        super().__init__()
        embeddings = _load(name).embeddings
        self.pieces = embeddings.word_embeddings
        self.segments = embeddings.token_type_embeddings
        self.encoder = Encoder(name, embeddings.position_embeddings.num_embeddings, dropout)
        # An `Encoder` adds the first segment's embedding to its positions.
        self.encoder.positions = embeddings.position_embeddings.weight

    def forward(self, pieces: Tensor, segments: Tensor, mask: Tensor) -> Tensor:
        states: Tensor = self.encoder(self.pieces(pieces) + self.segments(segments), mask)
        return states


def load_vocabulary(name: str) -> Vocabulary:
    embeddings = _load(name).embeddings.word_embeddings.weight.detach().numpy()
    tokenizer = AutoTokenizer.from_pretrained(**_source(name)).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return Vocabulary.quantize(tokenizer.to_str().encode(), embeddings)


def _load(name: str, attention_dropout: float = 0.0) -> Any:
    return AutoModel.from_pretrained(
        **_source(name), attn_implementation="eager", attention_probs_dropout_prob=attention_dropout
    )


def _source(name: str) -> dict[str, Any]:
    """`name` is a folder or a model on the Hub, where `name@commit` pins its revision."""
    path, revision = pinned.groups() if (pinned := _PINNED.fullmatch(name)) else (name, "main")
    return {"pretrained_model_name_or_path": path, "revision": revision}
