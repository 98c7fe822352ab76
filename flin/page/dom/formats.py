"""The other ways in which a page is saved. MHTML is opened, and the rest are refused by name."""

import re

from flin.errors import PageError
from flin.page.dom.decoding import decode

_SIGNATURES = {
    b"\x1f\x8b": "compressed with gzip. Decompress it first",
    b"PK\x03\x04": "a zip archive. Unpack it first",
    b"%PDF-": "a PDF. Save it as HTML",
    b"bplist00": "a Safari web archive. Save it as Page Source",
}
_HEAD = 8192  # characters that are enough to tell a format by
_MIME_HEADERS = re.compile(rb"(?:(?:[\w-]+:|[ \t]).*\n)*?content-type:\s*multipart/related", re.I)
_SOURCE_VIEW = re.compile(
    r'<(?:div class="line-gutter-backdrop"|body id="viewsource")'
)  # Chrome's, Firefox's


def refuse_binary(data: bytes) -> None:
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            raise PageError(f"The page is {what}.")


def refuse_source_view(html: str) -> None:
    if _SOURCE_VIEW.search(html, 0, _HEAD):
        raise PageError("The page is a saved view-source window. Save the page itself.")


def is_mhtml(data: bytes) -> bool:
    return bool(_MIME_HEADERS.match(data[:_HEAD].lstrip()))


def page_in_mhtml(data: bytes) -> str:
    """The archive's main document, without its frames."""
    from email import message_from_bytes, policy

    try:
        part = message_from_bytes(data.lstrip(), policy=policy.default).get_body(("html",))
    except RecursionError as error:
        raise PageError("The page is an MHTML archive whose parts are nested too deeply.") from error
    content = part.get_payload(decode=True) if part else None
    if part is None or not isinstance(content, bytes):
        raise PageError("The page is an MHTML archive with no HTML in it.")
    return decode(content, part.get_content_charset())
