"""Checks that the steps for real pages do in Chromium what the page scorer predicts.

python benchmarks/browser_effects.py CASES.jsonl PAGES [--every N] [--failures]

The arguments are those of `flin eval pages`. The network is blocked and the pages' own scripts are off, so
nothing opens a hidden control: steps that can't be reached are forced, and counted apart.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Route

from flin import Parser, Result, Step
from flin.browser.bridge import finish
from flin.browser.launching import browser_page
from flin.browser.runner import CommandRunner
from flin.evaluation.outcomes import answer
from flin.evaluation.pages.cases import PageCase, read_cases
from flin.evaluation.pages.effects import effects_of
from flin.placeholders import PLACEHOLDER, placeholder_for

PAGE_URL = "http://page.invalid/"  # answered from memory, never fetched
HEADERS = {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "script-src 'none'"}
# Returns a function that tells what has become of each step's element, and which other fields changed.
OBSERVE = """selectors => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const elements = selectors.map(all).map((matches) => matches.length === 1 && matches[0]);
    const chosen = (select) => [...select.selectedOptions].flatMap((option) => option.value.split("|"));
    const read = (field) => /^(checkbox|radio)$/.test(field.type) ? field.checked
        : field.selectedOptions ? chosen(field).sort().join("|") : field.value ?? field.textContent;
    const before = all("input, select, textarea").map((field) => [field, read(field)]);
    const hits = [];
    addEventListener("click", (event) => {
        hits.push(event.target);
        if (event.target.closest("a, input, label")?.matches("a")) event.preventDefault();
    }, true);
    addEventListener("keydown", (event) => event.key === "Enter" && hits.push(event.target), true);
    addEventListener("submit", (event) => event.preventDefault(), true);
    const isMeant = (field) =>
        elements.some((one) => one === field || (field.type === "radio" && one.name === field.name));
    return () => ({
        steps: elements.map((one) => one && { value: read(one), hit: hits.some((hit) => one.contains(hit)) }),
        others: before.filter(([field, value]) => read(field) !== value && !isMeant(field)).length,
    });
}"""
FORCE = """steps => steps.forEach(({ op, selector, value }) => {
    const element = document.querySelector(selector);
    const click = new MouseEvent("click", { bubbles: true, cancelable: true });
    element.disabled = false;
    if (op === "fill") element["value" in element ? "value" : "textContent"] = value;
    else if (op === "select") for (const o of element.options) o.selected = [value].flat().includes(o.value);
    else if (op === "press") element.dispatchEvent(new KeyboardEvent("keydown", { key: value }));
    else if (op === "click" || element.checked !== (op === "check")) element.dispatchEvent(click);
})"""


class Bench:
    def __init__(self, page: Page):
        self._page = page
        self._parser = Parser()
        self._html = ""
        page.context.route("**/*", self._answer)

    def _answer(self, route: Route) -> None:
        if route.request.url == PAGE_URL and route.request.method == "GET":
            route.fulfill(body=self._html, headers=HEADERS)
        else:
            route.fulfill(status=204)

    def verdict(self, case: PageCase) -> tuple[str, str]:
        """How the steps were run and whether they matched, then the details."""
        self._html = case.page.html
        result = answer(self._parser, case.request)
        if not result.steps:
            return "no steps", ""
        self._page.goto(PAGE_URL, wait_until="domcontentloaded")
        observer = self._page.evaluate_handle(
            f"selectors => ({{ look: ({OBSERVE})(selectors) }})", [s.selector for s in result.steps]
        )
        reason = finish(self._carry_out(result))
        way = "carried out"
        if reason and "not accepted" not in reason:  # a form turned down for an empty field was still clicked
            way = "forced"
            self._page.evaluate(FORCE, [step.to_dict() for step in result.steps])
        seen = observer.evaluate("observer => observer.look()")
        differences = self._differences(case, result.steps, seen)
        return f"{way}, {'differs' if differences else 'as predicted'}", f"{reason or ''} {differences}"

    async def _carry_out(self, result: Result) -> str | None:
        placeholders = {name: placeholder_for(name) for name in PLACEHOLDER.findall(str(result.steps))}
        async with CommandRunner(self._page, placeholders, timeout=1) as runner:
            return (await runner.carry_out(replace(result, status="ok"), lambda _: True)).reason

    def _differences(self, case: PageCase, steps: Sequence[Step], seen: dict[str, Any]) -> list[str]:
        differences = [f"{seen['others']} other fields changed"] if seen["others"] else []
        for step, effect in zip(steps, seen["steps"], strict=True):
            predicted = effects_of(case.page.tree, [step])
            if predicted is None:
                differences.append(f"{step.to_dict()} has no predicted effect")
                continue
            values = [
                "|".join(sorted(v.split("|"))) if step.op == "select" else v
                for _, v in predicted.fields.values()
            ]
            if (
                not effect
                or any(v != effect["value"] for v in values)
                or ((predicted.clicks or predicted.enters) and not effect["hit"])
            ):
                differences.append(f"{step.to_dict()} gave {effect}")
        return differences


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("cases", "pages"):
        cli.add_argument(name, type=Path)
    cli.add_argument("--every", type=int, default=1, metavar="N", help="run only every Nth case")
    cli.add_argument("--failures", action="store_true", help="list the cases that were forced or differ")
    args = cli.parse_args()
    verdicts = Counter[str]()
    with browser_page() as page:
        bench = Bench(page)
        for case in islice(read_cases(args.cases, args.pages), 0, None, args.every):
            verdict, details = bench.verdict(case)
            verdicts[verdict] += 1
            if args.failures and verdict not in {"no steps", "carried out, as predicted"}:
                print(f"{case.page.name} {case.command!r}: {verdict}\n  {details}", flush=True)
    print("\n".join(f"{verdict:28}{count}" for verdict, count in sorted(verdicts.items())))


if __name__ == "__main__":
    main()
