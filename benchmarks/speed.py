"""FLIN beside the paper's pipeline, on one thread each, over real pages and their commands.

    python benchmarks/speed.py PUBLIC_DATA

The baseline is only the paper's mention extractor: BERT-base once for each parameter of the page, batched.
"""

import argparse
import gzip
import json
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import torch
from bs4 import BeautifulSoup
from transformers import AutoModel, AutoTokenizer

import flin

CASES = Path(__file__).parents[1] / "data/cases/pages-report.jsonl"
BASELINE = "google-bert/bert-base-uncased"


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path)
    data = cli.parse_args().data
    torch.set_num_threads(1)
    tokenizer, bert = AutoTokenizer.from_pretrained(BASELINE), AutoModel.from_pretrained(BASELINE).eval()

    @torch.no_grad()
    def paper(command: str, page: flin.Page) -> None:
        names = [parameter.name for action in page.actions for parameter in action.parameters] or [""]
        bert(**tokenizer(names, [command] * len(names), padding=True, return_tensors="pt"))

    commands = defaultdict(list)
    for case in map(json.loads, CASES.read_bytes().splitlines()):
        commands[case["page"]].append(case["command"])
    parser, times = flin.Parser(), defaultdict(list)
    for name, (first, *rest) in commands.items():
        html = gzip.decompress((data / f"pages/{name}.html.gz").read_bytes())
        times["Beautiful Soup, html.parser"].append(milliseconds(partial(BeautifulSoup, html, "html.parser")))
        times["FLIN, new page"].append(milliseconds(partial(parser.parse, first, html)))
        page = flin.extract(html)
        parser.parse(first, page)
        times["FLIN, known page"] += [milliseconds(partial(parser.parse, command, page)) for command in rest]
        times["The paper's pipeline"] += [milliseconds(partial(paper, command, page)) for command in rest[:2]]
    print(f"{'Milliseconds':30}{'median':>9}{'90th':>9}")
    for name, own in times.items():
        print(f"{name:30}{median(own):9.1f}{quantiles(own, n=10)[-1]:9.1f}")


if __name__ == "__main__":
    main()
