"""`act` on the forms of real pages, beside the same steps written in Playwright."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from playwright.sync_api import Error, Page

from benchmarks.speed.earlier import COMMIT
from benchmarks.speed.figures import Figure, overhead
from benchmarks.speed.sealed import PATIENCE_SECONDS, load, sealed_tab
from benchmarks.speed.timing import Pair, halves, in_new_process, median_excess, medians, milliseconds
from benchmarks.speed.workload import NOW, Workload, started_parser
from flin import Step, extract
from flin.browser import act

Case = tuple[str, str]  # a page's HTML and a command


def measure(workload: Workload) -> Iterator[Figure]:
    cases = list(_cases(workload))
    own, earlier = (in_new_process(_time, cases, code=code) for code in (None, workload.earlier))
    works = f"`act` on {len(own)} forms, beside Playwright", "… the smaller pages", "… the larger pages"
    for work, part in zip(works, (own, *halves(own)), strict=True):
        yield overhead(work, *medians(part), median_excess(part), most=80)
    yield overhead(f"… {COMMIT}, on {len(earlier)}", *medians(earlier), median_excess(earlier), most=None)


def _cases(workload: Workload) -> Iterator[Case]:
    parser = started_parser()
    for html, commands in workload.texts(every=2):
        page = extract(html)
        results = ((command, parser.parse(command, page, NOW)) for command in commands)
        cases = ((html, command) for command, result in results if result.status == "ok" and result.steps[1:])
        yield from islice(cases, workload.size(1, long=len(commands)))


def _time(cases: list[Case]) -> list[Pair]:
    parser, pairs = started_parser(), list[Pair]()
    with sealed_tab(parser) as tab:
        for html, command in cases:
            load(tab, html)
            start = time.perf_counter()
            result = act(
                tab, command, confirm=lambda _: True, parser=parser, now=NOW, timeout=PATIENCE_SECONDS
            )
            own = 1000 * (time.perf_counter() - start)
            if result.outcome == "done":
                load(tab, html)
                with suppress(Error):  # a control that `act` had to uncover first
                    pairs.append(Pair(own, milliseconds(partial(_replay, tab, result.steps)), len(html)))
    return pairs


def _replay(tab: Page, steps: Sequence[Step]) -> None:
    for step in steps:
        gesture = getattr(tab.locator(step.selector), "select_option" if step.op == "select" else step.op)
        gesture(*(() if step.value is None else [step.value]))
