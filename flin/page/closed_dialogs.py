"""Keeps what a closed dialog holds from competing with what is in view."""

import re
from collections.abc import Sequence

from flin.english.pages import ASSENT
from flin.page.dom.tree import Node
from flin.schema import Action

_DIALOG_CLASS = re.compile(r"(?<![a-z])(?:modal|dialog)(?![a-z])", re.I)


def without_closed_rivals(found: Sequence[tuple[Node, Action]]) -> list[tuple[Node, Action]]:
    """The rest stay, as hidden: a saved page may have its only login form or cookie banner in one."""
    closed = {node for node, action in found if action.hidden and _is_in_closed_dialog(node)}
    if not closed:
        return list(found)
    shown = [action for _, action in found if not action.hidden]
    captions = {_gist(action.name) for action in shown} | {_gist(action.button) for action in shown}
    forms_asking: dict[str, set[int]] = {}
    for place, action in enumerate(shown):
        for parameter in action.parameters:
            forms_asking.setdefault(parameter.name.lower(), set()).add(place)

    def has_rival(action: Action) -> bool:
        if not action.parameters:
            return _gist(action.name) in captions
        return bool(set.intersection(*(forms_asking.get(p.name.lower(), set()) for p in action.parameters)))

    return [(node, action) for node, action in found if node not in closed or not has_rival(action)]


def _is_in_closed_dialog(node: Node) -> bool:
    hider = node.hider
    while hider:
        if hider.region == "dialog" or _DIALOG_CLASS.search(hider.classes):
            return hider is not node
        hider = hider.parent and hider.parent.hider
    return node.region == "dialog" and node.hider not in {None, node}


def _gist(caption: str) -> str:
    """The button that confirms says "Yes, delete" where the one that opens says "Delete"."""
    return " ".join(word for word in re.findall(r"\w+", caption.lower()) if word not in ASSENT)
