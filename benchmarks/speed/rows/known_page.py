"""A new command on a known page, real or described, beside the earlier commit."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice
from statistics import mean, quantiles
from typing import Any

import flin
from benchmarks.speed.earlier import COMMIT
from benchmarks.speed.figures import Figure, times_faster
from benchmarks.speed.timing import milliseconds, new_process
from benchmarks.speed.workload import NOW, Workload, started_parser
from flin.evaluation.webnav import read_queries, sites_in

Source = bytes | list[dict[str, Any]]  # HTML, or described actions

_parser = cache(started_parser)


def measure(workload: Workload) -> Iterator[Figure]:
    with new_process() as own, new_process(workload.earlier) as earlier:
        for kind, pages in (("real", workload.pages()), ("described", _described(workload))):
            times = {own: list[float](), earlier: list[float]()}
            for turn, (source, commands) in enumerate(pages):
                for side in (own, earlier) if turn % 2 else (earlier, own):
                    times[side] += side.submit(_time_later_half, source, commands).result()
            work = f"{len(times[own])} commands on known {kind} pages, beside {COMMIT}: the mean"
            yield times_faster(work, *map(mean, times.values()), "ms", least=1.5)
            slowest = (quantiles(one, n=20)[-1] for one in times.values())
            yield times_faster("… the 95th percentile", *slowest, "ms", least=1.5)


def _described(workload: Workload) -> Iterable[tuple[Source, list[str]]]:
    folder, commands = workload.data / "webnav/webnav_dataset", dict[flin.Page, list[str]]()
    for site in sites_in(folder):
        for query in islice(read_queries(folder, site, "test"), workload.size(36, long=300)):
            if query.page.actions:
                commands.setdefault(query.page, []).append(query.command)
    return (([action.to_dict() for action in page.actions], own) for page, own in commands.items() if own[1:])


def _time_later_half(source: Source, commands: list[str]) -> list[float]:
    page = flin.extract(source) if isinstance(source, bytes) else flin.Page.from_actions(source)
    times = [milliseconds(partial(_parser().parse, command, page, NOW)) for command in commands]
    return times[len(times) // 2 :]
