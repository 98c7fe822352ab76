"""Turns the bytes of a saved page into text."""

import codecs

# A declaration that could be read as ASCII is not in UTF-16, and UTF-8 has been tried. GBK is read as
# GB18030, as the Encoding Standard says.
_READ_AS = {"utf-8": "windows-1252", "utf-16le": "windows-1252", "utf-16be": "windows-1252", "gbk": "gb18030"}
_SHIFT_TO_JAPANESE = b"\x1b$B"  # ISO-2022-JP has seven bits, so it passes for UTF-8


def decode(data: bytes, label: str | None = None) -> str:
    """A byte order mark goes first, then UTF-8, because many pages are UTF-8 under a stale charset.

    `label` is the charset that came with the page, which goes before the one in it.
    """
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    text = data.decode("utf-8", "replace")
    if data.startswith(codecs.BOM_UTF8) or (_is_mostly_sound(text) and _SHIFT_TO_JAPANESE not in data):
        return text
    return _decode_as_declared(data, label)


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


def _decode_as_declared(data: bytes, label: str | None) -> str:
    import webencodings
    from bs4.dammit import EncodingDetector

    encoding = webencodings.lookup(label or EncodingDetector.find_declared_encoding(data, is_html=True) or "")
    name = encoding.name if encoding else "windows-1252"
    return str(webencodings.decode(data, _READ_AS.get(name, name))[0])
