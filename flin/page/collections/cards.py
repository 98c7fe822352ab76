"""Tells look-alikes apart, such as the same button on every product, by the card that each is on."""

from collections import Counter
from collections.abc import Sequence

from flin.page.dom.text import has_letters
from flin.page.dom.tree import Node
from flin.page.reader import Reader

FEWEST_CARDS = 3  # two look-alikes are copies; more, equally in view, belong to the items of a list
_CANDIDATES = 4  # of each kind, from the top of a card
_MOST_LINKS = 40  # a box with more is a part of the page


def card_titles(reader: Reader, look_alikes: Sequence[Node]) -> list[str]:
    """A title, possibly empty, for each of `look_alikes`, which are in document order."""
    candidates = [
        _titles(reader, card, element) for card, element in zip(cards(look_alikes), look_alikes, strict=True)
    ]
    uses = Counter(title for titles in candidates for title in titles)
    # What most of the cards say ("Sale", "Quick view") tells none of them apart.
    most = max(len(look_alikes) // 2, 1)
    return [next((title for title in titles if uses[title] <= most), "") for titles in candidates]


def cards(look_alikes: Sequence[Node]) -> list[Node]:
    """For each, the largest box that holds none of the others."""
    found = []
    for index, card in enumerate(look_alikes):
        neighbours = [*look_alikes[max(index - 1, 0) : index], *look_alikes[index + 1 : index + 2]]
        while card.parent and not any(map(card.parent.contains, neighbours)):
            card = card.parent
        found.append(card)
    return found


def _titles(reader: Reader, card: Node, element: Node) -> list[str]:
    controls, around = reader.controls, reader.around
    if card.count(controls.links) > _MOST_LINKS or card.count(controls.headings) > _CANDIDATES:
        return []
    parts = [*card.among(controls.headings, most=_CANDIDATES), *card.among(controls.links, most=_CANDIDATES)]
    texts = [around.text(part) for part in parts if not element.contains(part)]
    texts.append(around.text_beside(element) if card is element else around.text(card))
    own = around.text(element)
    return list(dict.fromkeys(text for text in texts if len(text) > 2 and text != own and has_letters(text)))
