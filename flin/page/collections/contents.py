"""What a row or a cell shows, the values of its fields included."""

from flin.page.dom.controls import toggle_kind
from flin.page.dom.text import has_words, text_of
from flin.page.dom.tree import Node

_WITHIN_A_WORD = frozenset({"b", "em", "i", "mark", "strong", "u"})  # as where a search marks its matches
_VALUE_NOT_SHOWN = frozenset({"file", "hidden", "image", "password"})
_LONGEST = 400  # characters
_MOST_NODES = 400


def pieces_of(node: Node) -> list[str]:
    """The first runs of text inside a node, in order."""
    parts: list[str] = []
    length = 0
    stack = node.children[_MOST_NODES::-1]
    for _ in range(_MOST_NODES):
        if not stack or length > _LONGEST:
            break
        child = stack.pop()
        if isinstance(child, str):
            parts.append(child)
            length += len(child.strip())
        elif child.hider is child or child.tag == "datalist":
            continue
        elif child.tag in {"img", "input", "select"}:
            parts.append(f"\0{_value(child)}\0")
        elif child.tag in _WITHIN_A_WORD and "class" not in child.attrs:
            stack += child.children[_MOST_NODES::-1]
        else:
            parts.append("\0")
            stack.append("\0")
            stack += child.children[_MOST_NODES::-1]
    runs = "".join(parts).split("\0")
    return [" ".join(words)[:_LONGEST] for run in runs if (words := run[: 4 * _LONGEST].split())]


def joined(pieces: list[str]) -> str:
    return " ".join(pieces)[:_LONGEST]


def first_words(node: Node) -> str:
    return next(filter(has_words, pieces_of(node)), "")


def _value(node: Node) -> str:
    if node.tag == "img":
        return node.get("alt")
    if node.tag == "input":
        return "" if node.input_type in _VALUE_NOT_SHOWN or toggle_kind(node) else node.get("value")
    groups = (child.subnodes if child.tag == "optgroup" else [child] for child in node.subnodes)
    options = [option for group in groups for option in group]
    chosen = [option for option in options if "selected" in option.attrs]
    return ", ".join(map(text_of, chosen or ([] if "multiple" in node.attrs else options[:1])))
