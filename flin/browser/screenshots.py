"""A picture of the page with its secrets painted over."""

from pathlib import Path
from typing import Literal

from playwright.sync_api import Error, Page

from flin.browser.records import BrowserError
from flin.browser.tab import redactor_of


def save_screenshot(page: Page, path: Path) -> None:
    frames = [frame for frame in page.frames if frame.url]
    masks = [frame.locator("[data-flin-secret]") for frame in frames]
    try:
        if pattern := redactor_of(page).pattern:
            masks += [frame.get_by_text(pattern) for frame in frames]
            # A page may copy a secret into a box that it was never typed in.
            boxes = [box for frame in frames for box in frame.locator("input, textarea").all()]
            masks += [box for box in boxes if pattern.search(box.input_value())]
        kind: Literal["jpeg", "png"] = "jpeg" if path.suffix.lower() in {".jpg", ".jpeg"} else "png"
        picture = page.screenshot(full_page=True, mask=masks, type=kind)
    except Error:
        raise BrowserError("Can't take the screenshot: the page is closed or not responding.") from None
    try:
        path.write_bytes(picture)
    except OSError as error:
        raise BrowserError(f"Can't write {path}: {error.strerror}.") from error
