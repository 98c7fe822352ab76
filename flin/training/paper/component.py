"""What the training loop needs of each of the paper's three networks."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, Generic, TypeVar

import torch
from torch import Tensor, nn

from flin.training.losses import margin_loss

Item = TypeVar("Item")


class Component(nn.Module, ABC, Generic[Item]):
    NAME: ClassVar[str]
    EPOCHS: ClassVar[int]  # the paper's
    CHECK_EVERY: ClassVar[int]  # batches between validations
    CHECKED: ClassVar[int]  # the most validation examples to use
    PRETRAINED: ClassVar[bool] = False

    @abstractmethod
    def loss(self, items: Sequence[Item], rng: random.Random) -> Tensor:
        """The mean over a batch. `rng` draws the negatives."""

    @abstractmethod
    def validate(self, items: Sequence[Item]) -> tuple[list[float], list[bool]]:
        """Each example's loss, and whether its answer is right."""


def ranking_loss(scores: Tensor, right: int = 1) -> Tensor:
    """The margin loss of each row of scores, in which the `right` choices come first."""
    is_right = (torch.arange(scores.shape[1]) < right).expand_as(scores)
    return margin_loss(scores, is_right, ~is_right)


def in_batches(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))
