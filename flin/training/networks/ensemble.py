"""The networks that train together."""

from torch import nn

from flin.parsing.mentions.head import COMMAND_PIECES
from flin.training.networks.action_scorer import ActionScorer, word_embeddings
from flin.training.networks.encoder import Encoder
from flin.training.networks.layers import normalize_weights
from flin.training.networks.mention_head import MentionHead
from flin.training.networks.value_scorer import ValueScorer
from flin.training.recipe import Recipe


class Networks(nn.Module):
    def __init__(self, recipe: Recipe, width: int):
        super().__init__()
        words = word_embeddings(width)
        self.command_encoder = Encoder(recipe.encoder, COMMAND_PIECES)
        self.action_scorer = ActionScorer(words)
        self.mention_head = MentionHead(width, recipe.dropout)
        self.value_scorer = ValueScorer(words, width, recipe.dropout)
        if recipe.weight_norm:
            normalize_weights(nn.ModuleList([self.action_scorer, self.mention_head, self.value_scorer]))
