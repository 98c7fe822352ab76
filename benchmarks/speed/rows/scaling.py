"""The time and memory of ten times the page, the controls, the options and the batch, from HTML to result."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.extraction import GROWING_PAGES
from benchmarks.speed.figures import Figure
from benchmarks.speed.made_up import made_up_requests
from benchmarks.speed.memory import Cost, cost_of, growth
from benchmarks.speed.timing import in_new_process
from benchmarks.speed.workload import Workload, started_parser
from flin.batch import answer_lines
from flin.inputs.lines import Line

_STORY = (
    "<article><h2>Story {0}</h2>"
    + "<p>Some words of <em>prose</em>, as <b>most</b> of a page is. It runs on for a line or two.</p>" * 8
    + "<a href=/{0}>Read story {0}</a></article>"
)
_PAGES: dict[str, tuple[Callable[[int], str], str]] = {
    "articles in the page": (lambda count: "".join(map(_STORY.format, range(count))), "read story 42"),
    "fields": (GROWING_PAGES["fields"], "set field 42 to blue"),
    "product cards": (GROWING_PAGES["cards"], "add two of item 42 to my cart"),
    "options": (GROWING_PAGES["options"], "choose option 42"),
}


def measure(workload: Workload) -> Iterator[Figure]:
    count = workload.size(200, long=500)
    for name, (build, command) in _PAGES.items():
        small, large = ([json.dumps({"command": command, "html": build(n)})] for n in (count, 10 * count))
        yield from _compare(workload, f"{10 * count:,} {name}, beside {count}", small, large)
    count = workload.size(20, long=100)
    lines = list(made_up_requests(workload, 10 * count))
    yield from _compare(workload, f"{len(lines):,} lines of a batch, beside {count}", lines[:count], lines)


def _compare(workload: Workload, work: str, small: list[str], large: list[str]) -> Iterator[Figure]:
    turns = range(workload.size(1, long=3))
    yield from growth(work, *([in_new_process(_cost, one) for _ in turns] for one in (small, large)))


def _cost(requests: list[str]) -> Cost:
    def answer() -> None:
        lines = (Line(number, text) for number, text in enumerate(requests, 1))
        (last,) = deque(answer_lines(lines, parser, Path()), maxlen=1)
        if last["status"] == "error":
            raise RuntimeError(last["reason"])

    parser = started_parser()
    return cost_of(answer)
