"""Turns labelled commands into tensors, and scores the network on them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from flin.command.features import shortened, with_statement, word_features
from flin.command.labels import COMPARISON, JOIN, JOIN_BACK, LABELS, NEGATION, RETRACTED, TAGS
from flin.command.words import Command
from flin.model.vocabulary import PAD, Array, Vocabulary, pad
from flin.training.data.batches import Batch
from flin.training.reader.contrasts import Pair
from flin.training.reader.lines import MENTION, UNKNOWN, UNTAGGED, Line
from flin.training.reader.network import ReaderNetwork

_SMOOTHING = 0.005
_PLAIN = [tag not in {JOIN, JOIN_BACK, RETRACTED, NEGATION, COMPARISON} for tag in TAGS]
_ALLOWED = {tag: [other == tag for other in TAGS] for tag in TAGS} | {
    UNTAGGED: _PLAIN,
    MENTION: _PLAIN,
    UNKNOWN: [True] * len(TAGS),
}


@dataclass(frozen=True, slots=True)
class EncodedLine:
    """`labels` and `tags` mark every answer that may be right."""

    command: Command
    shapes: Array
    labels: list[bool]
    tags: list[list[bool]]
    agrees: bool | None = None


def tags_of(line: Line, command: Command) -> list[str]:
    """A word such as "Bob's" may reach into the filler after its tag."""
    by_character = [tag for tag, text in line.parts for _ in text]
    return [by_character[start] for start, _ in command.spans]


def item_of(example: Line | Pair, vocabulary: Vocabulary) -> EncodedLine:
    if isinstance(example, Pair):
        command, features = with_statement(example.command, example.statement, vocabulary)
        anything = [_ALLOWED[UNKNOWN]] * len(command.words)
        return EncodedLine(command, features, [True] * len(LABELS), anything, example.agrees)
    command = Command(shortened(example.text), vocabulary)
    tags = [_ALLOWED[tag] for tag in tags_of(example, command)]
    labels = [label in example.labels for label in LABELS]
    return EncodedLine(command, word_features(command, is_claim=example.is_claim), labels, tags)


def batches_of(examples: Iterable[Line | Pair], size: int, vocabulary: Vocabulary) -> list[Batch]:
    """Each holds commands of about one length."""
    items = sorted((item_of(example, vocabulary) for example in examples), key=lambda item: len(item.tags))
    return [_collate(items[start : start + size]) for start in range(0, len(items), size)]


def _collate(items: list[EncodedLine]) -> Batch:
    pieces, words = pad([item.command.pieces.tolist() for item in items]), len(items[-1].tags)
    pool = np.zeros((len(items), words, pieces.shape[1]), np.float32)
    shapes = np.zeros((len(items), words, items[0].shapes.shape[1]), np.float32)
    tags = np.ones((len(items), words, len(TAGS)), bool)
    for place, item in enumerate(items):
        own = len(item.tags)
        pool[place, :own, : len(item.command.pieces)] = item.command.pool
        shapes[place, :own], tags[place, :own] = item.shapes, item.tags
    arrays = {
        "pieces": pieces,
        "pool": pool,
        "shapes": shapes,
        "tags": tags,
        "labels": np.array([item.labels for item in items]),
        "agrees": np.array([np.nan if item.agrees is None else item.agrees for item in items], np.float32),
    }
    return {name: torch.from_numpy(array) for name, array in arrays.items()}


def inputs_of(batch: Batch, table: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    pieces, pool, shapes = (batch[name].to(table.device) for name in ("pieces", "pool", "shapes"))
    return table[pieces] * (pieces != PAD)[..., None], pool, shapes


def loss_of(network: ReaderNetwork, batch: Batch, table: Tensor) -> Tensor:
    labels, tags, agreement = network(*inputs_of(batch, table))
    agrees = batch["agrees"].to(table.device)
    # Some labels are wrong, and a reader that is never quite sure is the better calibrated.
    wanted = agrees.nan_to_num() * (1 - 2 * _SMOOTHING) + _SMOOTHING
    losses = (
        _surprise(labels, batch["labels"])
        + _surprise(tags, batch["tags"]).sum(dim=1) / 2
        + 2 * ~agrees.isnan() * binary_cross_entropy_with_logits(agreement, wanted, reduction="none")
    )
    return losses.mean()


def _surprise(logs: Tensor, allowed: Tensor) -> Tensor:
    return -logs.where(allowed.to(logs.device), -1e4).logsumexp(dim=-1)
