"""What a link or button says, and whether it submits a form."""

import re

from flin.page.accname import accessible_name
from flin.page.reader import Reader
from flin.page.text import attribute_words, has_words, tidy
from flin.page.tree import Element

_NEVER_SUBMITS = re.compile(
    r"\b(?:cancel|clear|reset|close|back|previous|remove|dismiss|forgot\w*|show password|hide|toggle|decrease"
    r"|increase|voice|help|facebook|google|apple|twitter|paypal)\b",
    re.I,
)
FINISHES = re.compile(
    r"\b(?:search|log ?[io]n|sign ?(?:in|on|up)|register|subscribe|join|create|send|add to (?:cart|bag|basket))\b",
    re.I,
)
_SUBMITS = re.compile(
    rf"{FINISHES.pattern}|\b(?:submit|go|continue|next|apply|save|find|book|pay|place|order|update|calculate"
    r"|confirm|donate|post|buy|ok|done|get|check ?out|filter|request|(?:show|view|see) .*results)\b",
    re.I,
)
_RESET_PASSWORD = re.compile(r"reset.{0,12}(?:password|link|e-?mail)|password reset", re.I)


def caption_of(reader: Reader, element: Element) -> str:
    """The accessible name or, for a bare icon, the best hint in the markup."""
    name = tidy(accessible_name(reader.document, element, embedded_values=False))
    if has_words(name) or (name := reader.around.text(element) or name) in {"+", "-", "−"} or has_words(name):
        return name
    if name in {"×", "✕", "✖"}:
        return "Close"
    icons = [element, *reader.document.descendants(element)[:2]]
    hints = (
        element.get("value"),
        *(icon.get("src").rpartition("/")[2] for icon in icons),
        link_of(element).partition("?")[0].rstrip("/").rpartition("/")[2],
        element.get("id") or element.get("name"),
        *(icon.get("class") for icon in reversed(icons)),
    )
    return next(filter(None, (attribute_words(hint, most=3) for hint in hints)), "")


def link_of(element: Element) -> str:
    """Where a link leads; empty when only a script knows."""
    href = element.get("href").strip()
    return "" if href in {"#", "#!"} or href.lower().startswith("javascript") else href


def is_native_submit(element: Element) -> bool:
    if element.tag == "button":
        return element.get("type").lower() in {"", "submit"} and bool(element.form or element.get("form"))
    return element.input_type in {"submit", "image"}


def submit_likeness(element: Element, caption: str) -> int:
    """0 for what must never be taken for Submit; otherwise, the higher the likelier."""
    undoes = _NEVER_SUBMITS.search(caption) and not _RESET_PASSWORD.search(caption)
    if undoes or element.get("type").lower() == "reset" or len(caption) > 60:
        return 0
    markup = " ".join(element.get(name) for name in ("class", "id", "name", "onclick", "href")).lower()
    says_so = bool(_SUBMITS.search(caption))
    marked = "submit" in markup or "primary" in markup
    if is_native_submit(element):
        return 3 + says_so + (marked or element.get("type") == "submit")
    if link_of(element) or "aria-expanded" in element.attrs or element.get("role") in {"option", "tab"}:
        return 0
    return 2 * says_so + ("submit" in markup) + (says_so and marked)
