"""What tells a card, or the item of a list, from the others."""

import re
from collections import Counter
from collections.abc import Sequence

from flin.page.dom.text import has_letters, tidy
from flin.page.dom.tree import Node
from flin.page.naming.surroundings import Surroundings

_TITLE_CLASS = re.compile(r"(?<!ub)(?<!ub-)(?:[tT]itle|[nN]ame)(?!\S)")
_CANDIDATES = 4  # of each kind, from the top of a card
_MOST_LINKS = 40  # a box with more is a part of the page


def possible_titles(
    around: Surroundings, box: Node, texts: Sequence[str], without: Node | None = None
) -> list[str]:
    """A box's headings or title, its links, then `texts`. `without` is the control to be named."""
    controls = around.controls
    links = box.among(controls.links, most=_MOST_LINKS + 1)
    headings = box.among(controls.headings, most=_CANDIDATES + 1)
    if len(links) > _MOST_LINKS or len(headings) > _CANDIDATES:
        return []
    parts = (headings or _classed_as_title(around, box)) + links[:_CANDIDATES]
    found = [around.text(part) for part in parts if not (without and without.contains(part))]
    found += map(tidy, texts[:_CANDIDATES])
    own = without and around.text(without)
    return list(dict.fromkeys(text for text in found if len(text) > 2 and text != own and has_letters(text)))


def _classed_as_title(around: Surroundings, box: Node) -> list[Node]:
    for node in around.document.descendants(box, most=_MOST_LINKS):
        might_be = "itle" in node.classes or "ame" in node.classes  # quicker than the pattern
        if might_be and _TITLE_CLASS.search(node.classes) and not node.hider:
            return [node]
    return []


def telling_titles(possible: Sequence[Sequence[str]]) -> list[str]:
    """What most of the cards say ("Sale", "Quick view") tells none of them apart."""
    firsts = [titles[0] for titles in possible if titles]
    if len(set(firsts)) == len(possible):  # though one may link to another
        return firsts
    uses = Counter(title for titles in possible for title in titles)
    most = max(len(possible) // 2, 1)
    return [next((title for title in titles if uses[title] <= most), "") for titles in possible]
