"""Makes a `Page` of a file, HTML or actions, and remembers the recent ones."""

import hashlib
import json
from pathlib import Path
from typing import Any, TypeAlias

from flin.errors import ActionsError
from flin.page import Page, extract
from flin.page.dom.markup import read_page_file

PageSource: TypeAlias = Path | str | list[Any]  # a file, HTML, or actions


def page_from_file(path: Path) -> Page:
    return _page_of_file(path, read_page_file(path))


def page_from_bytes(data: bytes) -> Page:
    """For content with no file name to say whether it is actions or HTML."""
    start = data[:1024].decode(json.detect_encoding(data), "ignore").lstrip()
    # A page may open with a template's braces, but never ends without a tag.
    is_json = start.startswith(("[", "{")) and data.rstrip(b" \t\r\n\0").endswith((b"]", b"}"))
    return _page_of_json(data) if is_json else extract(data)


class PageCache:
    """Keyed by content, so a file that changes between two requests is read afresh."""

    def __init__(self, capacity: int = 64):
        from cachetools import LRUCache  # not at the top: `flin parse` reads one page, and needs no cache

        self._pages: LRUCache[bytes, Page] = LRUCache(capacity)

    def get(self, source: PageSource) -> Page:
        data = read_page_file(source) if isinstance(source, Path) else json.dumps(source).encode()
        kind = f"file{source.suffix}" if isinstance(source, Path) else "inline"
        key = hashlib.sha256(data).digest() + ascii(kind).encode()
        if key not in self._pages:
            self._pages[key] = _page_of(source, data)
        return self._pages[key]


def _page_of(source: PageSource, data: bytes) -> Page:
    if isinstance(source, Path):
        return _page_of_file(source, data)
    return extract(source) if isinstance(source, str) else Page.from_actions(source)


def _page_of_file(path: Path, data: bytes) -> Page:
    return _page_of_json(data) if path.suffix.lower() == ".json" else page_from_bytes(data)


def _page_of_json(data: bytes) -> Page:
    try:
        actions = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ActionsError(f"The actions are not valid JSON: {error}.") from error
    return Page.from_actions(actions)
