"""How well the reader does on the examples that were kept aside."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor

from flin.command.intent import CLAIMS
from flin.model.vocabulary import Vocabulary
from flin.training.reader.batches import batches_of, inputs_of
from flin.training.reader.contrasts import Pair
from flin.training.reader.corpus import ReaderCorpus
from flin.training.reader.lines import Line
from flin.training.reader.network import ReaderNetwork

_BATCH = 64


@torch.no_grad()
def figures_of(
    network: ReaderNetwork, corpus: ReaderCorpus, vocabulary: Vocabulary, table: Tensor
) -> dict[str, float]:
    def shares(examples: Sequence[Line | Pair]) -> list[float]:
        """Of those whose label, or agreement, is right; and of those whose every tag is."""
        verdicts = []
        for batch in batches_of(examples, _BATCH, vocabulary):
            labels, tags, agreement = (output.cpu() for output in network(*inputs_of(batch, table)))
            is_right = _is_allowed(labels, batch["labels"]) & (batch["agrees"] != (agreement < 0).float())
            verdicts.append(torch.stack([is_right, _is_allowed(tags, batch["tags"]).all(dim=1)], dim=1))
        return [round(share, 3) for share in torch.cat(verdicts).float().mean(dim=0).tolist()]

    claims = [replace(line, is_claim=True) for line in corpus.lines_aside if line.labels[0] in CLAIMS]
    others = [line for line in corpus.lines_aside if line.labels[0] not in CLAIMS]
    return {
        **dict(zip(("labels", "tags"), shares(others), strict=True)),
        **dict(zip(("claim_labels", "claim_tags"), shares(claims), strict=True)),
        "page_commands": shares(corpus.plain_aside)[0],
        "contrasts": shares(corpus.pairs_aside)[0],
        "page_answers": shares(corpus.answers_aside)[0],
    }


def _is_allowed(logs: Tensor, allowed: Tensor) -> Tensor:
    return allowed.gather(-1, logs.argmax(dim=-1, keepdim=True))[..., 0]
