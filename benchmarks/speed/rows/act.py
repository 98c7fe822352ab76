"""`act` on the forms of real pages, beside the same steps written in Playwright."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from playwright.sync_api import Error, Page, sync_playwright

from benchmarks.speed.figures import Figure, overhead
from benchmarks.speed.timing import Pair, halves, median_excess, medians, milliseconds
from benchmarks.speed.workload import NOW, Workload, started_parser
from flin import Step
from flin.browser import act
from flin.browser.launching import find_browser
from flin.page.dom.markup import read_markup

_URL = "http://page.invalid/"  # answered from memory, never fetched
# The pages link to live sites, so they may load nothing and submit nowhere.
_HEADERS = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
}
_STAY = "addEventListener('submit', (event) => event.preventDefault())"
_PATIENCE_SECONDS = 1


def measure(workload: Workload) -> Iterator[Figure]:
    parser, pairs = started_parser(), list[Pair]()
    with _sealed_tab() as tab:
        _load(tab, "<label>Name <input></label><button>Save</button>")
        act(tab, "my name is Ada", parser=parser)
        chooser = started_parser()  # of its own, so that the timed parser meets each page in the browser
        for data, commands in workload.pages():
            html = read_markup(data)
            for command in commands:
                planned = chooser.parse(command, html, NOW)
                if planned.status != "ok" or len(planned.steps) < 2:
                    continue
                _load(tab, html)
                start = time.perf_counter()
                result = act(
                    tab, command, confirm=lambda _: True, parser=parser, now=NOW, timeout=_PATIENCE_SECONDS
                )
                own = 1000 * (time.perf_counter() - start)
                if result.outcome == "done":
                    _load(tab, html)
                    with suppress(Error):  # a control that `act` had to uncover first
                        baseline = milliseconds(partial(_replay, tab, result.steps))
                        pairs.append(Pair(own, baseline, len(html)))
    works = f"`act` on {len(pairs)} forms, beside Playwright", "… the smaller pages", "… the larger pages"
    for work, part in zip(works, (pairs, *halves(pairs)), strict=True):
        yield overhead(work, *medians(part), median_excess(part), most=150)


@contextmanager
def _sealed_tab() -> Iterator[Page]:
    with sync_playwright() as playwright:
        no_names = "--host-resolver-rules=MAP * ~NOTFOUND"
        tab = playwright.chromium.launch(executable_path=find_browser(), args=[no_names]).new_page()
        tab.context.route("**/*", lambda route: route.abort("aborted"))
        tab.add_init_script(_STAY)
        tab.set_default_timeout(1000 * _PATIENCE_SECONDS)
        yield tab


def _load(tab: Page, html: str) -> None:
    tab.route(_URL, lambda route: route.fulfill(body=html, headers=_HEADERS), times=1)
    tab.goto(_URL, timeout=30_000)
    tab.screenshot(timeout=30_000)  # so that neither side waits for the first paint


def _replay(tab: Page, steps: Sequence[Step]) -> None:
    for step in steps:
        gesture = getattr(tab.locator(step.selector), "select_option" if step.op == "select" else step.op)
        gesture(*(() if step.value is None else [step.value]))
