"""The words that a person reads in an element, or can guess from an attribute."""

import re
import unicodedata

from flin.english.form_wording import REQUIRED_MARK
from flin.english.pages import SHORTCUT
from flin.page.dom.tree import Node

_TEMPLATE_OR_CSS = re.compile(r"\{\{.*?\}\}|\$\{.*?\}|<%.*?%>|[.#][\w-]+\s*\{[^}]*\}|[\u200b\ue000-\uf8ff]")
_ATTRIBUTE_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|(?<![0-9])[0-9](?![0-9])")
_CASES = {"Lu": "A", "Lt": "A", **dict.fromkeys(["Ll", "Lm", "Lo", "Mc", "Mn"], "a")}
_MARKUP_WORDS = frozenset(
    "ctl txt ddl chk cb rb btn tb lst fld frm input field form content placeholder holder"
    " place main ctrl control uc id js html htm php aspx asp www http https com gif png"
    " jpg svg images img icon fa off on".split()
)
_MESSAGE_CLASS = re.compile(
    r"(?<!\S)(?!has-|no-)\S{0,40}(?:error|invalid-feedback|tooltip-?(?:text|content))", re.I
)
_NO_TEXT = frozenset({"select", "textarea", "datalist"})
_MOST_NODES = 600  # read for one caption, however large the element is
_SHORTEST_SENTENCE = 5  # words
MAX_NAME = 120


def tidy(text: str) -> str:
    """A caption without template text, decoration or required marks."""
    if not text or text.isspace():
        return ""
    text = text.lstrip()[: 4 * MAX_NAME]
    if "{" in text or "<%" in text or not text.isascii():  # here and below, much quicker than the pattern
        text = _TEMPLATE_OR_CSS.sub(" ", text)
    text = " ".join(text.split())
    half = len(text) // 2
    if half > 2 and text[:half] == text[-half:] and not text[:half].isdigit():
        text = text[:half]  # once for the eye and once for screen readers
    text = text[:MAX_NAME]
    if "requ" in text.lower():
        text = REQUIRED_MARK.sub("", text)
    return text.strip(" *:：|»«›‹•·→←▾▼")


def without_shortcut(caption: str) -> str:
    might_have = "+" in caption or "-" in caption or not caption.isascii()  # much quicker than the pattern
    return SHORTCUT.sub("", caption) if might_have else caption


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_sentence(text: str) -> bool:
    return text.endswith(".") and not text.endswith("..") and len(text.split()) >= _SHORTEST_SENTENCE


def is_message(element: Node) -> bool:
    """A validation message or tooltip, which sits where a label does but names nothing."""
    return element.role in {"alert", "tooltip"} or bool(_MESSAGE_CLASS.search(element.classes))


def attribute_words(*values: str, most: int = 5) -> str:
    """`ctl00$Main$txtFirstName` gives "first name"."""
    words = (word.lower() for value in values for word in _split_name(value[-200:]))
    kept = dict.fromkeys(word for word in words if word not in _MARKUP_WORDS)
    return " ".join(list(kept)[-most:])


def _split_name(name: str) -> list[str]:
    if name.isascii():
        return _ATTRIBUTE_WORD.findall(name)
    # `re` has no class for the capitals of every alphabet, so the pattern reads each letter's case.
    cases = "".join(c if c.isascii() else _CASES.get(unicodedata.category(c), " ") for c in name)
    return [name[found.start() : found.end()] for found in _ATTRIBUTE_WORD.finditer(cases)]


def text_of(element: Node) -> str:
    """The start of the text shown inside an element."""
    if len(element.children) == 1 and isinstance(only := element.children[0], str):  # most, and much quicker
        return tidy(only.strip())
    parts: list[str] = []
    length = 0
    stack = [iter(element.children)]
    for _ in range(_MOST_NODES):
        child = next(stack[-1], None)
        if child is None:
            stack.pop()
            if not stack:
                break
        elif isinstance(child, str):
            parts.append(text := child.strip())
            if text and (length := length + len(text)) >= 2 * MAX_NAME:
                break
        elif child.tag == "img":
            parts.append(child.get("alt"))
        elif child.tag not in _NO_TEXT and child.hider is not child:
            stack.append(iter(child.children))
    return tidy(" ".join(parts))
