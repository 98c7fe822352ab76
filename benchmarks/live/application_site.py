"""A running application in a browser that can reach nothing else."""

import runpy
import socket
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Error, Request

from benchmarks.live.cases import PASSWORD, Application, Case
from benchmarks.live.server import HOST, Server, serving
from benchmarks.live.steps import Step, from_shorthand
from benchmarks.live.suites import HERE, Suite

HELPERS = (HERE / "helpers.js").read_text(encoding="utf-8")
LONGEST_SETTLING = 8


class ApplicationSite:
    def __init__(self, context: BrowserContext, app: Application, server: Server):
        self.context, self.app, self.server, self.cases = context, app, server, app.cases
        self.act_options = {"secrets": {"password": PASSWORD}, "now": datetime(2027, 3, 10, 10)}
        self.pending: set[Request] = set()
        self.last_traffic = 0.0
        context.on("request", lambda request: self.note(self.pending.add, request))
        for event in ("requestfinished", "requestfailed"):
            context.on(event, lambda request: self.note(self.pending.discard, request))
        self.page = context.new_page()
        self.play(from_shorthand(app.login))
        self.page.goto(app.quiet)
        self.cookies = context.cookies()
        server.save()

    def open(self, case: Case) -> None:
        """Puts the state, cookies and storage back as they were after logging in, and goes to the start."""
        for page in self.context.pages[1:]:
            page.close()
        self.page.goto(self.app.quiet)
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.context.clear_cookies()
        self.context.add_cookies(self.cookies)
        self.page.evaluate(f"async () => {{ {HELPERS}; {self.app.forget} }}")
        self.pending.clear()
        self.server.restore()
        if case.logged_out:
            self.context.clear_cookies()
        self.page.goto(case.start)
        self.page.wait_for_selector(self.app.ready, timeout=60_000)
        self.settle()
        self.play(case.before)

    def play(self, steps: Iterable[Step]) -> None:
        for step in steps:
            step.play(self.page)
            if step.method != "fill":
                self.settle()

    def holds(self, check: str, patient: bool = True) -> bool:
        """A check that is false gets a spell of network quiet to come true."""
        for quiet in (0, 0.15, self.app.patience) if patient else (0, 0.15):
            self.settle(quiet)
            with suppress(Error):  # a missing element, or a navigation under way
                if self.page.evaluate(f"async () => {{ {HELPERS}; return Boolean({check}) }}"):
                    return True
        return False

    def ending(self) -> dict:
        return {"ended_at": self.page.url.removeprefix(self.server.address)}

    def note(self, change: Callable[[Request], None], request: Request) -> None:
        change(request)
        self.last_traffic = time.monotonic()

    def settle(self, quiet: float = 0.15) -> None:
        self.last_traffic = start = time.monotonic()
        while self.pending or time.monotonic() - self.last_traffic < quiet:
            if time.monotonic() - start > LONGEST_SETTLING:
                break
            self.page.wait_for_timeout(30)
        self.pending.clear()


@contextmanager
def application_site(browser: Browser, suite: Suite, home: Path) -> Iterator[ApplicationSite]:
    app = runpy.run_path(str(suite.source / "cases.py"))["APP"]
    with serving(suite, home) as server, socket.socket() as wall:
        # All but the application goes to a "proxy": a port that we hold and never listen on.
        # Playwright's `route` would do too, but it turns the cache off.
        wall.bind((HOST, 0))
        context = browser.new_context(
            base_url=server.address,
            proxy={
                "server": f"http://{HOST}:{wall.getsockname()[1]}",
                "bypass": f"<-loopback>,{server.address},{server.address.replace('http', 'ws')}",
            },
            locale="en-US",
            timezone_id="UTC",
            reduced_motion="reduce",
            viewport={"width": 1400, "height": 900},
            service_workers="block",
        )
        with closing(context):
            context.set_default_timeout(15_000)
            yield ApplicationSite(context, app, server)
