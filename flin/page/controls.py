"""Sorts a document's elements into fields and things to click."""

import re
from dataclasses import dataclass, field
from itertools import islice

from flin.errors import LimitError
from flin.limits import MAX_CONTROLS
from flin.page.tree import Document, Element

_BUTTON_TYPES = frozenset({"submit", "button", "image", "reset"})
_TOGGLE_ROLES = {
    "checkbox": "checkbox",
    "switch": "checkbox",
    "menuitemcheckbox": "checkbox",
    "radio": "radio",
}
_CLICK_ROLES = frozenset({"button", "link", "tab", "menuitem", "menuitemradio", "option", "treeitem"})
_HEADING_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "legend", "summary", "dt", "caption"})
_TRAP_WORDS = re.compile(
    r"honey|\bhp[_-]|[_-]hp\b|ohnohoney|nospam|anti.?spam|bot.?(?:field|check|trap)|g-recaptcha|h-captcha"
    r"|leave (?:this|it)\b.{0,20}(?:blank|empty|unchanged)|(?:do not|don't) fill|if you(?: a|')re (?:a )?human"
    r"|for validation purposes",
    re.I,
)
_OFF_SCREEN = re.compile(
    r"(?:left|top|text-indent)\s*:\s*-\d{3,}|(?<![-\w])(?:height|width)\s*:\s*0(?![.\d])"
)


@dataclass
class Controls:
    """Each list is in document order."""

    fields: list[Element] = field(default_factory=list)
    clickables: list[Element] = field(default_factory=list)
    headings: list[Element] = field(default_factory=list)


def find_controls(document: Document) -> Controls:
    controls = Controls()
    for element in document.elements:
        if element.inert:
            continue
        tag, attrs = element.tag, element.attrs
        role = attrs.get("role")
        if tag in _HEADING_TAGS or role == "heading":
            controls.headings.append(element)
        if tag in {"select", "textarea"} or (tag == "input" and element.input_type not in _BUTTON_TYPES):
            if element.input_type not in {"hidden", "file"}:
                controls.fields.append(element)
        elif role in _TOGGLE_ROLES:
            if not any(inner.tag == "input" for inner in document.descendants(element)):
                controls.fields.append(element)
        elif tag in {"a", "button", "input", "summary"} or role in _CLICK_ROLES or "onclick" in attrs:
            if tag not in {"body", "form", "label", "option"} and (
                tag != "a" or attrs.keys() - {"name", "id"}
            ):
                controls.clickables.append(element)
    if len(controls.fields) + len(controls.clickables) > MAX_CONTROLS:
        raise LimitError(f"The page has more controls than the limit of {MAX_CONTROLS:,}.")
    return controls


def toggle_kind(element: Element) -> str:
    """ "checkbox" or "radio" for either, native or ARIA; otherwise empty."""
    if element.tag == "input":
        return element.input_type if element.input_type in {"checkbox", "radio"} else ""
    return _TOGGLE_ROLES.get(element.get("role"), "")


def is_checked(element: Element) -> bool:
    return "checked" in element.attrs or element.get("aria-checked") == "true"


def is_honeypot(element: Element, label: str) -> bool:
    """A trap for bots. Selects and toggles are often hidden behind a styled copy, so only words count there."""
    wrappers = list(islice(element.lineage(), 3))
    names = " ".join(wrapper.get(name) for wrapper in wrappers for name in ("name", "id", "class"))
    if element.tag == "select" or toggle_kind(element):
        return bool(_TRAP_WORDS.search(element.get("name")))
    if _TRAP_WORDS.search(f"{names} {label}") or element.hider is element:
        return True
    unreachable = element.get("tabindex") == "-1"
    return any(
        _OFF_SCREEN.search(wrapper.get("style")) or (unreachable and wrapper.get("aria-hidden") == "true")
        for wrapper in wrappers[: 3 if unreachable else 2]
    )
