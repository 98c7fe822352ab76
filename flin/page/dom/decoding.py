"""Turns the bytes of a saved page into text."""

import codecs

# Wider encodings, as browsers use; UTF-8 is here because it has already been tried.
_READ_AS = {"ascii": "cp1252", "iso8859-1": "cp1252", "gb2312": "gb18030", "utf-8": "cp1252"}


def decode(data: bytes) -> str:
    """A byte order mark goes first, then UTF-8, because many pages are UTF-8 under a stale charset."""
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    text = data.decode("utf-8", "replace")
    if data.startswith(codecs.BOM_UTF8) or _is_mostly_sound(text):
        return text
    return data.decode(_declared_encoding(data), "replace")


def _wide_encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return {b"<\0": "utf-16-le", b"\0<": "utf-16-be"}.get(data[:2], "")


def _is_mostly_sound(text: str) -> bool:
    """A stray byte doesn't stop a page from being UTF-8, but other encodings give mostly errors."""
    errors = text.count("\ufffd")
    return not errors or len(text) - len(text.encode("ascii", "ignore")) > 2 * errors


def _declared_encoding(data: bytes) -> str:
    from bs4.dammit import EncodingDetector

    declared = EncodingDetector.find_declared_encoding(data, is_html=True) or "cp1252"
    try:
        # The declaration was read as ASCII, so an encoding that disagrees with ASCII can't be the true one.
        if rb"<a b='\n'>+-".decode(declared, "replace") == r"<a b='\n'>+-":
            name = codecs.lookup(declared).name
            return _READ_AS.get(name, name)
    except (LookupError, ValueError):
        pass
    return "cp1252"
