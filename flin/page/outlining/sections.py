"""The parts of a page: those that its markup names, and what lies under each heading."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from flin.outline import Section, SectionKind
from flin.page.dom.text import has_words
from flin.page.dom.tree import Node, between
from flin.page.naming.accname import given_name
from flin.page.reader import Reader

_BY_TAG: dict[str, SectionKind] = {
    "aside": "sidebar",
    "details": "section",
    "dialog": "dialog",
    "fieldset": "section",
    "footer": "footer",
    "form": "form",
    "header": "header",
    "menu": "toolbar",
    "nav": "nav",
    "search": "form",
    "section": "section",
}
_BY_ROLE: dict[str, SectionKind] = {
    "alertdialog": "dialog",
    "banner": "header",
    "complementary": "sidebar",
    "contentinfo": "footer",
    "dialog": "dialog",
    "form": "form",
    "group": "section",
    "menu": "menu",
    "menubar": "menu",
    "navigation": "nav",
    "radiogroup": "section",
    "region": "section",
    "search": "form",
    "tablist": "tabs",
    "tabpanel": "section",
    "toolbar": "toolbar",
}
_BY_MARKUP: dict[str, SectionKind] = {
    "dropdown": "menu",
    "footer": "footer",
    "header": "header",
    "menu": "menu",
    "sidebar": "sidebar",
    "tabbar": "tabs",
    "tabs": "tabs",
    "toolbar": "toolbar",
}
# Any box has a header and a footer, so only the page's count. "has-sidebar" is what stands beside one.
_MARKUP = re.compile(
    r"(?<!\S)(?:(?:(?:site|page|main|app|nav|left|right|btn)[-_]?)?(footer|header)"
    r"|(?!(?:has|with|no|show|hide|is)[-_])\S{0,40}?(sidebar|toolbar|tabbar|(?<![a-z])(?:tabs|menu))|\S{0,40}?(dropdown)[-_]+content)(?!\S)"
)
_MIGHT_BE_MARKED = re.compile("bar|ter|der|tabs|menu|drop")  # much quicker
_BOXES = frozenset({"div", "ul", *_BY_TAG})  # any other needs a role or a style to be a section
_SELF_CONTAINED = frozenset({"article", "body", "li", "main", "td", *_BY_TAG}) - {"header"}
_SCROLLS = re.compile(r"overflow(?:-[xy])?\s*:\s*(?:auto|scroll)")
_RANKS = {f"h{rank}": rank for rank in range(1, 7)}
_MOST = 2_000  # of each sort
_MOST_CONTROLS_ABOVE = 2  # a card's picture and its heart come before its title


def read_sections(reader: Reader) -> tuple[Section, ...]:
    """In document order, and the outer of two first."""
    marked = {section.positions: section for section in islice(_marked(reader), _MOST)}
    headed = [
        s
        for s in islice(_headed(reader), _MOST)
        if s.positions not in marked or marked[s.positions].name != s.name
    ]
    return tuple(sorted([*marked.values(), *headed], key=lambda s: (s.positions.start, -s.positions.stop)))


def _marked(reader: Reader) -> Iterator[Section]:
    for node in reader.document.shown:
        if node.last == node.position or (node.is_ordinary and node.tag not in _BOXES):
            continue
        if kind := _kind(node) or ("section" if _scrolls(node) else None):
            name = given_name(reader.document, node)
            if not name and (kind in {"dialog", "form"} or node.tag == "details"):
                name = "".join(map(reader.around.text, node.among(reader.controls.headings, most=1)))
            if name or kind != "section" or _scrolls(node):
                yield Section(reader.target(node), node.positions, kind, name, _scrolls(node))


def _scrolls(node: Node) -> bool:
    return not node.is_ordinary and "style" in node.attrs and bool(_SCROLLS.search(node.get("style")))


def _kind(node: Node) -> SectionKind | None:
    if node.role in _BY_ROLE:
        return _BY_ROLE[node.role]
    if node.tag not in {"div", "ul"}:
        is_part = node.tag in {"header", "footer"} and node.closest(lambda a: a.tag in {"article", "section"})
        return None if is_part else _BY_TAG.get(node.tag)
    markup = f"{node.id} {node.classes}".lower()
    found = _MIGHT_BE_MARKED.search(markup) and _MARKUP.search(markup)
    return _BY_MARKUP[found[found.lastindex or 0]] if found else None


def _rank(heading: Node) -> int:
    return heading.number("aria-level") or _RANKS.get(heading.tag, 2 * (heading.role == "heading"))


def _headed(reader: Reader) -> Iterator[Section]:
    ranks = {node: rank for node in reader.controls.headings if not node.hider and (rank := _rank(node))}
    earlier, later = _peers(ranks, ranks), _peers(reversed(ranks), ranks)
    for heading in ranks:
        if has_words(name := reader.around.text(heading)):
            box = _box(reader, heading, [peers[heading] for peers in (earlier, later) if heading in peers])
            end = _end(heading, box, earlier.get(heading), later.get(heading))
            target = reader.target(box if end == box.last + 1 else heading)
            yield Section(target, range(box.position, end), "section", name)


def _peers(headings: Iterable[Node], ranks: Mapping[Node, int]) -> dict[Node, Node]:
    """For each heading, the last before it that is of its rank or higher."""
    peers = {}
    above: list[Node] = []
    for heading in headings:
        while above and ranks[above[-1]] > ranks[heading]:
            above.pop()
        if above:
            peers[heading] = above[-1]
        above.append(heading)
    return peers


def _is_self_contained(node: Node) -> bool:
    return node.tag in _SELF_CONTAINED or node.role in _BY_ROLE


def _box(reader: Reader, heading: Node, peers: Sequence[Node]) -> Node:
    """The largest box that the heading stands at the top of, and that holds none of its peers."""
    controls = reader.controls
    box = heading
    while (parent := box.parent) and not _is_self_contained(box) and not any(map(parent.contains, peers)):
        start, end = parent.position, heading.position
        if (
            between(controls.fields, start, end, most=1)
            or between(controls.headings, start, end, most=1)
            or len(between(controls.clickables, start, end, _MOST_CONTROLS_ABOVE + 1)) > _MOST_CONTROLS_ABOVE
        ):
            break
        box = parent
    return box


def _end(heading: Node, box: Node, earlier: Node | None, later: Node | None) -> int:
    """A section takes in what follows its box, up to the box of the next."""
    parent = box.parent
    if parent is None or _is_self_contained(box):
        return box.last + 1
    if later and parent.contains(later):
        return next(node for node in later.lineage() if node.parent is parent or node is parent).position
    if box is not heading and earlier and parent.contains(earlier):
        before = next(node for node in earlier.lineage() if node.parent is parent or node is parent)
        if before.last + 1 == box.position and before is not earlier:
            return box.last + 1  # the last of a row of panels
    return parent.last + 1
