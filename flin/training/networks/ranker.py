"""Component 4: weighs the other components' evidence.

The paper fixes its mix of action score and mean confidence by hand. Here it is learned, on sites that the
other networks never saw: one ranker orders the actions, and one gives the odds that a whole answer is right.
"""

from torch import Tensor, nn

from flin.training.networks.layers import perceptron


class Ranker(nn.Module):
    """Corrects a prior, which is the first column of the evidence."""

    OUTPUTS = ("logits",)

    def __init__(self, evidence: Tensor):
        """`evidence` is a sample, for its width and scale."""
        super().__init__()
        self.mean = nn.Buffer(evidence.mean(dim=0))
        self.spread = nn.Buffer(evidence.std(dim=0, correction=0) + 0.05)
        self.linear = nn.Linear(evidence.shape[1], 1)
        self.correction = perceptron(evidence.shape[1], 24, 1)

    def forward(self, evidence: Tensor) -> Tensor:
        scaled = (evidence - self.mean) / self.spread
        logits: Tensor = evidence[..., 0] / 2 + (self.linear(scaled) + self.correction(scaled))[..., 0]
        return logits
