"""Splits text into words, in any alphabet. Callers choose the case, and which words to drop."""

import re
import unicodedata

from flin.english.patterns import LETTER

ALPHANUMERIC = r"[^\W_]"

_ALPHANUMERIC_RUN = re.compile(f"{ALPHANUMERIC}+")
_LETTER_RUN = re.compile(f"{LETTER}+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def alphanumeric_words(text: str) -> list[str]:
    return _ALPHANUMERIC_RUN.findall(text)


def letter_words(text: str) -> list[str]:
    return _LETTER_RUN.findall(text)


def split_camel_case(text: str) -> str:
    return _HUMP.sub(" ", text)


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
