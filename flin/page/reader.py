"""Everything that the extraction stages share about one document."""

from itertools import islice

from flin.page.controls import find_controls
from flin.page.selectors import Selectors
from flin.page.surroundings import Surroundings
from flin.page.tree import Document, Element

_HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "is-hidden", "visually-hidden"})


class Reader:
    def __init__(self, html: str):
        self.document = Document(html)
        self.controls = find_controls(self.document)
        self.around = Surroundings(self.document, self.controls)
        self.target = Selectors(self.document).target


def obscurity(element: Element) -> int:
    """Ranks twins: 0 for one in plain view, more for one that is probably or surely hidden."""
    if element.hider:
        return 3
    score = 0
    for ancestor in islice(element.lineage(), 12):
        classes = ancestor.get("class").lower()
        if ancestor.get("aria-hidden") == "true" or not _HIDING_CLASSES.isdisjoint(classes.split()):
            return 2
        if ancestor.tag != "body" and ("mobile" in classes or "drawer" in classes or "modal" in classes):
            score = 1
    return score
