"""Component 4: weighs the other components' evidence.

The paper fixes its mix of action score and mean confidence by hand. Here it is learned, on sites that the
other networks never saw: one ranker orders the actions, and one gives the odds that a whole answer is right.
"""

import torch
from torch import Tensor, nn

from flin.model.features import Names
from flin.parsing.ranking.action_evidence import is_merit
from flin.training.networks.layers import perceptron


class Ranker(nn.Module):
    OUTPUTS = ("logits",)

    def __init__(self, evidence: Tensor):
        """`evidence` is a sample, for its width and scale."""
        super().__init__()
        self.mean = nn.Buffer(evidence.mean(dim=0))
        self.spread = nn.Buffer(evidence.std(dim=0, correction=0) + 0.05)

    def scale(self, evidence: Tensor) -> Tensor:
        return (evidence - self.mean) / self.spread


class ActionRanker(Ranker):
    """Linear, with no negative weight on a score: an action that is better in every way ranks higher."""

    def __init__(self, evidence: Tensor, names: Names):
        super().__init__(evidence)
        self.is_merit = nn.Buffer(torch.tensor([is_merit(name) for name in names]))
        self.weights = nn.Parameter(torch.full_like(self.mean, 0.1))

    def forward(self, evidence: Tensor) -> Tensor:
        weights = torch.where(self.is_merit, self.weights.abs(), self.weights)
        return self.scale(evidence) @ (3 * weights)


class AnswerRanker(Ranker):
    """Corrects the log odds that the other networks give, which are the first column of the evidence."""

    def __init__(self, evidence: Tensor):
        super().__init__(evidence)
        self.linear = nn.Linear(evidence.shape[1], 1)
        self.correction = perceptron(evidence.shape[1], 16, 1)

    def forward(self, evidence: Tensor) -> Tensor:
        scaled = self.scale(evidence)
        logits: Tensor = evidence[:, 0] / 2 + (self.linear(scaled) + self.correction(scaled))[:, 0]
        return logits
