"""Sorts a document's elements into fields and things to click."""

import re
from dataclasses import dataclass, field
from typing import Literal

from flin.english.submit_buttons import UNDOES
from flin.page.dom.document import Document
from flin.page.dom.refusals import check_controls
from flin.page.dom.tree import Node

ToggleKind = Literal["checkbox", "radio", ""]
FieldKind = Literal["checkbox", "radio", "select", "file", "field"]  # the last is typed in

_CONTROL_TAGS = frozenset({"a", "area", "button", "input", "select", "summary", "textarea", "th"})
_FORM_CONTROL_TAGS = frozenset({"button", "input", "select", "textarea"})
_EDITABLE = frozenset({"", "true", "plaintext-only"})
_CONTROL_ATTRIBUTES = frozenset({"role", "onclick", "contenteditable"})
_ANCHOR_ATTRIBUTES = frozenset({"name", "id"})
_BUTTON_TYPES = frozenset({"submit", "button", "image", "reset"})
_TOGGLE_ROLES: dict[str, ToggleKind] = {
    "checkbox": "checkbox",
    "switch": "checkbox",
    "menuitemcheckbox": "checkbox",
    "radio": "radio",
}
_CLICK_ROLES = frozenset({"button", "link", "tab", "menuitem", "menuitemradio", "option", "treeitem"})
_HEADING_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "legend", "summary", "dt", "caption"})
_BUTTON_MARKUP = re.compile(r"btn|button", re.I)
_SORTABLE = re.compile(r"(?<![a-z])(?<!no-)(?<!not-)sort(?:able|ing|ers?)(?![_-]*disabled)", re.I)


@dataclass
class Controls:
    """Each list is in document order."""

    fields: list[Node] = field(default_factory=list)
    clickables: list[Node] = field(default_factory=list)
    links: list[Node] = field(default_factory=list)  # the clickables that lead somewhere
    headings: list[Node] = field(default_factory=list)
    files: list[Node] = field(default_factory=list)  # inputs that no action has a parameter for
    images: list[Node] = field(default_factory=list)

    def wraps_others(self, element: Node) -> bool:
        """Whether it is a box that listens for the clicks on the controls inside it."""
        if element.tag in {"a", "button", "input", "summary"}:
            return False
        if element.role == "treeitem":  # a branch holds others, and is a control all the same
            return any(inner.role != "treeitem" for inner in element.among(self.clickables, most=2))
        return element.count(self.clickables) > 1 or element.holds_any(self.fields)


def find_controls(document: Document) -> Controls:
    controls = Controls()
    for element in document.elements:
        if element.unrendered:
            continue
        if element.tag in _HEADING_TAGS or element.role == "heading":
            controls.headings.append(element)
        elif element.tag == "img" or element.role == "img":
            controls.images.append(element)
        if element.tag not in _CONTROL_TAGS and (
            element.is_ordinary or _CONTROL_ATTRIBUTES.isdisjoint(element.attrs)
        ):
            continue
        if _is_field(document, element):
            controls.fields.append(element)
        elif _is_clickable(element):
            controls.clickables.append(element)
            if element.link:
                controls.links.append(element)
        elif element.input_type == "file":
            controls.files.append(element)
    check_controls(len(controls.fields) + len(controls.clickables))
    return controls


def toggle_kind(element: Node) -> ToggleKind:
    """Either "checkbox" or "radio", for native and ARIA ones alike; otherwise empty."""
    kind = element.input_type
    if kind and kind not in _BUTTON_TYPES:
        return "checkbox" if kind == "checkbox" else "radio" if kind == "radio" else ""
    return _TOGGLE_ROLES.get(element.role, "")


def field_kind(field: Node) -> FieldKind:
    if field.tag == "select":
        return "select"
    return "file" if field.input_type == "file" else toggle_kind(field) or "field"


def is_checked(element: Node) -> bool:
    return "checked" in element.attrs or element.get("aria-checked") == "true"


def is_required(element: Node) -> bool:
    return "required" in element.attrs or element.get("aria-required") == "true"


def is_disabled(element: Node) -> bool:
    if element.locked and element.tag in _FORM_CONTROL_TAGS:
        return True
    return "disabled" in element.attrs or element.attrs.get("aria-disabled") == "true"


def is_out_of_view(field: Node) -> bool:
    """Any but a text box that only hides itself is usually behind a styled copy."""
    return field.hider is not None and (field.hider is not field or field_kind(field) == "field")


def is_out_of_reach(field: Node) -> bool:
    return field.locked or is_out_of_view(field)


def is_editor(element: Node) -> bool:
    """Whether its content can be edited, and it is not just a part of something larger that can."""
    if not _editability(element) or element.tag in {"html", "body"}:
        return False
    around = element.closest(lambda node: _editability(node) is not None)
    return not (around and _editability(around) and around.tag not in {"html", "body"})


def _editability(element: Node) -> bool | None:
    """None where it is inherited, as it is with any value that HTML doesn't know."""
    if "contenteditable" not in element.attrs:
        return None
    state = element.get("contenteditable").lower()
    return state in _EDITABLE or (False if state == "false" else None)


def _is_field(document: Document, element: Node) -> bool:
    if element.tag in {"select", "textarea"}:
        return True
    if toggle_kind(element):
        return not any(inner.tag == "input" for inner in document.descendants(element, most=20))
    if element.tag == "input":
        return element.input_type not in {"hidden", "file"} and not _is_input_button(element)
    return is_editor(element)


def _is_clickable(element: Node) -> bool:
    if element.tag == "input":
        return _is_input_button(element)
    if element.tag in {"a", "area"}:
        return not _ANCHOR_ATTRIBUTES.issuperset(element.attrs)
    if element.tag in {"html", "body", "form", "label", "option"} or toggle_kind(element):
        return False
    if element.role in _CLICK_ROLES or "onclick" in element.attrs:
        return True
    if element.role == "menu":  # some are their own buttons
        return "aria-expanded" in element.attrs and "aria-haspopup" in element.attrs
    return element.tag in {"button", "summary"} or sorts(element)


def sorts(element: Node) -> bool:
    """A column's header that sorts when clicked."""
    is_header = element.tag == "th" or element.role == "columnheader"
    return is_header and ("aria-sort" in element.attrs or bool(_SORTABLE.search(element.classes)))


def _is_input_button(element: Node) -> bool:
    """Browsers draw an input with no type as a text box, but pages style and script some as buttons."""
    if "type" in element.attrs or not element.get("value"):
        return element.input_type in _BUTTON_TYPES
    return bool(_BUTTON_MARKUP.search(element.classes) or UNDOES.fullmatch(element.get("value")))
