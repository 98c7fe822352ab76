"""Component 2: BERT answers `[CLS] parameter [SEP] command` with the parameter's mention, or with `[CLS]`."""

import random
from collections.abc import Iterator, Sequence

import torch
from tokenizers import Encoding
from torch import Tensor, nn
from transformers import AutoConfig, AutoTokenizer

from flin.errors import ModelError
from flin.model.vocabulary import pad
from flin.training.networks.encoder import PairEncoder
from flin.training.paper.component import Component, in_batches
from flin.training.paper.labels import MentionQuestion, Span
from flin.training.paper.settings import BATCH_SIZE, DROPOUT

_CLS = 0  # its place
_COMMAND = 1  # its number in the pair


class Mentions(Component[MentionQuestion]):
    NAME, EPOCHS, CHECK_EVERY, CHECKED = "mentions", 3, 50, 500
    PRETRAINED = True

    def __init__(self, encoder: str):
        super().__init__()
        try:
            config = AutoConfig.from_pretrained(encoder)
            if config.model_type != "bert":
                raise ModelError(f"The encoder must be a BERT; {encoder} is of type {config.model_type}.")
            self._tokenizer = AutoTokenizer.from_pretrained(encoder).backend_tokenizer
            self.bert = PairEncoder(encoder, DROPOUT)
        except (OSError, ValueError) as error:
            raise ModelError(f"Can't load the encoder {encoder}: {str(error).splitlines()[0]}") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(config.max_position_embeddings)
        self.ends = nn.Linear(config.hidden_size, 2, bias=False)  # the start vector and the end vector

    def find(self, questions: Sequence[MentionQuestion]) -> dict[MentionQuestion, Span | None]:
        return {
            question: _span(encoding, *_best_places(encoding, odds))
            for question, encoding, odds in self._read(list(dict.fromkeys(questions)))
        }

    def loss(self, items: Sequence[MentionQuestion], rng: random.Random) -> Tensor:
        losses = [_loss(odds, _places(encoding, one.span)) for one, encoding, odds in self._read(items)]
        return torch.stack(losses).mean()

    def validate(self, items: Sequence[MentionQuestion]) -> tuple[list[float], list[bool]]:
        losses, hits = [], []
        for question, encoding, odds in self._read(items):
            places = _places(encoding, question.span)
            losses.append(_loss(odds, places).item())
            hits.append(_best_places(encoding, odds) == places)
        return losses, hits

    def _read(
        self, questions: Sequence[MentionQuestion]
    ) -> Iterator[tuple[MentionQuestion, Encoding, Tensor]]:
        """The log probability of each piece as the start and as the end, shortest question first."""
        pairs = [(one, self._tokenizer.encode(one.parameter, one.command)) for one in questions]
        # A batch goes through in two halves by length, which gives the same gradient with less padding.
        for half in in_batches(sorted(pairs, key=lambda pair: len(pair[1])), BATCH_SIZE // 2):
            pieces, segments, mask = (
                torch.from_numpy(pad([getattr(encoding, name) for _, encoding in half]))
                for name in ("ids", "type_ids", "attention_mask")
            )
            states = self.bert(pieces, segments, mask.bool())
            with torch.autocast("cpu", enabled=False):
                logits = self.ends(states.float())
            for (question, encoding), row in zip(half, logits, strict=True):
                yield question, encoding, row[: len(encoding)].log_softmax(dim=0)


def _loss(odds: Tensor, places: tuple[int, int]) -> Tensor:
    return -odds[places[0], 0] - odds[places[1], 1]


def _places(encoding: Encoding, span: Span | None) -> tuple[int, int]:
    inside = [
        place
        for place, (text, (start, end)) in enumerate(
            zip(encoding.sequence_ids, encoding.offsets, strict=True)
        )
        if span and text == _COMMAND and start < span[1] and span[0] < end
    ]
    return (inside[0], inside[-1]) if inside else (_CLS, _CLS)


def _best_places(encoding: Encoding, odds: Tensor) -> tuple[int, int]:
    """The likeliest start and end, in order and within the command, unless `[CLS]` is likelier."""
    in_command = torch.tensor([text == _COMMAND for text in encoding.sequence_ids])
    allowed = (in_command[:, None] & in_command).triu()
    allowed[_CLS, _CLS] = True
    return divmod(int((odds[:, 0, None] + odds[:, 1]).where(allowed, -torch.inf).argmax()), len(odds))


def _span(encoding: Encoding, first: int, last: int) -> Span | None:
    return None if first == _CLS else (encoding.offsets[first][0], encoding.offsets[last][1])
