"""What a row or a cell shows, the values of its fields included."""

from flin.page.dom.controls import toggle_kind
from flin.page.dom.text import has_words, text_of
from flin.page.dom.tree import Node

_WITHIN_A_WORD = frozenset({"b", "em", "i", "mark", "strong", "u"})  # as where a search marks its matches
_REPLACED = frozenset({"datalist", "img", "input", "select"})
_VALUE_NOT_SHOWN = frozenset({"file", "hidden", "image", "password"})
_LONGEST = 400  # characters
_FIRST_WORDS = 8  # characters that take in a label, past any icon before it
_MOST_NODES = 400


def pieces_of(node: Node, longest: int = _LONGEST) -> list[str]:
    """The first runs of text inside a node, in order."""
    pieces: list[str] = []
    length = 0
    stack = [iter(_runs(node))]
    for _ in range(_MOST_NODES):
        for child in stack[-1]:
            if isinstance(child, str):
                text = child
            elif child.tag in _REPLACED:
                text = "" if child.hider is child else _value(child)
            elif child.children and child.hider is not child:
                stack.append(iter(_runs(child)))
                break
            else:
                continue
            if text and not text.isspace():
                pieces.append(" ".join(text.lstrip()[: 4 * _LONGEST].split())[:_LONGEST])
                if (length := length + len(pieces[-1])) > longest:
                    return pieces
        else:
            stack.pop()
            if not stack:
                break
    return pieces


def _runs(node: Node) -> list[Node | str]:
    """Its children, with text that is only stressed joined to the text around it."""
    children = node.children
    if len(children) == 1:
        return children
    runs: list[Node | str] = []
    for child in children[:_MOST_NODES]:
        if not isinstance(child, str) and child.tag in _WITHIN_A_WORD and _is_bare(child):
            child = child.children[0]
        if isinstance(child, str) and runs and isinstance(runs[-1], str):
            runs[-1] += child
        else:
            runs.append(child)
    return runs


def _is_bare(node: Node) -> bool:
    return len(node.children) == 1 and not node.attrs


def joined(pieces: list[str]) -> str:
    return " ".join(pieces)[:_LONGEST]


def first_words(node: Node) -> str:
    return next(filter(has_words, pieces_of(node, _FIRST_WORDS)), "")


def _value(node: Node) -> str:
    if node.tag in {"img", "datalist"}:
        return node.get("alt")
    if node.tag == "input":
        return "" if node.input_type in _VALUE_NOT_SHOWN or toggle_kind(node) else node.get("value")
    groups = (child.subnodes if child.tag == "optgroup" else [child] for child in node.subnodes)
    options = [option for group in groups for option in group]
    chosen = [option for option in options if "selected" in option.attrs]
    return ", ".join(map(text_of, chosen or ([] if "multiple" in node.attrs else options[:1])))
