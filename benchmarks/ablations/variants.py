"""The networks to compare: each of the three heads, whole and with one part taken out."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from flin.parsing.features import FOR_TRAINING
from flin.parsing.resolving.option_features import OPTION_FEATURES
from flin.training import losses
from flin.training.data.batches import Batch
from flin.training.networks.action_scorer import ActionScorer, word_embeddings
from flin.training.networks.layers import normalize_weights
from flin.training.networks.match_scorers import CHARACTER, LEXICAL, WORD
from flin.training.networks.mention_head import MentionHead
from flin.training.networks.value_scorer import ValueScorer
from flin.training.recipe import Recipe

HEAD, ACTIONS, VALUES = "mention head", "action scorer", "value scorer"
WHOLE, RESEEDED = "nothing", "nothing, another seed"
NO_NORM, NO_READERS = "weight normalization", "typed readers"

# The features that compare meaning, and a value's place in its list, always stay.
_SPELLING = ("ratio", "share said", "spelling", "share in command", "equal", "starts with")
_TYPED = ("typed fit", "settled", "ruled out")


@dataclass(frozen=True)
class Frozen:
    """What the run's own networks make of a batch. Every variant reads it."""

    table: Tensor
    states: Tensor
    head: dict[str, Tensor]


Lesson = Callable[[dict[str, Tensor], Batch], Tensor]


def _encoder_lesson(head: dict[str, Tensor], batch: Batch) -> Tensor:
    """What the shipped action scorer learned: how the command encoder ranks every action in the batch."""
    return losses.similarity_logits(head, batch).detach().softmax(dim=1)


def _labels_lesson(_head: dict[str, Tensor], batch: Batch) -> Tensor:
    return losses.labels_lesson(batch)


def _no_lesson(head: dict[str, Tensor], batch: Batch) -> Tensor:
    return torch.zeros_like(_labels_lesson(head, batch))


@dataclass(frozen=True)
class Variant:
    network: str
    without: str
    scores: tuple[int, ...] = ()  # of the value scorer, which it neither sees nor trains
    features: tuple[str, ...] = ()
    lesson: Lesson = _encoder_lesson

    @property
    def name(self) -> str:
        return f"{self.network} without {self.without}"

    def seed(self, recipe: Recipe) -> int:
        return recipe.seed + (self.without == RESEEDED)

    def build(self, recipe: Recipe, width: int) -> nn.Module:
        torch.manual_seed(self.seed(recipe))
        network: nn.Module
        if self.network == HEAD:
            network = MentionHead(width, FOR_TRAINING["mention_head"], recipe.dropout)
        elif self.network == ACTIONS:
            network = ActionScorer(word_embeddings(width))
        else:
            network = _PartValueScorer(self, width, recipe.dropout)
        if self.without != NO_NORM:
            normalize_weights(network)
        return network

    def judge(self, network: nn.Module, frozen: Frozen, batch: Batch) -> losses.Outcome:
        outcomes = []
        if isinstance(network, MentionHead):
            head = losses.run_head(network, frozen.states, batch)
            outcomes = [losses.judge_mentions(head, batch), losses.judge_actions(head, batch)]
        elif isinstance(network, ActionScorer):
            lesson = self.lesson(frozen.head, batch)
            outcomes = [losses.judge_action_scorer(network, frozen.table, lesson, batch)]
        elif isinstance(network, ValueScorer) and "value_rows" in batch:
            outcomes = [losses.judge_values(network, frozen.table, frozen.head, batch)]
        return losses.per_command(outcomes, batch)


class _PartValueScorer(ValueScorer):
    def __init__(self, variant: Variant, width: int, dropout: float):
        super().__init__(word_embeddings(width), width, FOR_TRAINING["value_scorer"], dropout)
        self._variant = variant

    def scores(self, *inputs: Tensor) -> Tensor:
        return _blank(super().scores(*inputs), self._variant.scores)

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        *before, features, span, hidden, sentence = inputs
        places = tuple(map(OPTION_FEATURES.index, self._variant.features))
        return super().forward(*before, _blank(features, places), span, hidden, sentence)


def _blank(columns: Tensor, places: tuple[int, ...]) -> Tensor:
    return columns.index_fill(-1, torch.tensor(places, dtype=torch.long), 0)


VARIANTS = (
    *(Variant(network, part) for network in (HEAD, ACTIONS, VALUES) for part in (WHOLE, RESEEDED, NO_NORM)),
    Variant(ACTIONS, "teacher", lesson=_no_lesson),
    Variant(ACTIONS, "teacher, labels in its place", lesson=_labels_lesson),
    Variant(VALUES, "word scorer", (WORD,)),
    Variant(VALUES, "character scorer", (CHARACTER,)),
    Variant(VALUES, "lexical scorer", (LEXICAL,), _SPELLING),
    Variant(VALUES, "all three scorers", (WORD, CHARACTER, LEXICAL), _SPELLING),
    Variant(VALUES, NO_READERS, features=_TYPED),
)
