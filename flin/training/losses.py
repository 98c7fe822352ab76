"""Runs the networks on a batch and measures how wrong they are."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from flin.model.vocabulary import PAD
from flin.training.batches import IGNORED, Batch
from flin.training.networks.ensemble import Networks
from flin.training.networks.mention_head import SIMILARITY_SCALE

_MARGIN = 0.5  # the paper's
_HEAD_INPUTS = ("pool", "shapes", "texts", "traits", "overlap", "command_of", "action_of", "action_rows")


@dataclass(frozen=True)
class Outcome:
    losses: dict[str, Tensor]
    hits: dict[str, Tensor]  # for each thing judged, whether it was right


def mixed_precision(device: torch.device) -> torch.autocast:
    """bfloat16 triples the speed where the hardware has it, and ruins it elsewhere."""
    on_gpu = device.type == "cuda"
    supported = torch.cuda.is_bf16_supported() if on_gpu else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=supported)


def run_batch(networks: Networks, table: Tensor, batch: Batch) -> Outcome:
    mask = batch["pieces"] != PAD
    states = networks.command_encoder(table[batch["pieces"]], mask) * mask[..., None]
    outputs = networks.mention_head(states, *(batch[name] for name in _HEAD_INPUTS))
    head = dict(zip(networks.mention_head.OUTPUTS, outputs, strict=True))
    outcomes = [_judge_mentions(head, batch), _judge_actions(networks, table, head, batch)]
    if "value_rows" in batch:
        outcomes.append(_judge_values(networks, table, head, batch))
    size = len(batch["flaw"])
    losses = {name: loss / size for outcome in outcomes for name, loss in outcome.losses.items()}
    return Outcome(losses, {name: hit for outcome in outcomes for name, hit in outcome.hits.items()})


def _judge_mentions(head: dict[str, Tensor], batch: Batch) -> Outcome:
    weights, is_boolean = batch["tag_weights"], batch["off"] != IGNORED
    tags = -(head["tags"].gather(2, batch["tags"][..., None])[..., 0] * weights).sum()
    off = functional.binary_cross_entropy_with_logits(
        head["off"][is_boolean], batch["off"][is_boolean].float(), reduction="sum"
    )
    slips = ((head["tags"].argmax(dim=-1) != batch["tags"]) & (weights == 1)).sum(dim=1)
    judged = (weights == 1).any(dim=1).long()
    by_command = [
        torch.zeros_like(batch["flaw"]).index_add(0, batch["command_of"], x) for x in (slips, judged)
    ]
    losses = {
        "mentions": 0.4 * (tags + off),
        "submit": 0.7 * functional.nll_loss(head["submit"], batch["submit"], reduction="sum"),
        "flaws": 0.7 * functional.nll_loss(head["flaws"], batch["flaw"], reduction="sum"),
    }
    return Outcome(losses, {"mentions": (by_command[0] == 0)[by_command[1] > 0]})


def _judge_actions(networks: Networks, table: Tensor, head: dict[str, Tensor], batch: Batch) -> Outcome:
    commands = torch.arange(len(batch["flaw"]), device=table.device)
    own = batch["command_of"][batch["action_rows"]] == commands[:, None]  # [command, action]
    right, sound = own & batch["right"], batch["flaw"] == 0
    doable = right.any(dim=1)

    logits = torch.cat([head["nothing"][:, None], head["actions"].where(own, -1e4)], dim=1)
    accepted = torch.cat([~doable[:, None], right], dim=1)
    similarity = SIMILARITY_SCALE * head["sentence"] @ batch["texts"][batch["action_rows"], 0].T

    pieces, inner = batch["scorer_pieces"], batch["pieces"][:, 1:]
    scorer = networks.action_scorer
    _, actions = scorer(table[pieces], pieces != PAD, batch["scorer_owners"], batch["scorer_names"])
    without_end = functional.pad(inner[:, 1:] != PAD, (0, 1))
    scores = (scorer(table[inner], without_end, commands, commands)[0] @ actions.T).float() / 2 + 0.5
    # Distillation: the BiLSTM learns how BERT ranks every action in the batch, not only which one is right.
    taught = functional.kl_div(
        (2 * SIMILARITY_SCALE * scores).log_softmax(dim=1),
        similarity.detach().float().softmax(dim=1),
        reduction="sum",
    )
    losses = {
        "actions": choice_loss(logits, accepted)[sound].sum(),
        "similarity": 0.3 * choice_loss(similarity.float().where(own, -1e4), right)[doable].sum(),
        "action_scorer": _margin_loss(scores, right, own & ~right)[doable].sum() + 0.3 * taught,
    }
    return Outcome(losses, {"actions": accepted.gather(1, logits.argmax(dim=1, keepdim=True))[sound, 0]})


def _judge_values(networks: Networks, table: Tensor, head: dict[str, Tensor], batch: Batch) -> Outcome:
    rows, spans, pieces = batch["value_rows"], batch["value_spans"][..., None], batch["value_pieces"]
    commands = batch["command_of"][rows]
    choice, scores = networks.value_scorer(
        table[pieces],
        pieces != PAD,
        *(batch[f"value_{name}"] for name in ("letters", "spelling", "vectors", "options", "features")),
        (head["words"][commands] * spans).sum(dim=1),
        (head["hidden"][rows] * spans).sum(dim=1),
        head["sentence"][commands],
    )
    # The right value, where there is one, comes first.
    offered, is_option = batch["value_right"] == 1, batch["value_options"] != 0
    right = torch.zeros_like(is_option)
    right[:, 0] = True
    margins = sum(
        _margin_loss(score, right, is_option & ~right)[offered].sum() for score in scores.unbind(dim=-1)
    )
    loss = functional.nll_loss(choice, batch["value_right"], reduction="sum") + 0.5 * margins
    return Outcome({"values": loss}, {"values": choice.argmax(dim=1) == batch["value_right"]})


def choice_loss(logits: Tensor, accepted: Tensor) -> Tensor:
    """The negative log of the probability given to all the accepted choices together."""
    return logits.logsumexp(dim=1) - logits.where(accepted, -1e4).logsumexp(dim=1)


def _margin_loss(scores: Tensor, right: Tensor, wrong: Tensor) -> Tensor:
    """The paper's ranking loss, averaged over the wrong choices."""
    best = scores.where(right, 0).amax(dim=1, keepdim=True)
    return ((scores - best + _MARGIN).relu() * wrong).sum(dim=1) / wrong.sum(dim=1).clamp(min=1)
