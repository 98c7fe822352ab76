"""Component 4: from an interpretation's evidence, the probability that it is wholly right.

The paper fixes the mix of action score and mean confidence by hand. Here those two are among the inputs, and
the mix is learned on sites that the other networks never saw.
"""

import torch
from torch import Tensor, nn

from flin.training.networks.layers import perceptron


class Ranker(nn.Module):
    OUTPUTS = ("confidence",)

    def __init__(self, evidence: Tensor):
        """`evidence` is a sample, for its width and scale."""
        super().__init__()
        self.mean = nn.Buffer(evidence.mean(dim=0))
        self.spread = nn.Buffer(evidence.std(dim=0, correction=0) + 0.05)
        self.linear = nn.Linear(evidence.shape[1], 1)
        self.correction = perceptron(evidence.shape[1], 16, 1)

    def forward(self, evidence: Tensor) -> Tensor:
        scaled = (evidence - self.mean) / self.spread
        prior = evidence[:, 0] - evidence[:, 1]  # the log odds that the other networks give
        return torch.sigmoid(prior / 2 + (self.linear(scaled) + self.correction(scaled))[:, 0])
