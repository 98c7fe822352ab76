"""Refuses a page that is past a limit from its tags alone, because the tree builder is quadratic in depth."""

import re
from collections import defaultdict

from flin.limits import MAX_DEPTH
from flin.page.dom.document import check_depth, parse
from flin.page.dom.refusals import check_controls, too_deep
from flin.page.dom.tree import VOID_TAGS

_TAG_OR_RAW_TEXT = re.compile(
    r"<(?:!--.*?(?:-->|\Z)|(script|style|textarea)(?![^\s/>]).*?(?:</\1|\Z)|(/?)([a-z][^\s/>]*)([^>]*))", re.S
)
# Void elements, and those that can't hold their own kind without another tag in between.
_NEVER_NESTED = VOID_TAGS | frozenset(
    "a base body button caption colgroup form head html nobr"
    " option p param tbody td tfoot th thead tr".split()
)
_CLOSED_BY_THE_NEXT = {"li": "li", "dd": "dd", "dt": "dd", "optgroup": "optgroup"}
_BLOCKS = frozenset(
    "article aside blockquote center dd details div dl fieldset figure footer h1 h2 h3 h4"
    " h5 h6 header li main nav noscript ol pre section select table template ul".split()
)
_CONTROL_TAGS = frozenset({"button", "input", "select"})
_NOT_A_CONTROL = re.compile(r"""type\s*=\s*["']?(?:hidden|file)""")
# This many tags parse quickly however they nest. It is also the slack for tags that a page never closes.
_FEW_TAGS = 5 * MAX_DEPTH


def check_tags(html: str) -> None:
    if html.count("<") <= _FEW_TAGS:
        return
    nesting = _Nesting()
    controls, suspect_depth = 0, MAX_DEPTH
    for match in _TAG_OR_RAW_TEXT.finditer(html.lower()):
        raw_text, is_end, tag, attributes = match.groups()
        if is_end:
            nesting.close(tag)
            continue
        if tag and nesting.open(tag, attributes) > suspect_depth:
            if suspect_depth >= _FEW_TAGS:
                raise too_deep()
            check_depth(parse(match.string[: match.end() + 1]))  # the estimate may be too high
            suspect_depth += MAX_DEPTH
        if (raw_text == "textarea" or _is_control(tag, attributes)) and nesting.is_rendered():
            controls += 1
            check_controls(controls)


def _is_control(tag: str | None, attributes: str) -> bool:
    if tag in _CONTROL_TAGS:
        return not _NOT_A_CONTROL.search(attributes)
    return tag == "a" and "href" in attributes


class _Nesting:
    """A rough copy of the tree builder's stack of open elements."""

    def __init__(self) -> None:
        self._stack = [""]
        self._open: defaultdict[str, int] = defaultdict(int)

    def is_rendered(self) -> bool:
        return not (self._open["template"] or self._open["noscript"])

    def open(self, tag: str, attributes: str) -> int:
        """Returns the depth."""
        if self._nests(tag, attributes):
            tag = _CLOSED_BY_THE_NEXT.get(tag, tag)
            self._stack.append(tag)
            self._open[tag] += 1
        return len(self._stack) - 1

    def close(self, tag: str) -> None:
        tag = _CLOSED_BY_THE_NEXT.get(tag, tag)
        # The end of an inline element doesn't close a block that is open inside it.
        while self._open.get(tag) and (tag in _BLOCKS or self._stack[-1] not in _BLOCKS):
            closed = self._stack.pop()
            self._open[closed] -= 1
            if closed == tag:
                break

    def _nests(self, tag: str, attributes: str) -> bool:
        if self._open["svg"] or self._open["math"]:
            if attributes.endswith("/") or tag in {"br", "img", "input", "p"}:
                return False
        elif tag in _NEVER_NESTED or (tag == "svg" and attributes.endswith("/")):
            return False
        return self._stack[-1] != _CLOSED_BY_THE_NEXT.get(tag)
