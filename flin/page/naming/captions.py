"""What a link or button says."""

import re
import unicodedata
from collections.abc import Iterator

from flin.english.icons import ICON_MEANINGS, ICON_STYLES
from flin.english.pages import DOUBLE_ARROWS, SIGNS, SYMBOLS
from flin.page.collections.contents import first_words, pieces_of
from flin.page.dom.document import Document
from flin.page.dom.text import attribute_words, has_words, tidy, without_shortcut
from flin.page.dom.tree import Node
from flin.page.naming.accname import readable_name
from flin.page.naming.surroundings import Surroundings

_SINGLE = str.maketrans("«»", "‹›")
_TOOLTIPS = (
    "title",
    "data-bs-title",
    "data-bs-original-title",
    "data-tippy-content",
    "data-tooltip",
    "data-title",
    "data-original-title",
    "data-label",
)
_ICON_CLASS = re.compile(
    r"(?<![a-z])(?:fa|bi|icon|glyphicon|octicon|mdi|lucide|codicon|dashicons)[-_]+(?!solid|regular|brands|light|fw)([a-z-]{3,30})"
)
_STYLING_WORDS = frozenset(
    "fill current flex block inline hidden button link item items wrapper container"
    " center text primary secondary default small large full relative absolute active none"
    " rounded hover focus".split()
)


class Captions:
    def __init__(self, document: Document, around: Surroundings):
        self._document = document
        self._around = around
        self._written: dict[Node, str] = {}
        self._guessed: dict[Node, str] = {}

    def of(self, element: Node) -> str:
        """The written caption or, for a bare icon, the best hint in the markup."""
        if caption := self._written.get(element) or self.written(element):
            return caption
        if element not in self._guessed:
            guess = _sign(element) or self._picture(element)
            picture = " ".join(word for word in guess.split() if word not in ICON_STYLES)
            self._guessed[element] = ICON_MEANINGS.get(picture, [guess])[0]
        return self._guessed[element]

    def hinted(self, element: Node) -> list[str]:
        """What else a bare icon may be called: its picture, and the end of its id ("view-zoom-in")."""
        if self.written(element):
            return []
        words = attribute_words(element.id).split()
        return [self._picture(element), " ".join(words[-2:]) if words[1:] else ""]

    def _picture(self, element: Node) -> str:
        return next(filter(None, map(_hint_words, self._hints(element))), "")

    def written(self, element: Node) -> str:
        if element not in self._written:
            self._written[element] = without_shortcut(self._read(element))
        return self._written[element]

    def _read(self, element: Node) -> str:
        if element.input_type == "text":  # a button whose type was forgotten
            return tidy(element.get("value"))
        if (
            element.role == "treeitem"
            and "aria-expanded" in element.attrs
            and "aria-label" not in element.attrs
        ):
            return tidy(first_words(element))  # the rest is its branch
        name = readable_name(self._document, element)
        if key := element.get("accesskey"):
            name = re.sub(rf" \[(?:[\w-]+-)?{re.escape(key)}\]$", "", name, flags=re.I)
        if has_words(name) or has_words(name := self._around.text(element) or name):
            return name
        holders = (element, *self._document.descendants(element, most=2))
        tooltips = (tidy(one.get(tip)) for one in holders for tip in _TOOLTIPS if tip in one.attrs)
        return next(filter(has_words, tooltips), "") or SYMBOLS.get(name, "")

    def _hints(self, element: Node) -> Iterator[str]:
        icons = [element, *self._document.descendants(element, most=3)]
        yield element.get("value")
        yield _emoji_name(self._around.text(element))
        for icon in icons:
            yield " ".join(_ICON_CLASS.findall(icon.classes))
            yield icon.get("data-icon")
            if icon.tag == "use":
                yield (icon.get("href") or icon.get("xlink:href")).rpartition("#")[2]
        for address in (*(icon.get("src") for icon in icons), element.link):
            if not address.startswith("data:"):
                yield address.partition("?")[0].rstrip("/").rpartition("/")[2]
        yield element.id or element.get("name") or element.get("data-testid")
        yield from (icon.classes for icon in reversed(icons))


def _sign(element: Node) -> str:
    """What an arrow or three dots stand for. Beside single arrows, double ones lead to the ends.

    In a form, a button with an arrow submits it.
    """
    sign = "" if element.tag == "button" and element.form else "".join(pieces_of(element, 2))
    if sign in DOUBLE_ARROWS:
        near = (piece for box in element.ancestors(2) for piece in pieces_of(box, 60))
        return (
            DOUBLE_ARROWS[sign]
            if any(piece in SIGNS for piece in near)
            else SIGNS[sign[0].translate(_SINGLE)]
        )
    return SIGNS.get(sign, "")


def _emoji_name(text: str) -> str:
    is_emoji = text[:1] >= "\u2600" and unicodedata.category(text[0]) == "So"
    return unicodedata.name(text[0], "").lower() if is_emoji else ""


def _hint_words(hint: str) -> str:
    words = attribute_words(hint, most=12).split() if hint else []
    return " ".join([word for word in words if len(word) > 2 and word not in _STYLING_WORDS][-3:])
