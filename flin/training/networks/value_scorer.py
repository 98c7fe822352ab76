"""Component 3: the word, character and lexical scorers, weighed with BERT's view and the typed readers'."""

import torch
from torch import Tensor, nn

from flin.model.features import Columns
from flin.model.signatures import SIGNATURES
from flin.training.networks.action_scorer import WORD_WIDTH
from flin.training.networks.layers import perceptron, unit
from flin.training.networks.match_scorers import MatchScorers, Sizes
from flin.training.networks.mention_head import HIDDEN

_SIZES = Sizes(word=WORD_WIDTH, word_hidden=40, letter=16, letter_hidden=32, spelling_hidden=24)
_MIX = 48


class ValueScorer(MatchScorers):
    OUTPUTS = SIGNATURES["value_scorer"].outputs

    def __init__(self, words: nn.Module, width: int, features: Columns, dropout: float):
        super().__init__(words, _SIZES)
        self.dropout = nn.Dropout(dropout)
        self.ask = nn.Linear(width + HIDDEN, 2 * _MIX)
        self.offer = nn.Linear(width, _MIX)
        self.evidence = nn.Linear(2 * (len(features["features"]) + 6), _MIX)
        self.mix = nn.Linear(_MIX, _MIX)
        self.judge = perceptron(_MIX, _MIX, 1)
        self.none = nn.Linear(HIDDEN, 1)

    def forward(
        self,
        embedded: Tensor,  # [text, piece, width]: the mentions, then the values
        mask: Tensor,  # [text, piece]
        letters: Tensor,  # [word, letter]
        spelling: Tensor,  # [text, place]: rows of `letters`
        vectors: Tensor,  # [text, width], from the text encoder
        options: Tensor,  # [mention, option]: texts
        features: Tensor,  # [mention, option, feature]
        span: Tensor,  # [mention, width]: the mention in its context
        hidden: Tensor,  # [mention, hidden]: the mention head's state over it
        sentence: Tensor,  # [mention, width]
    ) -> tuple[Tensor, Tensor]:
        """Log probabilities of "none of them" and of each option; and the paper's three scores."""
        count = options.shape[0]
        scores = self.scores(embedded, mask, letters, spelling, options, features)
        offered = vectors[options]
        views = torch.stack([vectors[:count], unit(span), sentence], dim=-1)
        likeness = (offered @ views).float()
        evidence = torch.cat([scores, likeness, features], dim=-1)
        is_option = options != 0
        best = (evidence - 2 * (~is_option)[..., None]).amax(dim=1, keepdim=True)
        asked = self.ask(self.dropout(torch.cat([span, hidden], dim=-1)))[:, None]
        mixed = 3 * self.evidence(torch.cat([evidence, evidence - best], dim=-1)) + asked[..., :_MIX] / 2
        mixed = mixed + self.mix(asked[..., _MIX:] * self.offer(self.dropout(10 * offered)))
        logits = 3 * self.judge(mixed)[..., 0].float() + 2 * scores.mean(dim=-1) + 3 * likeness.sum(dim=-1)
        logits = torch.cat([self.none(hidden).float() + 3, logits - 1e4 * (~is_option)], dim=-1)
        return logits.log_softmax(dim=-1), scores
