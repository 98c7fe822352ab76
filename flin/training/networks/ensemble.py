"""The networks that train together."""

from torch import nn

from flin.model.features import Features
from flin.model.runtime import COMMAND_PIECES
from flin.parsing.features import FOR_TRAINING
from flin.training.networks.action_scorer import ActionScorer, word_embeddings
from flin.training.networks.encoder import Encoder
from flin.training.networks.layers import normalize_weights
from flin.training.networks.mention_head import MentionHead
from flin.training.networks.value_scorer import ValueScorer
from flin.training.recipe import Recipe

HEADS = ("action_scorer", "mention_head", "value_scorer")


class Networks(nn.Module):
    def __init__(self, command_encoder: nn.Module, width: int, features: Features, dropout: float):
        super().__init__()
        words = word_embeddings(width)
        self.width, self.features = width, features
        self.command_encoder = command_encoder
        self.action_scorer = ActionScorer(words)
        self.mention_head = MentionHead(width, features["mention_head"], dropout)
        self.value_scorer = ValueScorer(words, width, features["value_scorer"], dropout)


def new_networks(recipe: Recipe, width: int) -> Networks:
    """The pretrained encoder, under heads that have learned nothing."""
    networks = Networks(Encoder(recipe.encoder, COMMAND_PIECES), width, FOR_TRAINING, recipe.dropout)
    if recipe.weight_norm:
        normalize_weights(nn.ModuleList(getattr(networks, name) for name in HEADS))
    return networks
