"""Runs the networks on a batch and measures how wrong they are."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from flin.model.vocabulary import PAD
from flin.training.data.batches import IGNORED, Batch
from flin.training.networks.action_scorer import ActionScorer
from flin.training.networks.ensemble import Networks
from flin.training.networks.mention_head import SIMILARITY_SCALE, MentionHead
from flin.training.networks.value_scorer import ValueScorer

_MARGIN = 0.5  # the paper's
_HEAD_INPUTS = ("pool", "shapes", "texts", "traits", "overlap", "command_of", "action_of", "action_rows")


@dataclass(frozen=True)
class BatchScores:
    losses: dict[str, Tensor]
    hits: dict[str, Tensor]  # for each thing judged, whether it was right


def run_batch(networks: Networks, table: Tensor, batch: Batch) -> BatchScores:
    head = run_head(networks.mention_head, encode_commands(networks.command_encoder, table, batch), batch)
    outcomes = [
        judge_mentions(head, batch),
        judge_actions(head, batch),
        judge_action_scorer(networks.action_scorer, table, labels_lesson(batch), batch),
    ]
    if "value_rows" in batch:
        outcomes.append(judge_values(networks.value_scorer, table, head, batch))
    return per_command(outcomes, batch)


def encode_commands(encoder: nn.Module, table: Tensor, batch: Batch) -> Tensor:
    mask = batch["pieces"] != PAD
    states: Tensor = encoder(table[batch["pieces"]], mask)
    return states * mask[..., None]


def run_head(head: MentionHead, states: Tensor, batch: Batch) -> dict[str, Tensor]:
    return dict(zip(head.OUTPUTS, head(states, *(batch[name] for name in _HEAD_INPUTS)), strict=True))


def per_command(outcomes: list[BatchScores], batch: Batch) -> BatchScores:
    """Joins outcomes, whose losses are sums over the batch, into one whose losses are means."""
    size = len(batch["flaw"])
    losses = {name: loss / size for outcome in outcomes for name, loss in outcome.losses.items()}
    return BatchScores(losses, {name: hit for outcome in outcomes for name, hit in outcome.hits.items()})


def judge_mentions(head: dict[str, Tensor], batch: Batch) -> BatchScores:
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
    return BatchScores(losses, {"mentions": (by_command[0] == 0)[by_command[1] > 0]})


def judge_actions(head: dict[str, Tensor], batch: Batch) -> BatchScores:
    own, right = own_and_right(batch)
    doable, sound = right.any(dim=1), batch["flaw"] == 0
    logits = torch.cat([head["nothing"][:, None], head["actions"].where(own, -1e4)], dim=1)
    accepted = torch.cat([~doable[:, None], right], dim=1)
    losses = {
        "actions": choice_loss(logits, accepted)[sound].sum(),
        "similarity": 0.3 * choice_loss(similarity_logits(head, batch).where(own, -1e4), right)[doable].sum(),
    }
    return BatchScores(losses, {"actions": accepted.gather(1, logits.argmax(dim=1, keepdim=True))[sound, 0]})


def judge_action_scorer(scorer: ActionScorer, table: Tensor, lesson: Tensor, batch: Batch) -> BatchScores:
    """`lesson` holds the wanted probability of every action in the batch, for each command."""
    own, right = own_and_right(batch)
    commands = torch.arange(len(own), device=table.device)
    pieces, inner = batch["scorer_pieces"], batch["pieces"][:, 1:]
    _, actions = scorer(table[pieces], pieces != PAD, batch["scorer_owners"], batch["scorer_names"])
    without_end = functional.pad(inner[:, 1:] != PAD, (0, 1))
    scores = (scorer(table[inner], without_end, commands, commands)[0] @ actions.T).float() / 2 + 0.5
    taught = functional.kl_div((2 * SIMILARITY_SCALE * scores).log_softmax(dim=1), lesson, reduction="sum")
    margins = margin_loss(scores, right, own & ~right)[right.any(dim=1)].sum()
    return BatchScores({"action_scorer": margins + 0.3 * taught}, {})


def labels_lesson(batch: Batch) -> Tensor:
    """Sets a command against the other pages' actions too. This teaches more than the encoder's ranking."""
    right = own_and_right(batch)[1]
    return right / right.sum(dim=1, keepdim=True).clamp(min=1)


def own_and_right(batch: Batch) -> tuple[Tensor, Tensor]:
    """[command, action]: the actions that are on each command's page, and those that are right for it."""
    commands = torch.arange(len(batch["flaw"]), device=batch["flaw"].device)
    own = batch["command_of"][batch["action_rows"]] == commands[:, None]
    return own, own & batch["right"]


def similarity_logits(head: dict[str, Tensor], batch: Batch) -> Tensor:
    return (SIMILARITY_SCALE * head["sentence"] @ batch["texts"][batch["action_rows"], 0].T).float()


def judge_values(scorer: ValueScorer, table: Tensor, head: dict[str, Tensor], batch: Batch) -> BatchScores:
    rows, spans, pieces = batch["value_rows"], batch["value_spans"][..., None], batch["value_pieces"]
    commands = batch["command_of"][rows]
    choice, scores = scorer(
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
        margin_loss(score, right, is_option & ~right)[offered].sum() for score in scores.unbind(dim=-1)
    )
    loss = functional.nll_loss(choice, batch["value_right"], reduction="sum") + 0.5 * margins
    return BatchScores({"values": loss}, {"values": choice.argmax(dim=1) == batch["value_right"]})


def choice_loss(logits: Tensor, accepted: Tensor) -> Tensor:
    """The negative log of the probability given to all the accepted choices together."""
    return logits.logsumexp(dim=1) - logits.where(accepted, -1e4).logsumexp(dim=1)


def margin_loss(scores: Tensor, right: Tensor, wrong: Tensor) -> Tensor:
    """The paper's ranking loss, averaged over the wrong choices."""
    best = scores.where(right, 0).amax(dim=1, keepdim=True)
    return ((scores - best + _MARGIN).relu() * wrong).sum(dim=1) / wrong.sum(dim=1).clamp(min=1)
