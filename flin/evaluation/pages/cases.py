"""Reads the cases for saved pages, and checks each against its page."""

import gzip
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from flin.errors import DatasetError, FlinError
from flin.inputs.lines import open_lines, read_lines
from flin.inputs.requests import Request
from flin.limits import MAX_PAGE_BYTES
from flin.page import Page, extract
from flin.page.dom.markup import read_markup
from flin.parser import check_command

NOW = datetime(2027, 3, 10, 10)  # when every case's command is given
FieldValues = Mapping[str, list[str | bool]]  # each selector's accepted final values


class Answer(BaseModel):
    """One right effect on the page. Any other change is wrong."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    must: Annotated[FieldValues, Field(alias="set")] = {}
    may: FieldValues = {}
    click: list[str] = []  # the accepted targets of the one final click
    open: list[str] = []  # what may be clicked on the way
    submit: Literal["yes", "no", "either"] = "yes"

    @property
    def selectors(self) -> list[str]:
        return [*self.must, *self.may, *self.click, *self.open]


class _Line(BaseModel):
    page: str
    command: str
    answers: list[Answer]
    kind: str | None = None


@dataclass(frozen=True, slots=True)
class SavedPage:
    name: str
    html: str
    tree: LexborHTMLParser
    extracted: Page


@dataclass(frozen=True, slots=True)
class PageCase:
    page: SavedPage
    command: str
    answers: list[Answer]  # any one is right; with none, the page can't do it
    kind: str | None

    @property
    def request(self) -> Request:
        return Request(self.command, self.page.extracted, NOW)


def read_cases(path: Path, pages: Path) -> Iterator[PageCase]:
    """Streams the cases, so that only a few pages are in memory. Stops at the first fault."""
    load = lru_cache(8)(_load)
    line = None
    for line in read_lines(open_lines(path)):
        try:
            line.check_bytes()
            fields = _Line.model_validate(line.fields())
            check_command(fields.command)
            case = PageCase(load(pages, fields.page), fields.command, fields.answers, fields.kind)
            _check_selectors(case)
        except ValidationError as error:
            fault = error.errors()[0]
            field = ".".join(map(str, fault["loc"]))
            raise DatasetError(f"{path}:{line.number}: '{field}': {fault['msg']}.") from error
        except FlinError as error:
            raise DatasetError(f"{path}:{line.number}: {error}") from error
        yield case
    if line is None:
        raise DatasetError(f"{path} holds no cases.")


def _load(pages: Path, name: str) -> SavedPage:
    path = pages / f"{name}.html.gz"
    try:
        with gzip.open(path) as file:
            data = file.read(MAX_PAGE_BYTES + 1)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise DatasetError(f"Can't read {path}: {getattr(error, 'strerror', None) or error}.") from error
    html = read_markup(data)
    return SavedPage(name, html, LexborHTMLParser(html), extract(html))


def _check_selectors(case: PageCase) -> None:
    for selector in (selector for answer in case.answers for selector in answer.selectors):
        try:
            found = case.page.tree.css_first(selector)
        except SelectolaxError as error:
            raise DatasetError(f"{selector!r} is not a CSS selector.") from error
        if found is None:
            raise DatasetError(f"{selector!r} matches nothing in {case.page.name}.")
