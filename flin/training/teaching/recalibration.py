"""Fits the answer ranker to a taught model, starting from the base's ranker and staying close to it."""

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from flin.training.calibration import Judged, fit_ranker
from flin.training.export.reading import load_exported
from flin.training.networks.ranker import AnswerRanker, Ranker

# The base's ranker was fitted on thousands of commands, most for real pages, so its word outweighs ours.
_TRUST = 0.9
_STIFFNESS = 0.1
_RATE = 0.003


def recalibrate(exported: bytes, site: list[Judged], elsewhere: list[Judged]) -> Ranker:
    """`site` must hold commands that the networks had not trained on when they were judged."""
    evidence = torch.from_numpy(np.vstack([one.evidence for one in site + elsewhere]))
    right = torch.tensor([right for one in site + elsewhere for right in one.right], dtype=torch.float32)
    ranker = AnswerRanker(evidence)
    load_exported(ranker, exported)
    start = [parameter.detach().clone() for parameter in ranker.parameters()]
    trust = _TRUST * (torch.arange(len(right)) >= sum(len(one.right) for one in site))
    wanted = torch.lerp(right, ranker(evidence).detach().sigmoid(), trust)

    def loss(ranker: Ranker) -> torch.Tensor:
        moved = [(now - then).square().sum() for now, then in zip(ranker.parameters(), start, strict=True)]
        return (
            binary_cross_entropy_with_logits(ranker(evidence), wanted) + _STIFFNESS * torch.stack(moved).sum()
        )

    return fit_ranker(ranker, loss, _RATE, weight_decay=0)
