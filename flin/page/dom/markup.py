"""Turns whatever the caller holds into HTML text, within the limits."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from flin.errors import PageError
from flin.limits import MAX_PAGE_BYTES
from flin.page.dom.decoding import decode
from flin.page.dom.formats import is_mhtml, page_in_mhtml, refuse_binary, refuse_source_view
from flin.page.dom.prescan import check_tags
from flin.page.dom.refusals import check_size

if TYPE_CHECKING:
    from bs4 import Tag

Markup: TypeAlias = "str | bytes | Path | Tag"

_ANY_TAG = re.compile(r"<[a-zA-Z][^\s<>/]*[\s/>]")
_STRAY_NULS = 3  # more than this near the start, and the file is binary


def read_markup(source: Markup) -> str:
    if isinstance(source, Path):
        source = read_page_file(source)
    if isinstance(source, bytes):
        check_size(len(source))
        refuse_binary(source)
        html = page_in_mhtml(source) if is_mhtml(source) else decode(source)
    else:
        html = source if isinstance(source, str) else _serialise(source)
        check_size(len(data := html.encode(errors="replace")))
        html = page_in_mhtml(data) if is_mhtml(data) else html
    refuse_source_view(html)
    if not _ANY_TAG.search(html) or html.count("\0", 0, 1024) > _STRAY_NULS:
        raise PageError("The page is not HTML: it is empty, binary, or text without tags.")
    check_tags(html)
    return html.removeprefix("\ufeff")


def read_page_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_PAGE_BYTES + 1)
    except OSError as error:
        raise PageError(f"Can't read {path}: {error.strerror}.") from error
    check_size(len(data))
    return data


def _serialise(source: object) -> str:
    from bs4 import Tag

    if not isinstance(source, Tag):
        raise PageError(f"A page is a str, bytes, Path or BeautifulSoup, not {type(source).__name__}.")
    return source.decode()
