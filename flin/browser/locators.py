"""Playwright locators for FLIN's paths."""

import re
from typing import Any, cast

from playwright import async_api

from flin.browser.paths import Path, is_frame
from flin.browser.tab import AnyPage


def locator_at(page: AnyPage, path: Path) -> async_api.Locator:
    """On a sync page it is a sync locator, which has the same methods: see `bridge`."""
    around: Any = page
    for selector in path[:-1]:
        around = around.locator(for_playwright(selector))
        around = around.content_frame if is_frame(selector) else around
    return cast(async_api.Locator, around.locator(for_playwright(path[-1])))


def for_playwright(selector: str) -> str:
    """Playwright looks through a shadow root, whose host is then its scope."""
    return re.sub("^:host>", ":scope>", selector)
