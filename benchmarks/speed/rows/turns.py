"""A further clause, a further turn and a true claim, on real pages that are given one more small panel."""

import re
from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Page, expect

from benchmarks.speed.figures import Figure, overhead
from benchmarks.speed.sealed import load, sealed_tab
from benchmarks.speed.timing import Pair, median_excess, medians, milliseconds
from benchmarks.speed.workload import Workload, started_parser
from flin import Parser
from flin.browser import Session, act, verify

_PANEL = """<div style="position: fixed; z-index: 2147483647; top: 0; background: white">
<button type=button id=bold>Bold</button> <button type=button id=italic>Italic</button>
<label>Copies <select id=copies><option>1<option>2<option>3</select></label> <p>Draft saved</p></div>"""
_BODY = re.compile(r"(?<=</head>)\s*<body[^>]*>", re.I)
_TARGETS = {
    "A further clause, beside Playwright": 80,
    "A further turn, beside Playwright": 80,
    "`verify` of a text, beside `expect`": 50,
    "… of a value": 50,
}


def measure(workload: Workload) -> Iterator[Figure]:
    parser = started_parser()
    pages = [html for html, _ in workload.texts(every=4) if _BODY.search(html)]
    with sealed_tab(parser) as tab:
        rounds = [list(_time(tab, _BODY.sub(rf"\g<0>{_PANEL}", html, 1), parser)) for html in pages]
    for (work, most), pairs in zip(_TARGETS.items(), zip(*rounds, strict=True), strict=True):
        yield overhead(work, *medians(pairs), median_excess(pairs), most=most)


def _time(tab: Page, html: str, parser: Parser) -> Iterator[Pair]:
    def timed(do: partial, command: str) -> float:
        def work() -> None:
            if (result := do(command)).outcome != "done":
                raise RuntimeError(f"{command}: {result.reason}")

        return milliseconds(work)

    load(tab, html)
    alone, session = partial(act, tab, parser=parser), partial(Session(tab, parser=parser).act)
    timed(session, "set Copies to 2")
    turn = timed(session, "make it three")
    clause = timed(alone, "click Bold, then click Italic") - timed(alone, "click Bold")
    yield Pair(clause, milliseconds(tab.locator("#italic").click))
    yield Pair(turn, milliseconds(partial(tab.locator("#copies").select_option, "2")))
    for claim, expectation in (
        ('the page shows "Draft saved"', expect(tab.get_by_text("Draft saved")).to_be_visible),
        ("Copies is 2", partial(expect(tab.get_by_label("Copies")).to_have_value, "2")),
    ):
        yield Pair(milliseconds(partial(verify, tab, claim, parser=parser)), milliseconds(expectation))
