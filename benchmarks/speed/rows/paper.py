"""A new command on a known page, beside the paper's mention extractor: BERT-base once for each parameter."""

from collections.abc import Iterator
from functools import partial

import torch
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

import flin
from benchmarks.speed.figures import Figure, times_faster
from benchmarks.speed.timing import Pair, halves, medians, side_by_side
from benchmarks.speed.workload import NOW, Workload, started_parser
from flin.model.manifest import SHIPPED
from flin.model.vocabulary import TOKENIZER


def measure(workload: Workload) -> Iterator[Figure]:
    torch.set_num_threads(1)
    # FLIN has BERT's word pieces, and untrained weights take as long as any.
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(SHIPPED / TOKENIZER), pad_token="[PAD]")
    bert = BertModel(BertConfig()).eval()

    @torch.inference_mode()
    def paper(command: str, names: list[str]) -> None:
        bert(**tokenizer(names, [command] * len(names), padding=True, return_tensors="pt"))

    paper("warm up", ["name"])
    parser, pairs = started_parser(), list[Pair]()
    for html, (*earlier, next_to_last, last) in workload.pages(every=5):
        page = flin.extract(html)
        names = [parameter.name for action in page.actions for parameter in action.parameters] or [""]
        for command in earlier:
            parser.parse(command, page, NOW)
        for command in (next_to_last, last)[: workload.size(1, long=2)]:
            own, baseline = partial(parser.parse, command, page, NOW), partial(paper, command, names)
            pairs.append(side_by_side(own, baseline, len(pairs), size=len(names)))
    works = "Known page, beside BERT-base", "… the half with fewer fields", "… the half with more"
    for work, part in zip(works, (pairs, *halves(pairs)), strict=True):
        yield times_faster(work, *medians(part), "ms", least=20)
