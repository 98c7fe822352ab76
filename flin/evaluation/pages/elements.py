"""What the scorer knows of a page's elements, from the markup alone."""

import re
from collections.abc import Hashable, Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

_CONTROLS = {"a", "button", "input", "select", "textarea", "summary"}
_NOT_SHOWN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
# The names of the hidden fields that tell look-alike forms apart.
_SUBJECT = re.compile(r"^id$|sku|product|variant|item|thread", re.I)


def attribute(node: LexborNode, name: str) -> str:
    return node.attributes.get(name) or ""


def input_type(node: LexborNode) -> str:
    return attribute(node, "type").lower() if node.tag == "input" else ""


def is_tickable(node: LexborNode) -> bool:
    return input_type(node) in {"checkbox", "radio"}


def is_hidden(node: LexborNode) -> bool:
    return any("hidden" in n.attributes or _NOT_SHOWN.search(attribute(n, "style")) for n in _lineage(node))


def control_of(tree: LexborHTMLParser, node: LexborNode) -> LexborNode:
    """The control that a click on `node` reaches."""
    for outer in _lineage(node):
        if outer.tag in _CONTROLS:
            return outer
        if outer.tag == "label":
            named = [one for one in tree.css("input[id]") if attribute(one, "id") == attribute(outer, "for")]
            return (named or outer.css("input") or [outer])[0]
    return node


def identity(node: LexborNode) -> Hashable:
    """Equal for links to one address, and for the same control in two copies of a form."""
    href = attribute(node, "href").strip()
    if node.tag == "a" and href not in {"", "#", "#!"} and not href.lower().startswith("javascript"):
        return "link", href
    form = next((outer for outer in _lineage(node) if outer.tag == "form"), None)
    if form is None or not attribute(form, "action"):
        return node.mem_id
    subjects = (one for one in form.css("input[type=hidden]") if _SUBJECT.search(attribute(one, "name")))
    purpose = attribute(form, "action"), *(attribute(one, "value") for one in subjects)
    name = attribute(node, "name")
    if _is_submit(node):
        return "submit", purpose, name, _text(node) or attribute(node, "value")
    choice = attribute(node, "value") if is_tickable(node) else ""
    namesakes = sum(attribute(one, "name") == name for one in form.css("[name]"))
    if name and (namesakes == 1 or choice not in {"", "on"}):
        return "field", purpose, name, choice
    return node.mem_id


def option_value(option: LexborNode) -> str:
    return attribute(option, "value") if "value" in option.attributes else _text(option)


def initial_value(node: LexborNode) -> str | bool:
    if is_tickable(node):
        return "checked" in node.attributes
    if node.tag == "select":
        first = [] if "multiple" in node.attributes else node.css("option")[:1]
        options = node.css("option[selected]")[-1:] or first
        return option_value(options[0]) if options else ""
    return _text(node) if node.tag == "textarea" else attribute(node, "value")


def _is_submit(node: LexborNode) -> bool:
    if node.tag == "button":
        return attribute(node, "type").lower() in {"", "submit"}
    return input_type(node) in {"submit", "image"}


def _text(node: LexborNode) -> str:
    return " ".join(node.text(separator=" ").split())


def _lineage(node: LexborNode | None) -> Iterator[LexborNode]:
    while node is not None and node.tag != "html":
        yield node
        node = node.parent
