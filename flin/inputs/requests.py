"""Checks one request: a command, its page, and optionally the time, the locale and the previous result."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from flin.conversation.recalling import Previous
from flin.errors import DatasetError, FlinError
from flin.inputs.lines import Line
from flin.inputs.pages import PageCache, PageSource
from flin.page import Page
from flin.parser import Parser, check_command
from flin.results import Result
from flin.values import is_locale

_PAGE_FIELDS = {"page": (str, "a path"), "html": (str, "text"), "actions": (list, "a list")}


@dataclass(frozen=True, slots=True)
class Request:
    command: str
    page: Page
    now: datetime | None = None
    locale: str | None = None
    file: Path | None = field(default=None, repr=False)  # where the page was read from
    previous: Previous = field(default=None, repr=False)

    def parse(self, parser: Parser) -> Result:
        return parser.parse(self.command, self.page, self.now, locale=self.locale, previous=self.previous)


class RequestReader:
    """Reads the requests of one file, which lies in `folder`. A null field counts as absent."""

    def __init__(self, folder: Path):
        self._folder = folder
        self._pages = PageCache()

    def read(self, fields: Mapping[str, Any]) -> Request:
        if fields.get("command") is None:
            raise DatasetError("The request has no 'command'.")
        check_command(fields["command"])
        now, locale = read_now(fields.get("now")), read_locale(fields.get("locale"))
        source = self._source(fields)
        page = self._pages.get(source)
        page.require_actions()
        file = source if isinstance(source, Path) else None
        return Request(fields["command"], page, now, locale, file, fields.get("previous"))

    def files_named(self, lines: Iterable[Line]) -> Iterator[Path]:
        """The pages' files, also those of requests that are otherwise faulty."""
        for line in lines:
            with suppress(FlinError):
                if isinstance(name := line.fields().get("page"), str):
                    yield self._locate(name)

    def _source(self, fields: Mapping[str, Any]) -> PageSource:
        given = [name for name in _PAGE_FIELDS if fields.get(name) is not None]
        if len(given) != 1:
            found = " and ".join(map(repr, given)) or "none"
            raise DatasetError(
                f"A request needs exactly one of 'page', 'html' and 'actions'; it has {found}."
            )
        name = given[0]
        kind, described = _PAGE_FIELDS[name]
        if not isinstance(fields[name], kind):
            raise DatasetError(f"'{name}' must be {described}, not {type(fields[name]).__name__}.")
        source: PageSource = self._locate(fields[name]) if name == "page" else fields[name]
        return source

    def _locate(self, name: str) -> Path:
        """Looks beside the requests first, so that they and their pages can move together."""
        if "<" in name and ">" in name:
            raise DatasetError("'page' is the path of a file; give markup as 'html'.")
        if not name or "\0" in name:
            raise DatasetError("'page' is not a valid path.")
        # os.path, because pathlib raises on a name like "~draft.html" and on one that is too long.
        path = Path(os.path.expanduser(name.replace("\\", "/")))  # noqa: PTH111
        beside = self._folder / path
        return path if os.path.exists(path) and not os.path.exists(beside) else beside  # noqa: PTH110


def read_now(value: object) -> datetime | None:
    if value is None:
        return None
    try:
        return datetime.fromisoformat(value.strip() if isinstance(value, str) else "")
    except ValueError as error:
        raise DatasetError("'now' must be an ISO 8601 date or time, such as 2027-03-10T10:00.") from error


def read_locale(value: object) -> str | None:
    """A misspelt locale is refused: ignoring it could swap a date's day and month."""
    if value is None:
        return None
    if not isinstance(value, str) or not is_locale(value):
        raise DatasetError("'locale' must be a language tag, such as en-GB.")
    return value
