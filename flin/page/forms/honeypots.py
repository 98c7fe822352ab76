"""Spots honeypots: fields that people can't see, put there for bots to fill."""

import re
from itertools import islice, takewhile

from flin.english.form_wording import BAIT, HONEYPOT_LABEL
from flin.page.dom.controls import field_kind
from flin.page.dom.tree import Node
from flin.page.dom.visibility import Obscurity, own_obscurity
from flin.page.reader import Reader

_TRAP_MARKUP = re.compile(
    r"honey.?pot|honey(?![a-z])|(?<![a-z])hp[_-]|[_-]hp(?![a-z])|(?<![a-z])bot.?(?:field|check|trap)"
    r"|spam.?trap|but_not_really|[gh]-(?:re)?captcha-response|^b_[0-9a-f]{20,}_",
    re.I,
)
_OFF_SCREEN = re.compile(
    r"(?:left|right|top|text-indent)\s*:\s*-\d{3,}|(?<![-\w])(?:height|width)\s*:\s*0(?![.\d])", re.I
)
_SCREEN_READER_ONLY = re.compile(r"visually-?hidden|sr-only|screen-reader")
_LEVELS = 4


def is_honeypot(reader: Reader, element: Node, label: str) -> bool:
    if field_kind(element) != "field":
        # These often hide behind a styled copy, so only words count.
        return bool(_TRAP_MARKUP.search(element.get("name")) or HONEYPOT_LABEL.search(label))
    fields = reader.controls.fields
    boxes = list(
        takewhile(
            lambda box: box.tag != "form" and box.count(fields) == 1, islice(element.lineage(), _LEVELS)
        )
    )
    names = (box.get(name) for box in boxes for name in ("name", "id", "class"))
    texts = (label, *map(reader.around.text, boxes[1:]))
    says_so = any(map(_TRAP_MARKUP.search, names)) or any(map(HONEYPOT_LABEL.search, texts))
    return says_so or _is_hidden_bait(element, boxes)


def _is_hidden_bait(element: Node, boxes: list[Node]) -> bool:
    """Real fields hide too, until a click reveals them, so being hidden needs a second sign."""
    untabbable = element.get("tabindex") == "-1"
    wrappers = list(islice(element.lineage(), 3 if untabbable else 2))
    if any(_OFF_SCREEN.search(box.get("style")) for box in wrappers):
        return True
    if element.hider is element or "hidden" in element.classes.split():
        # `hidden md:block` is in view on a desktop.
        return own_obscurity(element) >= Obscurity.PROBABLY_HIDDEN and not _has_stand_in(element)
    hidden = _SCREEN_READER_ONLY.search(element.classes) or any(
        own_obscurity(box) >= Obscurity.PROBABLY_HIDDEN for box in (wrappers if untabbable else boxes)
    )
    baited = BAIT.search(element.get("name"))
    if untabbable:
        return bool(hidden or (baited and element.get("autocomplete") in {"off", "false", "nope"}))
    return bool(hidden and baited)


def _has_stand_in(element: Node) -> bool:
    """A script swaps the real password box for one that shows a prompt, and a textarea for an editor."""
    if element.get("tabindex") == "-1" or not element.get("name"):
        return False
    if element.tag == "textarea":
        return "editor" in f"{element.id} {element.classes}".lower()
    return element.input_type == "password" and not BAIT.search(element.get("name"))
