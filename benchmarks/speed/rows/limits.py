"""The longest and oddest commands that FLIN accepts, each on a large page that has been extracted."""

from collections.abc import Iterator
from functools import partial

from flin_service.samples import SAMPLES

from benchmarks.extraction import GROWING_PAGES
from benchmarks.speed.figures import Figure, under
from benchmarks.speed.made_up import table_of
from benchmarks.speed.memory import cost_of
from benchmarks.speed.workload import NOW, Workload, started_parser
from flin import Page, extract
from flin.limits import MAX_CLAUSES, MAX_COMMAND_CHARACTERS, MAX_NAME_CHARACTERS


def measure(_: Workload) -> Iterator[Figure]:
    parser, costs = started_parser(), []
    for work, command, page in _cases():
        costs.append(cost_of(partial(parser.parse, command[:MAX_COMMAND_CHARACTERS], page, NOW)))
        yield under(work, costs[-1].milliseconds, "ms", limit=1000)
    yield under("… most memory", max(cost.peak for cost in costs), "MB", limit=500)


def _cases() -> Iterator[tuple[str, str, Page]]:
    fields, table = extract(GROWING_PAGES["fields"](300)), extract(table_of(2_000))
    name = ("size " * MAX_NAME_CHARACTERS)[:MAX_NAME_CHARACTERS]
    described = Page.from_actions([{"name": name, "parameters": [{"name": name, "values": [name, "small"]}]}])
    yield '`"red and " * 250` on the shop sample', "red and " * 250, extract(SAMPLES / "shop.html")
    yield "2,000 quote marks on 300 fields", '"' * 2_000, fields
    yield "… 2,000 words of one character", "a," * 1_000, fields
    yield "… 285 words that are not English", "zqxjkv " * 285, fields
    yield "… 20 clauses", " and ".join(f"set field {n} to blue" for n in range(MAX_CLAUSES)), fields
    yield "20 clauses on 2,000 rows", ", then ".join(f"delete Person {n}" for n in range(MAX_CLAUSES)), table
    yield "… 375 words", "delete person 5 " * 125, table
    yield "The longest described names", "order the small size " * 100, described
