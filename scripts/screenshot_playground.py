"""Retakes the README's picture of the playground. Needs the `browser` extra, and Chromium."""

import shutil
from pathlib import Path

from flin_service.testing import launch
from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "playground.png"


def main() -> None:
    with launch() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 760}, device_scale_factor=1.5)
        page.goto(server.url)
        page.press("#command", "Enter")
        page.fill("#command", "make it three, on Friday")
        page.wait_for_selector("#mentions mark")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
