"""Component libraries' pages, and small pages of our own, opened as files in a browser with no network."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Error

from benchmarks.live.cases import Case, read_cases
from benchmarks.live.steps import Step
from benchmarks.live.suites import Suite


class LibrarySite:
    def __init__(self, context: BrowserContext, source: Path, build: Path):
        self.source, self.build, self.cases = source, build, read_cases(source / "cases.jsonl")
        self.act_options = {"now": datetime(2027, 1, 4), "timeout": 10}
        self.page = context.new_page()

    def address(self, start: str) -> str:
        """`start` is kits/NAME#VIEW or pages/FILE#VIEW."""
        path, mark, view = start.partition("#")
        folder, name = path.split("/")
        if folder == "kits":
            return f"{(self.build / 'page.html').as_uri()}?{name}{mark}{view}"
        return f"{(self.source / path).as_uri()}{mark}{view}"

    def open(self, case: Case) -> None:
        for page in self.page.context.pages[1:]:
            page.close()
        self.page.goto("about:blank")
        self.page.goto(self.address(case.start))
        self.page.wait_for_selector("h1, form")
        self.play(case.before)

    def play(self, steps: Iterable[Step]) -> None:
        for step in steps:
            step.play(self.page)

    def holds(self, check: str, patient: bool = True) -> bool:
        """A check that is false gets two seconds to come true."""
        for pause in [0] + [200] * (10 if patient else 0):
            self.page.wait_for_timeout(pause)
            with suppress(Error):
                if self.page.evaluate(f"Boolean({check})"):
                    return True
        return False

    def ending(self) -> dict:
        with suppress(Error):
            return {"state": self.page.evaluate("window.state")}
        return {}


@contextmanager
def library_site(browser: Browser, suite: Suite, home: Path) -> Iterator[LibrarySite]:
    with closing(browser.new_context(locale="en-US", timezone_id="UTC")) as context:
        context.route(re.compile("^(?!file:)"), lambda route: route.abort())
        yield LibrarySite(context, suite.source, home / "build")
