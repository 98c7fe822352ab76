"""Measures the extractor on the public pages.

python benchmarks/extraction.py DATA [pages] [selectors] [names] [fields] [scaling] [limits] [--misses]

DATA holds `pages/` (Formasaurus, the web content extraction benchmark and duckduckgo-autofill) and
`accname/` (from web-platform-tests). docs/reports/extraction.md says what each measure means.
"""

import argparse
import cProfile
import gzip
import json
import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Route, sync_playwright

from flin.browser.launching import find_browser
from flin.errors import LimitError
from flin.limits import MAX_CONTROLS, MAX_DEPTH, MAX_PAGE_BYTES
from flin.page import extract
from flin.page.dom.document import Document
from flin.page.dom.markup import read_markup
from flin.page.dom.tree import Node
from flin.page.naming.accname import accessible_name

BROWSER_PAGES = 200
# Formasaurus's labels for buttons, uploads, read-only boxes and what nobody labelled.
NOT_FIELDS = {"Bs", "Bc", "Br", "Bo", "av", "OU", "OR", "XX", "--"}
HONEYPOT = "hp"
# Deliberately not the extractor's own rules, which this would only echo.
GIVEAWAY = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|:\s*-\d{3,}px|tabindex=-1|honey|\bhid(?:den|e)\b|[\W_]hp[\W_]"
    r"|leave.{0,30}(?:blank|empty)",
    re.I,
)
PAGE_URL = "http://page.invalid/"  # answered from memory, never fetched
MARK = "data-flin-tag"
FIND_MISMATCHES = f"""targets => targets.filter(([selector, number]) => {{
    const found = document.querySelectorAll(selector);
    return found.length !== 1 || found[0].getAttribute("{MARK}") !== String(number);
}})"""


@dataclass(frozen=True)
class Run:
    data: Path
    show_misses: bool

    def index(self) -> dict[str, Any]:
        return dict(json.loads((self.data / "pages/index.json").read_bytes()))

    def page(self, name: str) -> bytes:
        return gzip.decompress((self.data / f"pages/{name}.html.gz").read_bytes())

    def miss(self, *details: object) -> None:
        if self.show_misses:
            print("  miss:", *details)


def measure_pages(run: Run) -> Iterator[str]:
    """An exception on any page ends the run."""
    times, empty = [], 0
    for name in run.index():
        html = run.page(name)
        start = time.process_time()
        empty += not extract(html).actions
        times.append(1000 * (time.process_time() - start))
    yield f"{len(times)} pages, no exception, {empty} with no actions"
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    yield f"CPU ms a page: median {median:.1f}, 95th percentile {slow:.0f}, most {max(times):.0f}"


def measure_selectors(run: Run) -> Iterator[str]:
    checked = wrong = 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_browser(), args=["--host-resolver-rules=MAP * ~NOTFOUND"]
        )
        tab = browser.new_page()
        served: dict[str, str] = {}
        tab.route("**/*", lambda route: _serve(route, served.pop(route.request.url, None)))
        for name in random.Random(0).sample(sorted(run.index()), BROWSER_PAGES):
            served[PAGE_URL], targets = _marked_targets(read_markup(run.page(name)))
            tab.goto(PAGE_URL, wait_until="domcontentloaded")
            mismatches = tab.evaluate(FIND_MISMATCHES, targets)
            checked, wrong = checked + len(targets), wrong + len(mismatches)
            if mismatches:
                run.miss(name, len(mismatches), mismatches[0])
        browser.close()
    yield f"{checked - wrong} of {checked} selectors on {BROWSER_PAGES} pages match only the intended element"


def _serve(route: Route, html: str | None) -> None:
    """The policy stops scripts, yet <noscript> is still parsed as it is when they run."""
    if html is None:
        route.abort("aborted")
    else:
        headers = {
            "content-type": "text/html; charset=utf-8",
            "content-security-policy": "default-src 'none'",
        }
        route.fulfill(body=html, headers=headers)


def _marked_targets(html: str) -> tuple[str, list[tuple[str, int]]]:
    """Numbers every start tag in the source, so that both trees can say which tag an element came from."""
    numbers = iter(range(len(html)))
    marked = re.sub(r"<[a-zA-Z][\w:-]*(?=[\s/>])", lambda tag: f"{tag[0]} {MARK}={next(numbers)} ", html)
    elements = Document(marked).elements
    if len(elements) != len(Document(html).elements):
        raise SystemExit("Numbering the tags changed the tree.")
    marks = ((target.selector, elements[target.position].get(MARK)) for target in extract(html).targets())
    # An element that the parser puts in, such as a <tbody>, has no tag to mark.
    return marked, [(selector, int(mark)) for selector, mark in marks if mark]


def measure_names(run: Run) -> Iterator[str]:
    right = total = 0
    for path in sorted((run.data / "accname").glob("*.html")):
        html = read_markup(path)
        document = Document(html)
        styles = " ".join(re.findall(r"<style.*?</style>", html, re.S))
        styled = set(re.findall(r"\.([a-zA-Z][\w-]*)", styles))
        for element in document.elements:
            if "data-expectedlabel" in element.attrs and not _is_styled(document, element, styled):
                got, expected = accessible_name(document, element), element.get("data-expectedlabel")
                total += 1
                right += got.split() == expected.split()
                if got.split() != expected.split():
                    run.miss(element.get("data-testname"), repr(expected), repr(got))
    yield f"{right} of {total} accessible names that need no style sheet: {right / total:.3f}"


def _is_styled(document: Document, element: Node, classes: set[str]) -> bool:
    references = element.get("aria-labelledby").split()
    roots = [element, *(e for identifier in references for e in document.by_id.get(identifier, []))]
    involved = [e for root in roots for e in (root, *document.descendants(root))]
    return any(not classes.isdisjoint(e.get("class").split()) for e in involved)


def measure_fields(run: Run) -> Iterator[str]:
    """A field counts as found when a control of its name is offered, in its own form or in a twin."""
    tally: Counter[str] = Counter()
    for name, entry in run.index().items():
        if "visible_html_fields" not in entry:
            continue
        html = read_markup(run.page(name))
        elements = Document(html).elements
        offered = {elements[target.position].get("name") for target in extract(html).targets()}
        controls = {e.get("name"): e for e in elements if _takes_input(e)}
        for field, label in {pair for form in entry["visible_html_fields"] for pair in form.items()}:
            if label in NOT_FIELDS or field not in controls:
                continue
            kind = "real" if label != HONEYPOT else "plain" if _gives_away(controls[field]) else "disguised"
            tally[kind] += 1
            tally[f"{kind} offered"] += field in offered
            if (field in offered) != (kind == "real"):
                run.miss(name, kind, label, controls[field].tag, controls[field].attrs)
    found, real = tally["real offered"], tally["real"]
    yield f"{found} of {real} real fields found: {found / real:.3f}"
    yield f"{tally['plain offered']} of {tally['plain']} honeypots that the markup gives away offered"
    yield f"{tally['disguised offered']} of {tally['disguised']} other honeypots offered"


def _takes_input(element: Node) -> bool:
    not_typed_in = {"", "hidden", "submit", "button", "image", "reset", "file"}
    return element.tag in {"select", "textarea"} or element.input_type not in not_typed_in


def _gives_away(control: Node) -> bool:
    parent = control.parent or control
    labels = [child for child in parent.children if isinstance(child, Node) and child.tag == "label"]
    text = [child for element in (parent, *labels) for child in element.children if isinstance(child, str)]
    attributes = [f" {name}={value} " for e in (control, parent) for name, value in e.attrs.items()]
    return bool(GIVEAWAY.search(" ".join(attributes + text)))


def _repeated(item: str, around: str = "{}") -> Callable[[int], str]:
    return lambda count: around.format("".join(item.format(n=n) for n in range(count)))


GROWING_PAGES = {
    "fields": _repeated("<label>Field {n} <input name=f{n}></label>", "<form>{}<button>Save</button></form>"),
    "options": _repeated("<option value={n}>Option {n}", "<select>{}</select>"),
    "checkboxes": _repeated("<label><input type=checkbox name=c value={n}>Box {n}</label>"),
    "twins": _repeated("<form><label for=q>Find</label><input id=q name=q><button>Search</button></form>"),
    "cards": _repeated("<div><h3>Item {n}</h3><input type=number><button>Add to cart</button></div>"),
    "rows": _repeated("<p>Code {n} <input name=c{n}><button>Apply</button></p>", "<form>{}</form>"),
    "siblings": _repeated("<a href=/{n}>More</a>"),
}
OVERSIZED_PAGES = {
    "bytes": "<p>" + "x" * MAX_PAGE_BYTES,
    "controls": "<a href=x>x</a>" * (MAX_CONTROLS + 1),
    "controls, 10 MB of them": "<input>" * (MAX_PAGE_BYTES // 7),
    "depth": "<div>" * (MAX_DEPTH + 1),
    "depth, 10 MB of it": "<div>" * (MAX_PAGE_BYTES // 5),
    "depth, before 9 MB of tags": "<div>" * (4 * MAX_DEPTH) + "<p>x</p>" * 1_100_000,
    "depth, after 9 MB of text": "<p>Some words, and then a few <b>more</b> of them.</p>" * 170_000
    + "<div>" * (MAX_DEPTH + 1),
}


def measure_scaling(run: Run) -> Iterator[str]:
    for name, build in GROWING_PAGES.items():
        # The same number of items in all, so that both sizes pay their share of garbage collection.
        small, large = _seconds(build(500), runs=30), _seconds(build(5_000), runs=3)
        calls = _calls(build(5_000)) / _calls(build(500))
        yield f"ten times the {name}: {large / small:.1f} times the time, {calls:.1f} times the calls"


def measure_limits(run: Run) -> Iterator[str]:
    for name, html in OVERSIZED_PAGES.items():
        start = time.process_time()
        with suppress(LimitError):
            extract(html)
            raise SystemExit(f"Not refused: {name}")
        yield f"{name}: refused in {1000 * (time.process_time() - start):.0f} ms"


def _calls(html: str) -> int:
    """Unlike time, this doesn't vary with the machine's load, but it can't see inside the tree builder."""
    with cProfile.Profile() as profile:
        extract(html)
    return sum(entry.callcount for entry in profile.getstats())


def _seconds(html: str, runs: int) -> float:
    start = time.process_time()
    for _ in range(runs):
        extract(html)
    return (time.process_time() - start) / runs


MEASURES = {
    "pages": measure_pages,
    "selectors": measure_selectors,
    "names": measure_names,
    "fields": measure_fields,
    "scaling": measure_scaling,
    "limits": measure_limits,
}


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path, help="the folder that holds pages/ and accname/")
    cli.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}; all by default")
    cli.add_argument("--misses", action="store_true", help="list what went wrong")
    args = cli.parse_args()
    if unknown := set(args.measures) - set(MEASURES):
        cli.error(f"no measure named {min(unknown)}")
    for name in args.measures or MEASURES:
        for line in MEASURES[name](Run(args.data, args.misses)):
            print(f"{name:10} {line}", flush=True)


if __name__ == "__main__":
    main()
