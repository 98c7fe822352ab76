"""A picture of the page with its secrets painted over."""

from pathlib import Path
from typing import Any

from playwright.sync_api import Error, Page

from flin.browser.records import BrowserError
from flin.browser.tab import redactor_of


def take_screenshot(page: Page, **options: Any) -> bytes:
    """`options` go to Playwright's `screenshot`."""
    frames = [frame for frame in page.frames if frame.url]
    masks = [frame.locator("[data-flin-secret]") for frame in frames]
    try:
        if pattern := redactor_of(page).pattern:
            masks += [frame.get_by_text(pattern) for frame in frames]
            # A page may copy a secret into a box that it was never typed in.
            boxes = [box for frame in frames for box in frame.locator("input, textarea").all()]
            masks += [box for box in boxes if pattern.search(box.input_value())]
        return page.screenshot(mask=masks, **options)
    except Error:
        raise BrowserError("Can't take the screenshot: the page is closed or not responding.") from None


def save_screenshot(page: Page, path: Path) -> None:
    kind = "jpeg" if path.suffix.lower() in {".jpg", ".jpeg"} else "png"
    picture = take_screenshot(page, full_page=True, type=kind)
    try:
        path.write_bytes(picture)
    except OSError as error:
        raise BrowserError(f"Can't write {path}: {error.strerror}.") from error
