"""How far a student's answers have moved from its base's. As a loss, this holds them in place."""

import torch
from torch import Tensor
from torch.nn import functional

from flin.training.data.batches import Batch
from flin.training.networks.ensemble import Networks
from flin.training.teaching.network_outputs import Named, losses_and_outputs, own_actions

_SCORE_WEIGHT = 0.02  # the rankers read the scores themselves, and not only which is highest
_VECTOR_WEIGHT = 2
_VALUE_WEIGHT = 2
# The base is sure of the commands that it trained on. Softening its answers shows how sure.
_TEMPERATURE = 2


def drift(student: Networks, base: Networks, table: Tensor, batch: Batch) -> Tensor:
    """Unlike the commands' labels, this asks for no change at all, so it favours no kind of page."""
    with torch.no_grad():
        _, before = losses_and_outputs(base, table, batch)
    _, after = losses_and_outputs(student, table, batch)
    is_word = (batch["pool"].sum(dim=2) > 0)[batch["command_of"]]
    claimed = 1 - before["tags"][..., 0].exp()
    loss = (_divergence(after["tags"], before["tags"]) * is_word).sum()
    loss += (_divergence(_odds(after["off"]), _odds(before["off"])) * claimed * is_word).sum() / 4
    loss += _divergence(after["submit"], before["submit"]).sum() / 4
    loss += _divergence(after["flaws"], before["flaws"]).sum()
    if "choice" in after:
        loss += _VALUE_WEIGHT * _divergence(after["choice"], before["choice"]).sum()
    loss += _divergence(_choice(after, batch), _choice(before, batch)).sum()
    loss += _SCORE_WEIGHT * sum(
        (after[name] - before[name]).square().sum() for name in ("actions", "nothing")
    )
    loss += _VECTOR_WEIGHT * (after["vectors"] - before["vectors"]).square().sum()
    return loss / len(batch["flaw"])


def _choice(outputs: Named, batch: Batch) -> Tensor:
    """For each command, the log probability that nothing fits and that each of its actions does."""
    own = own_actions(batch)
    return torch.cat([outputs["nothing"][:, None], outputs["actions"].where(own, -1e4)], dim=1).log_softmax(1)


def _odds(logits: Tensor) -> Tensor:
    return functional.logsigmoid(torch.stack([logits, -logits], dim=-1))


def _divergence(after: Tensor, before: Tensor) -> Tensor:
    after, before = ((logits / _TEMPERATURE).log_softmax(dim=-1) for logits in (after, before))
    return _TEMPERATURE**2 * functional.kl_div(after, before, reduction="none", log_target=True).sum(dim=-1)
