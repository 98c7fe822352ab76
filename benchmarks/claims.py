"""Scores `verify` on true claims and their false twins, each on a page in Chromium."""

import argparse
import json
from collections import Counter
from pathlib import Path

from playwright.sync_api import Page

from flin.browser import verify
from flin.browser.launching import browser_page
from flin.errors import ClaimError

ORIGIN = "http://claims.test"  # never looked up: every request is answered here
ONE_LOOK = 0.001  # seconds; the pages don't change
WANTED = {"true": "passed", "false": "found false"}


def show(page: Page, case: dict) -> None:
    page.unroute_all()
    page.route("**/*", lambda route: route.abort())
    page.route(
        lambda address: address.startswith(ORIGIN),
        lambda route: route.fulfill(body=case["html"], content_type="text/html; charset=utf-8"),
        times=1,
    )
    page.goto(ORIGIN + case["path"])


def outcome(page: Page, claim: str) -> tuple[str, str]:
    try:
        verify(page, claim, ONE_LOOK)
    except AssertionError as error:
        return "found false", str(error)
    except ClaimError as error:
        return "not told", str(error)
    return "passed", ""


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("cases", type=Path, help="such as data/cases/claims-tune.jsonl")
    cli.add_argument("--misses", action="store_true", help="print each claim that came out wrong")
    args = cli.parse_args()
    if args.misses and "report" in args.cases.name:
        cli.error("a report set gives figures only")
    counts = {side: Counter() for side in WANTED}
    with browser_page() as page:
        for case in map(json.loads, args.cases.read_bytes().splitlines()):
            show(page, case)
            for side, claim in (one for pair in case["claims"] for one in pair.items()):
                name, reason = outcome(page, claim)
                counts[side][name] += 1
                if args.misses and name != WANTED[side]:
                    print(f"{side:6}{name:12}{case['path']}: {claim}  {reason}")
    for side, own in counts.items():
        for name, count in sorted(own.items()):
            print(f"{side:6}{name:12}{count} of {own.total()}")


if __name__ == "__main__":
    main()
