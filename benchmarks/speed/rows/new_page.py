"""HTML to result on a page that the parser has never seen, beside Beautiful Soup only parsing it."""

import gc
from collections.abc import Iterator
from functools import partial

from bs4 import BeautifulSoup

from benchmarks.speed.earlier import COMMIT
from benchmarks.speed.figures import Figure, times_as_much
from benchmarks.speed.timing import Pair, Work, halves, in_new_process, medians, milliseconds
from benchmarks.speed.workload import NOW, Workload, started_parser


def measure(workload: Workload) -> Iterator[Figure]:
    own, earlier = list[Pair](), list[Pair]()
    for turn in range(workload.size(1, long=7)):
        own += in_new_process(_visit_each_page_once, workload, turn)
        earlier += in_new_process(_visit_each_page_once, workload, turn, code=workload.earlier)
    smaller, larger = halves(own)
    yield times_as_much("New page, beside Beautiful Soup", *medians(own), "ms", most=1.1)
    yield times_as_much("… the smaller half", *medians(smaller), "ms", most=1.5)
    yield times_as_much("… the larger half", *medians(larger), "ms", most=None)
    yield times_as_much(f"… {COMMIT}, on all", *medians(earlier), "ms", most=None)


def _visit_each_page_once(workload: Workload, turn: int) -> list[Pair]:
    parser, pairs = started_parser(), []
    BeautifulSoup(b"<p>warm up", "html.parser")
    for html, commands in workload.pages():
        own = _time_alone(partial(parser.parse, commands[turn % len(commands)], html, NOW))
        pairs.append(Pair(own, _time_alone(partial(BeautifulSoup, html, "html.parser")), len(html)))
    return pairs


def _time_alone(work: Work) -> float:
    gc.collect()  # neither side pays for the other's garbage
    return milliseconds(work)
