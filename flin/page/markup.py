"""Turns whatever the caller holds into HTML text, within the limits."""

import re
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from flin.errors import LimitError, PageError
from flin.limits import MAX_DEPTH, MAX_PAGE_BYTES

if TYPE_CHECKING:
    from bs4 import Tag

Markup: TypeAlias = "str | bytes | Path | Tag"

_ANY_TAG = re.compile(r"<[a-zA-Z][^\s<>/]*[\s/>]")
_TAG_OR_RAW_TEXT = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea)\b.*?(?:</\1|\Z)|<(/?)([a-z][^\s/<>]*)", re.I | re.S
)
# Void elements, and those that the next of their kind closes.
_NEVER_NESTED = frozenset(
    "a area base body br button circle col dd dt ellipse embed form head hr html img input li line link meta"
    " nobr option p param path polygon polyline rect source stop track use wbr td th tr".split()
)
_FEW_TAGS = 5 * MAX_DEPTH  # this many parse quickly however they nest


def read_markup(source: Markup) -> str:
    if isinstance(source, Path):
        source = read_page_file(source)
    if isinstance(source, bytes):
        _check_size(len(source))
        html = _decode(source)
    else:
        html = source if isinstance(source, str) else _serialise(source)
        _check_size(len(html.encode(errors="replace")))
    if not _ANY_TAG.search(html) or "\0" in html[:1024]:
        raise PageError("The page is not HTML: it is empty, binary, or text without tags.")
    if html.count("<") > _FEW_TAGS:
        _estimate_depth(html)
    return html.removeprefix("\ufeff")


def read_page_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_PAGE_BYTES + 1)
    except OSError as error:
        raise PageError(f"Can't read {path}: {error.strerror}.") from error
    _check_size(len(data))
    return data


def too_deep() -> LimitError:
    return LimitError(f"The page is nested deeper than the limit of {MAX_DEPTH:,} levels.")


def _check_size(size: int) -> None:
    if size > MAX_PAGE_BYTES:
        raise LimitError(f"The page is larger than the limit of {MAX_PAGE_BYTES // 10**6} MB.")


def _decode(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    # UTF-8 goes first because many pages are UTF-8 under a stale charset.
    return UnicodeDammit(data, user_encodings=["utf-8"], is_html=True).unicode_markup or ""


def _serialise(source: object) -> str:
    from bs4 import Tag

    if not isinstance(source, Tag):
        raise PageError(f"A page is a str, bytes, Path or BeautifulSoup, not {type(source).__name__}.")
    return source.decode()


def _estimate_depth(html: str) -> None:
    """Refuses runaway nesting before the tree builder, which is quadratic in depth, sees it."""
    stack: list[str] = []
    still_open: Counter[str] = Counter()
    for match in _TAG_OR_RAW_TEXT.finditer(html):
        tag = (match[3] or "").lower()
        if not tag or tag in _NEVER_NESTED:
            continue
        if not match[2]:
            stack.append(tag)
            still_open[tag] += 1
            if len(stack) > _FEW_TAGS:
                raise too_deep()
        elif still_open[tag]:
            while (closed := stack.pop()) != tag:
                still_open[closed] -= 1
            still_open[tag] -= 1
