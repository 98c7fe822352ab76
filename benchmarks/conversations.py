"""Holds conversations with pages in Chromium, and counts those that leave the page as the user wanted."""

import argparse
import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

import flin
from flin.browser import Session
from flin.browser.launching import browser_page

NOW = datetime(2027, 3, 10, 10)
SITE = "http://127.0.0.1"  # every request is answered here, with no server
# A button with `data-search` may be clicked any number of times. One with `data-asks` opens a box first.
RECORDER = """<script>
const state = () => Object.fromEntries([...document.querySelectorAll("input, select, textarea")]
    .map((one) => [one.id, /checkbox|radio/.test(one.type) ? one.checked : one.value]));
const first = state(), clicks = [], radios = [...document.querySelectorAll("[type=radio]")].map((r) => r.id);
let searched = "";
addEventListener("submit", (event) => { event.preventDefault(); searched = held(event.target); });
addEventListener("click", ({ target: { id, tagName, dataset } }) => {
    const counts = id && /^(A|BUTTON)$/.test(tagName) && !("search" in dataset);
    if (counts && (!dataset.asks || confirm(dataset.asks))) clicks.push(id);
});
const held = (form) => JSON.stringify([...new FormData(form)]);
const report = () => ({
    set: Object.fromEntries(Object.entries(state())
        .filter(([id, now]) => now !== first[id] && (now || !radios.includes(id)))),
    clicks,
    searched: [...document.forms].some((form) => held(form) === searched),
});
</script>"""


def faults_of(wanted: dict[str, Any], current: Page) -> Iterator[str]:
    tabs = [tab.evaluate("report()") for tab in current.context.pages]
    changed = {name: value for tab in tabs for name, value in tab["set"].items()}
    if changed != wanted["set"]:
        yield f"set {changed}, not {wanted['set']}"
    if (clicks := [name for tab in tabs for name in tab["clicks"]]) != wanted["clicks"]:
        yield f"clicked {clicks}, not {wanted['clicks']}"
    if wanted.get("searched") and not any(tab["searched"] for tab in tabs):
        yield "the last search was not for what the form holds"
    if wanted.get("title", current.title()) != current.title():
        yield f"ended in the tab {current.title()!r}"


def hold(browser: Browser, parser: flin.Parser, case: dict[str, Any], wanted: dict[str, Any]) -> list[str]:
    """Nothing if it went right; else its turns and its faults."""
    pages = {"/": case["html"], **case.get("pages", {})}
    with browser.new_context() as context:
        context.route(
            "**/*",
            lambda route: route.fulfill(
                body=pages.get(urlsplit(route.request.url).path, "") + RECORDER,
                content_type="text/html; charset=utf-8",
            ),
        )
        page = context.new_page()
        page.goto(SITE)
        session, turns = Session(page, now=NOW, parser=parser), []
        for turn in wanted["turns"]:
            result = session.act(turn)
            said = filter(None, (result.outcome, result.reason, result.question, result.reply))
            turns.append(f"{turn!r}: {' | '.join(said)}")
        faults = list(faults_of(wanted, session.page))
    return [*turns, *faults] if faults else []


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("cases", type=Path, help="such as data/cases/conversations-report.jsonl")
    cli.add_argument("--failures", action="store_true", help="show each conversation that went wrong")
    cli.add_argument("--model", type=Path)
    args = cli.parse_args()
    parser, right, total = flin.Parser(args.model), 0, 0
    with browser_page() as page:
        for case in map(json.loads, args.cases.read_bytes().splitlines()):
            for wanted in case["conversations"]:
                failure = hold(page.context.browser, parser, case, wanted)
                right, total = right + (not failure), total + 1
                if failure and args.failures:
                    print(*failure, sep="\n  ", flush=True)
    print(f"{right} of {total} conversations left the page as wanted ({right / total:.2f})")


if __name__ == "__main__":
    main()
