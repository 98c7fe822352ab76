"""A tab for saved pages. They link to live sites, so they may load nothing and submit nowhere."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

from flin import Parser
from flin.browser import act
from flin.browser.launching import find_browser

_URL = "http://page.invalid/"  # answered from memory, never fetched
_HEADERS = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
}
_STAY = "addEventListener('submit', (event) => event.preventDefault())"
PATIENCE_SECONDS = 1


@contextmanager
def sealed_tab(parser: Parser) -> Iterator[Page]:
    """One on which `act` has run once."""
    with sync_playwright() as playwright:
        no_names = "--host-resolver-rules=MAP * ~NOTFOUND"
        tab = playwright.chromium.launch(executable_path=find_browser(), args=[no_names]).new_page()
        tab.context.route("**/*", lambda route: route.abort("aborted"))
        tab.add_init_script(_STAY)
        tab.set_default_timeout(1000 * PATIENCE_SECONDS)
        load(tab, "<label>Name <input></label><button>Save</button>")
        act(tab, "my name is Ada", parser=parser)
        yield tab


def load(tab: Page, html: str) -> None:
    tab.route(_URL, lambda route: route.fulfill(body=html, headers=_HEADERS), times=1)
    tab.goto(_URL, timeout=30_000)
    tab.screenshot(timeout=30_000)  # so that neither side waits for the first paint
