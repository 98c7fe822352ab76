"""A screenshot for each step, and where its targets are in it. The page is not drawn on or scrolled."""

from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress

from playwright.sync_api import Error, FloatRect, Locator, Page

from flin.browser import BrowserError
from flin.browser.screenshots import take_screenshot
from flin.testing.runs import Picture

_MOST_MARKS = 30
_SPECK = 4  # pixels
_PATIENCE_MS = 3000
_VIEW = "[scrollX, scrollY, innerWidth, innerHeight, document.documentElement.scrollHeight]"


def picture_of(page: Page, targets: Sequence[Locator]) -> Picture | None:
    """One window's worth of the page, with the last target in it. None if the page has gone."""
    with suppress(Error, BrowserError):
        found = [one for target in targets for one in target.all()][-_MOST_MARKS:]
        boxes = [box for one in found if (box := _box_of(one))]
        left, top, width, height, whole = page.evaluate(_VIEW)
        shift = round(_shift_to(boxes[-1], top, height, whole)) if boxes else 0
        clip = {"x": left, "y": top + shift, "width": width, "height": height}
        window = {"full_page": True, "clip": clip} if shift else {}
        jpeg = take_screenshot(
            page,
            type="jpeg",
            quality=60,
            scale="css",
            caret="initial",
            mask_color="#333",
            timeout=_PATIENCE_MS,
            **window,
        )
        marks = [
            (b["x"] / width, (b["y"] - shift) / height, b["width"] / width, b["height"] / height)
            for b in boxes
        ]
        return Picture(jpeg=b64encode(jpeg).decode(), marks=marks)
    return None


def _box_of(target: Locator) -> FloatRect | None:
    """A widget's own field may be a speck beside what is drawn for it."""
    box = target.bounding_box(timeout=_PATIENCE_MS)
    if box and max(box["width"], box["height"]) < _SPECK:
        return target.locator("..").bounding_box(timeout=_PATIENCE_MS)
    return box


def _shift_to(box: FloatRect, top: float, height: float, whole: float) -> float:
    """How far down to look, for a box that is not in the window."""
    shown = min(box["height"], height / 2)
    if 0 <= box["y"] <= height - shown:
        return 0
    return max(min(box["y"] - (height - shown) / 2, whole - height - top), -top)
