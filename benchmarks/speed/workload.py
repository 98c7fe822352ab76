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
_QUICK_PAGES = 6


@dataclass(frozen=True)
class Workload:
    data: Path
    cases: Path
    is_quick: bool

    def size(self, full: int, *, quick: int) -> int:
        return quick if self.is_quick else full

    def commands(self) -> dict[str, list[str]]:
        """By the name of their page."""
        commands: dict[str, list[str]] = {}
        for case in map(json.loads, self.cases.read_bytes().splitlines()):
            commands.setdefault(case["page"], []).append(case["command"])
        return dict(islice(commands.items(), _QUICK_PAGES)) if self.is_quick else commands

    def pages(self) -> Iterator[tuple[bytes, list[str]]]:
        """The HTML of each page, with its commands."""
        return ((self.html(name), commands) for name, commands in self.commands().items())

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
