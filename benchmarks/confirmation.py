"""How often a click needs a yes: on labelled captions, or on the buttons of public pages.

python benchmarks/confirmation.py captions data/cases/captions-report.jsonl [--list]
python benchmarks/confirmation.py pages PAGES [--every N] [--list]

A caption is judged alone, as a button's. Pages are opened in Chromium, with no network and no scripts.
"""

import argparse
import gzip
import json
from collections import Counter
from pathlib import Path

from flin.browser.bridge import finish
from flin.browser.launching import browser_page
from flin.browser.runner import CommandRunner
from flin.browser.safety.risk import ClickContext

HEADERS = {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "script-src 'none'"}
BUTTONS = "button, [role=button], input[type=submit], input[type=button], input[type=image]"
MOST_BUTTONS = 30  # of one page


def score_captions(path: Path, *, lists: bool) -> None:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for name, is_harmful in (("harmful", True), ("harmless", False)):
        captions = [case["caption"] for case in cases if case["harmful"] == is_harmful]
        concerns = {caption: ClickContext([caption]).concern for caption in captions}
        asked = sum(bool(concerns[caption]) for caption in captions)
        print(f"{name}: asks for {asked} of {len(captions)} ({asked / len(captions):.1%})")
        for caption, concern in concerns.items():
            if lists and bool(concern) != is_harmful:
                print(f"    {caption!r} {concern or ''}")


def buttons_of(page, html: bytes) -> list[ClickContext]:
    def answer(route) -> None:
        is_page = route.request.is_navigation_request() and route.request.frame is page.main_frame
        route.fulfill(body=html, headers=HEADERS) if is_page else route.abort()

    page.unroute_all()
    page.route("**/*", answer)
    page.goto("http://page.invalid/", wait_until="domcontentloaded")  # answered from memory
    scripts = finish(CommandRunner(page).tab.main_scripts())
    shown = page.locator(BUTTONS).filter(visible=True).element_handles()[:MOST_BUTTONS]
    return [ClickContext(**finish(scripts.ask("stakesOf", button))) for button in shown]


def score_pages(folder: Path, every: int, *, lists: bool) -> None:
    counts = {"English": Counter(), "other": Counter()}
    asked = Counter()
    files = sorted(folder.glob("*/*.html.gz"))[::every]
    with browser_page() as page:
        for file in files:
            for button in buttons_of(page, gzip.decompress(file.read_bytes())):
                stated = button.language.lower()
                if stated:
                    counts["English" if stated.startswith("en") else "other"][button.concern] += 1
                if stated.startswith("en") and button.concern:
                    asked[button.caption[:60] or f"{button.icons} {button.markup}"[:60], button.concern] += 1
    for language, concerns in counts.items():
        print(f"lang is {language}: {concerns.total()} buttons, of {len(files)} pages in all")
        for concern, count in concerns.most_common():
            print(f"    {count / concerns.total():6.1%}  {concern or 'needs no yes'}")
    for (caption, concern), count in asked.most_common() if lists else ():
        print(f"{count:4} {caption!r} {concern}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=["captions", "pages"])
    parser.add_argument("path", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth page")
    parser.add_argument("--list", action="store_true", help="print the misses, or the buttons asked about")
    args = parser.parse_args()
    if args.kind == "captions":
        score_captions(args.path, lists=args.list)
    else:
        score_pages(args.path, args.every, lists=args.list)


if __name__ == "__main__":
    main()
