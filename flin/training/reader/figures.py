"""How well the reader does on the examples that were kept aside."""

from collections.abc import Iterator, Sequence
from statistics import fmean

import torch

from flin.model.vocabulary import Vocabulary
from flin.training.reader.batches import batched, inputs_of, item_of
from flin.training.reader.contrasts import Pair
from flin.training.reader.corpus import ReaderCorpus
from flin.training.reader.lines import Line
from flin.training.reader.network import ReaderNetwork

_BATCH = 32


def figures_of(network: ReaderNetwork, corpus: ReaderCorpus, vocabulary: Vocabulary) -> dict[str, float]:
    @torch.no_grad()
    def verdicts(examples: Sequence[Line | Pair]) -> Iterator[tuple[bool, bool]]:
        """Whether the label, or the agreement, is right; and whether every tag is."""
        for batch in batched((item_of(example, vocabulary) for example in examples), _BATCH):
            for item, labels, tags, agreement in zip(
                batch, *network(*inputs_of(batch, vocabulary)), strict=True
            ):
                is_right = item.labels[labels.argmax()] and item.agrees in (None, bool(agreement > 0))
                yield is_right, all(own[best] for own, best in zip(item.tags, tags.argmax(-1), strict=True))

    labels, tags = zip(*verdicts(corpus.lines_aside), strict=True)
    shares = {"labels": labels, "tags": tags}
    for name, examples in (
        ("page_commands", corpus.plain_aside),
        ("contrasts", corpus.pairs_aside),
        ("page_buttons", corpus.page_pairs_aside),
    ):
        shares[name] = tuple(is_right for is_right, _ in verdicts(examples))
    return {name: round(fmean(share), 3) for name, share in shares.items()}
