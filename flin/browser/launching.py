"""Finds and starts an installed Chromium or Chrome, and opens pages in it."""

import os
import re
import shutil
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, cast

from playwright import async_api, sync_api

from flin.browser.acting import read_page
from flin.browser.addresses import with_scheme
from flin.browser.bridge import finish, settled
from flin.browser.records import BrowserError
from flin.browser.safety.secrets import VARIABLE_PREFIX
from flin.browser.tab import AnyPage
from flin.page import Page

# How Playwright and Chromium say that this user or this kernel can't have the sandbox.
NO_SANDBOX = "sandboxing failed|SUID sandbox|new namespace"
_VARIABLE = "FLIN_BROWSER"
_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)
_NO_BROWSER = (
    "No Chromium or Chrome was found. Install one (apt install chromium, or playwright install chromium),"
    f" or set {_VARIABLE} to its program."
)


def find_browser() -> str | None:
    """None leaves it to Playwright, which may have downloaded one of its own."""
    if chosen := os.environ.get(_VARIABLE):
        if not (program := shutil.which(chosen)):
            raise BrowserError(f"{_VARIABLE} is {chosen!r}, which is not a program.")
        return program
    return next(filter(None, (shutil.which(os.path.expandvars(name)) for name in _PROGRAMS)), None)


@contextmanager
def browser_page(*, headed: bool = False) -> Iterator[sync_api.Page]:
    with sync_api.sync_playwright() as playwright:
        yield cast(sync_api.Page, finish(_new_page(playwright.chromium, headed)))


@asynccontextmanager
async def browser_page_async(*, headed: bool = False) -> AsyncIterator[async_api.Page]:
    async with async_api.async_playwright() as playwright:
        yield await _new_page(playwright.chromium, headed)


async def _new_page(chromium: Any, headed: bool) -> async_api.Page:
    browser = await start_browser(chromium, headless=not headed)
    context = await settled(browser.new_context())  # which outlasts the page, unlike `browser.new_page`'s
    return await settled(context.new_page())


async def start_browser(chromium: Any, *, headless: bool = True, **options: object) -> async_api.Browser:
    """`options` go to Playwright's `launch`. The browser's environment holds no secret."""
    program = find_browser()
    if program is None and not Path(chromium.executable_path).exists():
        raise BrowserError(_NO_BROWSER)
    environment = {name: value for name, value in os.environ.items() if not name.startswith(VARIABLE_PREFIX)}
    launch = partial(chromium.launch, executable_path=program, headless=headless, env=environment, **options)
    try:
        return cast(async_api.Browser, await _launch(launch))
    except async_api.Error:
        hint = "" if headless else " --headed needs a display."
        raise BrowserError(f"{program or 'Chromium'} did not start.{hint}") from None


async def _launch(launch: Callable[..., Any]) -> Any:
    """With the sandbox, which Playwright turns off unless told, wherever Chromium can start with it."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0):  # Chromium refuses it to root
        try:
            return await settled(launch(chromium_sandbox=True))
        except async_api.Error as error:
            if not re.search(NO_SANDBOX, error.message):
                raise
    return await settled(launch())


def address_of(target: str) -> str:
    """A URL as it is, a file's URL for its path, and https:// before a bare host."""
    if re.match(r"[a-z][a-z0-9+.-]*://|about:|data:", target, re.I):
        return target
    with suppress(OSError):
        if Path(target).is_file():
            return Path(target).resolve().as_uri()
    if address := with_scheme(target):
        return address
    raise BrowserError(f"{target} is neither a URL nor a file.")


async def visit(page: AnyPage, url: str) -> None:
    tab = cast(async_api.Page, page)
    try:
        response = await settled(tab.goto(url, wait_until="domcontentloaded"))
    except async_api.Error as error:
        cause = re.search(r"net::\w+|Timeout \w+ exceeded|invalid URL", error.message)
        raise BrowserError(f"Can't open {url}: {cause[0] if cause else 'the browser refused'}.") from None
    if response and response.status >= 400:
        raise BrowserError(f"Can't open {url}: HTTP {response.status}.")
    with suppress(async_api.Error):  # scripts draw many pages, but some never fall quiet
        await settled(tab.wait_for_load_state("networkidle", timeout=3000))


def read_url(url: str) -> Page:
    with browser_page() as page:
        finish(visit(page, url))
        return read_page(page)
