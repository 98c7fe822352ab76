"""Whether a link or button submits a form, judged by itself alone."""

import re
from enum import IntEnum

from flin.english.submit_buttons import (
    MAY_SUBMIT,
    NEVER_SUBMITS,
    SIDE_ROUTE,
    SUBMITS,
    SUBMITS_AFTER_ALL,
)
from flin.page.dom.controls import sorts
from flin.page.dom.tree import Node

_SUBMIT_MARKUP = re.compile(r"submit|postback", re.I)
_LONGEST_CAPTION = 6  # words; more is a sentence that happens to hold a verb


class Likeness(IntEnum):
    NEVER = 0
    POSSIBLE = 1
    LIKELY = 2  # its caption says so
    MARKED = 3  # its markup says so, as well or instead
    NATIVE = 4
    CERTAIN = 5


def is_native_submit(element: Node) -> bool:
    if element.tag == "button":
        kind = element.get("type").lower()
        return kind == "submit" or (not kind and bool(element.form or element.get("form")))
    return element.input_type in {"submit", "image"}


def submit_likeness(element: Node, caption: str, *, is_beside_cancel: bool = False) -> Likeness:
    native = is_native_submit(element)
    leads_away = not native and element.link[:1] not in {"", "#"}
    if (
        leads_away
        or element.get("type").lower() == "reset"
        or element.role in {"option", "tab"}
        or sorts(element)
    ):
        return Likeness.NEVER
    if NEVER_SUBMITS.search(caption) and not SUBMITS_AFTER_ALL.search(caption):
        return Likeness.NEVER
    opens = (
        "aria-expanded" in element.attrs
        or element.tag == "summary"
        or element.get("aria-haspopup") in {"true", "menu"}
    )
    if opens and element.get("type") != "submit":
        return Likeness.NEVER
    likeness = max(_by_caption_and_markup(element, caption, native), Likeness(is_beside_cancel))
    return min(likeness, Likeness.POSSIBLE) if SIDE_ROUTE.search(caption) else likeness


def _by_caption_and_markup(element: Node, caption: str, native: bool) -> Likeness:
    markup = " ".join(map(element.get, ("class", "id", "name", "onclick", "href", "type")))
    says_so = caption.count(" ") < _LONGEST_CAPTION and bool(SUBMITS.search(caption))
    marked = bool(_SUBMIT_MARKUP.search(markup))
    primary = "primary" in markup
    if native:
        return Likeness(Likeness.MARKED + says_so + (marked or primary))
    if says_so:
        return Likeness.MARKED if marked or primary else Likeness.LIKELY
    if marked and element.tag in {"button", "input"}:
        return Likeness.LIKELY
    looks_like_button = element.tag != "a" or "btn" in markup or "button" in markup
    possible = "submit" in markup.lower() or (looks_like_button and (primary or MAY_SUBMIT.match(caption)))
    return Likeness.POSSIBLE if possible else Likeness.NEVER
