"""Every control of a page, whether or not an action keeps it, each by its own names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flin.outline import Element, Role
from flin.page.dom.controls import field_kind, is_checked, is_disabled, is_out_of_view, toggle_kind
from flin.page.dom.text import tidy, without_shortcut
from flin.page.dom.tree import Node
from flin.page.forms.honeypots import is_honeypot
from flin.page.naming.cells import bare_place, table_place
from flin.page.naming.labels import (
    own_label,
    select_label,
    text_box_label,
    toggle_label,
)
from flin.page.outlining.scenery import read_scenery
from flin.page.reader import Reader
from flin.schema import Action

_CLICK_ROLES: dict[str, Role] = {
    "button": "button",
    "link": "link",
    "menuitem": "menuitem",
    "menuitemradio": "menuitem",
    "option": "menuitem",
    "tab": "tab",
    "treeitem": "menuitem",
}
_STATES = ("aria-pressed", "aria-checked", "aria-selected")
_FURTHER_NAMES = ("aria-label", "title", "placeholder")


class _Use(NamedTuple):
    """The part that a control has in an action."""

    action: str = ""
    parameter: str = ""
    label: str = ""


_UNUSED = _Use()


def read_elements(reader: Reader, actions: Sequence[Action]) -> tuple[Element, ...]:
    uses = dict(_uses(actions))
    links = {(action.name.lower(), action.href): action.id for action in actions if action.href}
    controls = reader.controls
    elements = [
        _clickable(reader, node, uses.get(node.position), links)
        for node in controls.clickables
        if node.role not in {"", "treeitem"} or not controls.wraps_others(node)
    ]
    for node in (*controls.fields, *controls.files):
        use = uses.get(node.position, _UNUSED)
        # In a table its parameter or option is named for its row, which is no name of its own.
        given = "" if table_place(reader, node) else use.label
        label = own_label(reader, node) or given or _guessed_label(reader, node)
        if use.action or not is_honeypot(reader, node, label):
            elements.append(_field(reader, node, use, label))
    elements += read_scenery(reader)
    return tuple(sorted(elements, key=lambda element: element.target.position))


def _uses(actions: Sequence[Action]) -> Iterator[tuple[int, _Use]]:
    """By position. Of two for one control the later counts: its own action, or the whole form."""
    for action in actions:
        for button in action.other_buttons:
            yield button.target.position, _Use(action.id)
    for action in sorted(actions, key=lambda action: len(action.parameters)):
        if action.target:
            yield action.target.position, _Use(action.id)
        for parameter in action.parameters:
            if parameter.target:
                yield parameter.target.position, _Use(action.id, parameter.name, parameter.name)
            for option in parameter.options:
                if option.target:
                    yield option.target.position, _Use(action.id, parameter.name, option.label)


def _names(node: Node, *first: str) -> tuple[str, ...]:
    further = [tidy(node.get(name)) for name in _FURTHER_NAMES if name in node.attrs]
    return tuple(dict.fromkeys(map(without_shortcut, filter(None, (*first, *further)))))


def _clickable(reader: Reader, node: Node, use: _Use | None, links: dict[tuple[str, str], str]) -> Element:
    caption, href, attrs = reader.captions.of(node), node.link, node.attrs
    action, parameter = (use.action, use.parameter) if use else (links.get((caption.lower(), href), ""), "")
    target, hidden = reader.target(node), node.hider is not None
    if (
        node.tag == "a" and node.is_ordinary and reader.captions.written(node)
    ):  # most are, and it is much quicker
        return Element(target, "link", (caption,), action, parameter, href, hidden=hidden)
    role = _CLICK_ROLES.get(node.role, "link" if node.tag in {"a", "area"} else "button")
    # What it is seen to say comes first, where ARIA says something else.
    seen = ""
    if "aria-label" in attrs or "aria-labelledby" in attrs:
        seen = node.get("value") if node.tag == "input" else reader.around.text(node)
    state = next((attrs[name] for name in _STATES if name in attrs), None)
    return Element(
        target,
        role,
        _names(node, seen, caption, *reader.captions.hinted(node)),
        action,
        parameter,
        href,
        is_on=None if state is None else state == "true",
        is_opener=role == "tab" or node.tag == "summary" or _opens(node),
        hidden=hidden,
        disabled=is_disabled(node),
        is_bare=not reader.captions.written(node),
    )


def _opens(node: Node) -> bool:
    has_popup = "aria-haspopup" in node.attrs and node.get("aria-haspopup") != "false"
    return has_popup or "aria-expanded" in node.attrs or "popovertarget" in node.attrs


def _guessed_label(reader: Reader, node: Node) -> str:
    if not toggle_kind(node):
        return (
            select_label(reader, node, "")
            if node.tag == "select"
            else text_box_label(reader, node, is_search=False)
        )
    place = bare_place(reader, node)
    return (place.column if place else "") or toggle_label(reader, node)


def _field(reader: Reader, node: Node, use: _Use, label: str) -> Element:
    return Element(
        reader.target(node),
        field_kind(node),
        _names(node, label),
        use.action,
        use.parameter,
        is_on=is_checked(node) if toggle_kind(node) else None,
        is_opener=_opens(node),
        hidden=is_out_of_view(node),
        disabled=is_disabled(node),
    )
