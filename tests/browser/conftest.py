import os
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import Page, sync_playwright

from flin.browser.bridge import finish
from flin.browser.launching import browser_page
from flin.browser.runner import CommandRunner
from flin.results import Result

HERE = Path(__file__).parent
LIBRARIES = {
    "react": ["react/umd/react.production.min.js", "react-dom/umd/react-dom.production.min.js"],
    "jquery-ui": [
        "jquery/dist/jquery.min.js",
        "jquery-ui-dist/jquery-ui.min.js",
        "jquery-ui-dist/jquery-ui.min.css",
    ],
    "select2": [
        "jquery/dist/jquery.min.js",
        "select2/dist/js/select2.min.js",
        "select2/dist/css/select2.min.css",
    ],
    "flatpickr": ["flatpickr/dist/flatpickr.min.js", "flatpickr/dist/flatpickr.min.css"],
    "bootstrap": ["bootstrap/dist/js/bootstrap.bundle.min.js", "bootstrap/dist/css/bootstrap.min.css"],
}
# Notes each submission in `sent` and stays on the page, unless the form names an address.
RECORDER = """<script>sent = []; addEventListener("submit", (event) => {
    if (!event.target.hasAttribute("action")) event.preventDefault();
    sent.push(Object.fromEntries(new FormData(event.target)));
})</script>"""


class QuietHandler(SimpleHTTPRequestHandler):
    """Answers after `?delay=SECONDS`, and takes a POST for a GET."""

    def do_GET(self):
        time.sleep(float(parse_qs(urlsplit(self.path).query).get("delay", [0])[0]))
        with suppress(ConnectionError):  # the browser has left
            super().do_GET()

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.do_GET()

    def log_message(self, *_: object) -> None:
        pass


def library_tags(name: str) -> str:
    if not all((HERE / "node_modules" / file).exists() for file in LIBRARIES[name]):
        flags = "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"
        subprocess.run(["npm", "install", *flags], cwd=HERE, check=True)
    script, style = '<script src="/lib/{}"></script>', '<link rel="stylesheet" href="/lib/{}">'
    return "".join((script if file.endswith(".js") else style).format(file) for file in LIBRARIES[name])


@pytest.fixture(scope="session")
def serve(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Callable[..., str]]:
    """Puts a page on a local server, with a widget library if one is named, and returns its address."""
    folder, numbers = tmp_path_factory.mktemp("site"), count()
    (folder / "lib").symlink_to(HERE / "node_modules")

    def add(body: str, library: str | None = None) -> str:
        name, head = f"{next(numbers)}.html", library_tags(library) if library else ""
        html = f'<!doctype html><meta charset="utf-8">{head}{RECORDER}<body>{body}'
        (folder / name).write_text(html, encoding="utf-8")
        return f"http://127.0.0.1:{server.server_port}/{name}"

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield add
        server.shutdown()


@pytest.fixture(scope="module")
def tab() -> Iterator[Page]:
    """For a module only: a thread can hold one Playwright at a time."""
    if firefox := os.environ.get("FLIN_TEST_FIREFOX"):
        with sync_playwright() as playwright:
            yield (
                playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
                .new_context()
                .new_page()
            )
    else:
        with browser_page() as page:
            yield page


@pytest.fixture
def show(tab: Page, serve: Callable[..., str]) -> Callable[..., Page]:
    def open_page(body: str, library: str | None = None) -> Page:
        tab.goto(serve(body, library))
        return tab

    return open_page


@pytest.fixture
def carry(tab):
    """Carries out steps that no parser made."""

    def carry_out(*steps, confirm=None, **options):
        async def run():
            async with CommandRunner(tab, **options) as runner:
                return await runner.carry_out(Result("ok", 1.0, steps=steps), confirm)

        return finish(run())

    return carry_out
