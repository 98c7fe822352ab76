"""The real pages and the commands that are timed."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from flin_service.samples import SAMPLES

import flin

REPORT_CASES = Path(__file__).parents[2] / "data/cases/pages-report.jsonl"
NOW = datetime(2027, 3, 10, 10)


@dataclass(frozen=True)
class Workload:
    data: Path
    cases: Path
    earlier: Path  # holds the earlier commit's package
    is_long: bool

    def size(self, usual: int, *, long: int) -> int:
        return long if self.is_long else usual

    def commands(self) -> dict[str, list[str]]:
        """By the name of their page."""
        commands: dict[str, list[str]] = {}
        for case in map(json.loads, self.cases.read_bytes().splitlines()):
            commands.setdefault(case["page"], []).append(case["command"])
        return commands

    def pages(self, every: int = 1) -> Iterator[tuple[bytes, list[str]]]:
        """The HTML of each page, with its commands. Only a long run takes those between `every`."""
        chosen = islice(self.commands().items(), 0, None, self.size(every, long=1))
        return ((self.html(name), commands) for name, commands in chosen)

    def texts(self, every: int = 1) -> Iterator[tuple[str, list[str]]]:
        """As `pages`, decoded."""
        from flin.page.dom.markup import read_markup  # the earlier commit has it elsewhere

        return ((read_markup(html), commands) for html, commands in self.pages(every))

    def html(self, name: str) -> bytes:
        return gzip.decompress((self.data / f"pages/{name}.html.gz").read_bytes())

    def all_page_names(self) -> list[str]:
        return list(json.loads((self.data / "pages/index.json").read_bytes()))


def started_parser() -> "flin.Parser":
    """One that has loaded its libraries on the sample pages, and has seen no other page."""
    parser = flin.Parser()
    for sample in sorted(SAMPLES.glob("*.html")):
        parser.parse("Ada Lovelace from Canada, for two people tomorrow at 7pm", sample, NOW, locale="en-US")
    return parser
