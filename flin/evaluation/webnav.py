"""Reads the paper's WebNav data set (microsoft/flin-nl2web)."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from flin.errors import DatasetError
from flin.inputs.examples import Case, Expected
from flin.inputs.requests import Request
from flin.page import Page
from flin.words import alphanumeric_words

NOW = datetime(2019, 7, 1)  # the first day that its date parameters offer
_DATES = "Dates.csv"
_DATE_PARAMETERS = {"date", "reservation date", "check in", "check out", "check in date", "check out date"}
_TEXT = r"""('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_ASSIGNMENT = re.compile(rf"{_TEXT}= {_TEXT}\|\d\|{_TEXT}")
_TEST_LINE = re.compile(r"D:\w, Q: (.*), P1: (.*?);(.*)")


@dataclass(frozen=True, slots=True)
class Assignment:
    parameter: str
    value: str
    mention: str


@dataclass(frozen=True, slots=True)
class Query:
    command: str
    page: Page  # a few commands start on a page that the data set doesn't describe, and so has no actions
    paths: dict[str, tuple[Assignment, ...]]  # by action id; any one is right


def plain(text: str) -> str:
    """The form in which WebNav's names and values are compared."""
    return "".join(alphanumeric_words(text.lower()))


def sites_in(folder: Path) -> list[str]:
    names = [path.name.removesuffix("_datafiles") for path in folder.glob("*_datafiles")]
    if not names:
        raise DatasetError(f"{folder} holds no *_datafiles folder; name WebNav's webnav_dataset folder.")
    return sorted(names, key=lambda name: (len(name), name))


def files_in(folder: Path) -> list[Path]:
    return [folder / _DATES, *folder.glob("*_datafiles/*.csv")]


def queries_file(folder: Path, site: str, split: str) -> Path:
    return folder / f"{site}_datafiles" / f"{site}_{split}_q.csv"


def read_queries(folder: Path, site: str, split: str) -> Iterator[Query]:
    pages = _read_pages(folder, site)
    for _, line in _lines(queries_file(folder, site, split)):
        if test_line := _TEST_LINE.fullmatch(line):
            command, start, listed = test_line.groups()
        else:
            command, _, listed = line.partition(",")
            start = listed.partition("->")[0]
        paths = {
            action: tuple(Assignment(*map(ast.literal_eval, found)) for found in _ASSIGNMENT.findall(values))
            for action, _, values in (one.strip().partition("{") for one in listed.split("||"))
            if action.startswith(f"{start}->")
        }
        yield Query(command, pages.get(start, Page(())), paths)


def read_cases(folder: Path, site: str, split: str) -> list[Case]:
    """A site's commands, ready to be scored with `plain`."""
    cases = []
    for number, query in enumerate(read_queries(folder, site, split), 1):
        answers = tuple(
            Expected(action, tuple((one.parameter, one.value) for one in assignments))
            for action, assignments in query.paths.items()
        )
        place = f"{queries_file(folder, site, split).name}, command {number}"
        if not answers:
            raise DatasetError(f"{place}: no path leaves the start page.")
        cases.append(Case(Request(query.command, query.page, NOW), answers, place))
    return cases


def _read_pages(folder: Path, site: str) -> dict[str, Page]:
    dates = [line.split(",")[1].replace("-", " ").lower() for _, line in _lines(folder / _DATES)]
    actions: dict[str, dict[str, list[str]]] = {}
    path = folder / f"{site}_datafiles" / f"{site}_para.csv"
    for number, line in _lines(path):
        cells = [cell.strip() for cell in line.split(",")]
        if len(cells) != 4:
            raise DatasetError(f"{path}:{number}: expected an action, a parameter, a value and a type.")
        action, parameter, value, kind = cells
        values = actions.setdefault(action, {}).setdefault(parameter, [])
        if parameter in _DATE_PARAMETERS:
            values[:] = dates
        elif kind == "CLOSED" and value not in values:
            values.append(value)
    by_start: dict[str, list[dict[str, object]]] = {}
    for action, parameters in actions.items():
        described = [{"name": name, "values": values} for name, values in parameters.items()]
        entry: dict[str, object] = {"id": action, "name": action.partition("#")[2], "parameters": described}
        by_start.setdefault(action.partition("->")[0], []).append(entry)
    return {start: Page.from_actions(entries) for start, entries in by_start.items()}


def _lines(path: Path) -> list[tuple[int, str]]:
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise DatasetError(f"Can't read {path}: {error.strerror}.") from error
    return [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
