"""Turns labelled commands into tensors, and scores the network on them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from flin.command.features import shortened, with_caption, word_features
from flin.command.labels import JOIN, JOIN_BACK, LABELS, TAGS
from flin.command.words import Command
from flin.model.vocabulary import PAD, Array, Vocabulary, pad
from flin.training.reader.contrasts import Pair
from flin.training.reader.lines import UNKNOWN, UNTAGGED, Line
from flin.training.reader.network import ReaderNetwork

_USUAL_WORDS = 12  # longer commands are rare, and would wait too long for a full batch
_ALLOWED = {tag: [other == tag for other in TAGS] for tag in TAGS} | {
    UNTAGGED: [tag not in {JOIN, JOIN_BACK} for tag in TAGS],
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
        command, added = with_caption(example.command, example.caption, vocabulary)
        anything = [_ALLOWED[UNKNOWN]] * len(command.words)
        return EncodedLine(
            command, word_features(command, added), [True] * len(LABELS), anything, example.agrees
        )
    command = Command(shortened(example.text), vocabulary)
    tags = [_ALLOWED[tag] for tag in tags_of(example, command)]
    return EncodedLine(command, word_features(command), [label in example.labels for label in LABELS], tags)


def batched(items: Iterable[EncodedLine], size: int) -> Iterator[list[EncodedLine]]:
    """By their number of words, so that the BiLSTM reads no padding."""
    waiting: dict[int, list[EncodedLine]] = defaultdict(list)
    for item in items:
        alike = waiting[len(item.tags)]
        alike.append(item)
        if len(alike) == size or len(alike) * len(item.tags) >= size * _USUAL_WORDS:
            yield waiting.pop(len(item.tags))
    yield from waiting.values()


def inputs_of(batch: list[EncodedLine], vocabulary: Vocabulary) -> tuple[Tensor, Tensor, Tensor]:
    pieces = pad([item.command.pieces.tolist() for item in batch])
    pool = np.zeros((len(batch), len(batch[0].tags), pieces.shape[1]), np.float32)
    for own, item in zip(pool, batch, strict=True):
        own[:, : len(item.command.pieces)] = item.command.pool
    embedded = vocabulary.embed(pieces) * (pieces != PAD)[..., None]
    shapes = np.stack([item.shapes for item in batch])
    return torch.from_numpy(embedded), torch.from_numpy(pool), torch.from_numpy(shapes)


def loss_of(network: ReaderNetwork, batch: list[EncodedLine], vocabulary: Vocabulary) -> Tensor:
    labels, tags, agreement = network(*inputs_of(batch, vocabulary))
    is_pair = torch.tensor([item.agrees is not None for item in batch])
    agrees = torch.tensor([float(bool(item.agrees)) for item in batch])
    losses = (
        _surprise(labels, [item.labels for item in batch])
        + _surprise(tags, [item.tags for item in batch]).sum(dim=1) / 2
        + 2 * is_pair * binary_cross_entropy_with_logits(agreement, agrees, reduction="none")
    )
    return losses.mean()


def _surprise(logs: Tensor, allowed: object) -> Tensor:
    return -logs.where(torch.tensor(allowed), -1e4).logsumexp(dim=-1)
