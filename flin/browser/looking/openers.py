"""The controls that show more of a page, and the controls that one has shown."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from flin.browser.snapshot.locating import Snapshot, numbers_of
from flin.english.openers import MENU_CAPTIONS
from flin.outline import Element, Row
from flin.page import Page
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import Name, name_of
from flin.parsing.narrowing.targets import PRESSABLE

Kind = Literal["menu", "tab", "panel", "node", "hover"]
Key = tuple[str, tuple[str, ...], str]


@dataclass(frozen=True, slots=True)
class Opener:
    element: Element
    page: Page  # the reading that it is from
    kind: Kind
    spot: str  # the mark of what answers the pointer there, if anything does
    peers: tuple[Element, ...]  # open now, and may close when this opens
    held: str  # the text of its panel, if that is drawn already
    row: Row | None  # that it is the menu of

    @property
    def name(self) -> Name:
        return caption_of(self.element)


def caption_of(element: Element) -> Name:
    return name_of(next(iter(element.names), ""))


def row_served_by(element: Element, index: OutlineIndex) -> Row | None:
    """An item of a menu, or the heading of an accordion, is a row by itself and serves none."""
    row = None if element.role in {"tab", "menuitem"} else index.row_at(element.target.position)
    return row if row and name_of(row.name) != caption_of(element) else None


async def openers_among(
    elements: Sequence[Element], snapshot: Snapshot, menus: Collection[Name] = ()
) -> list[Opener]:
    """`menus` are the names that the command says are menus."""

    def is_called_menu(element: Element) -> bool:
        names = map(name_of, element.names if element.role in PRESSABLE else ())
        return any(name in menus or " ".join(name) in MENU_CAPTIONS for name in names)

    def may_open(element: Element) -> bool:
        if element.disabled or element.role not in {*PRESSABLE, "text", "image"}:
            return False
        if element.is_opener or is_called_menu(element):
            # A row may show its menu's button only under the pointer.
            return not element.hidden or row_served_by(element, index) is not None
        return snapshot.awaits_pointer and not element.hidden

    page, openers = snapshot.page, []
    index, by_mark = OutlineIndex(page), {one.target.selector: one for one in page.elements}
    by_frame: dict[int, list[Element]] = {}
    for one in filter(may_open, elements):
        by_frame.setdefault(numbers_of(one.target.selector)[0], []).append(one)
    for frame, own in by_frame.items():
        wanted = [[numbers_of(one.target.selector)[1], is_called_menu(one)] for one in own]
        for one, how in zip(own, await snapshot.frames[frame].ask("surveyOpeners", wanted), strict=True):
            if how:
                spot = "" if how["spot"] is None else f"{frame}:{how['spot']}"
                peers = tuple(filter(None, (by_mark.get(f"{frame}:{peer}") for peer in how["peers"])))
                row = row_served_by(one, index)
                openers.append(Opener(one, page, how["kind"], spot, peers, how["held"], row))
    return _one_a_spot(openers)


def _one_a_spot(openers: list[Opener]) -> list[Opener]:
    """An item that awaits the pointer and the link or button in it are one opener."""
    declared = {(one.name, one.row) for one in openers if one.kind != "hover"}
    openers = [one for one in openers if one.kind != "hover" or (one.name, one.row) not in declared]
    ranked = sorted(openers, key=lambda one: one.kind != "hover")
    best = {(one.spot or one.element.target.selector, one.name): one for one in ranked}
    return sorted(best.values(), key=lambda one: one.element.target.position)


def in_view(page: Page) -> list[tuple[Key, Element]]:
    """Each with what it is known by in another reading."""
    index = OutlineIndex(page)
    rows = ((one, index.row_at(one.target.position)) for one in page.elements if not one.hidden)
    return [((one.role, one.names, row.name if row else ""), one) for one, row in rows]


def newly_shown(before: Page, after: Page) -> list[tuple[Key, Element]]:
    old, new = [key for key, _ in in_view(before)], in_view(after)
    changes = SequenceMatcher(None, old, [key for key, _ in new], autojunk=False).get_opcodes()
    return [one for change, _, _, start, end in changes if change != "equal" for one in new[start:end]]
