"""What a page shows, as a person would point at it: its elements, its collections and its sections."""

from dataclasses import dataclass
from typing import Literal

from flin.schema import Region, Target

Role = Literal[
    "link",
    "button",
    "tab",
    "menuitem",
    "checkbox",
    "radio",
    "field",
    "select",
    "file",
    "heading",
    "image",
    "text",
]
SectionKind = Literal[
    "section", "form", "dialog", "header", "nav", "sidebar", "footer", "menu", "toolbar", "tabs"
]
RowGesture = Literal["click", "double_click", ""]


@dataclass(frozen=True, slots=True)
class Element:
    """A control, or something else that can be hovered, dragged or scrolled to."""

    target: Target
    role: Role
    names: tuple[str, ...]  # its own: caption or label first, then title, placeholder and the like
    action: str = ""  # the id of the action that it is part of
    parameter: str = ""  # and the name of the parameter that it sets
    href: str = ""
    is_on: bool | None = None  # ticked or pressed; None if it has no such state
    is_opener: bool = False  # it shows a menu, a list, a tab or a panel
    hidden: bool = False
    disabled: bool = False
    is_bare: bool = False  # an icon, whose names are guessed from its markup


@dataclass(frozen=True, slots=True)
class Cell:
    column: str
    text: str
    positions: range  # of the elements in it


@dataclass(frozen=True, slots=True)
class Row:
    """One item of a collection: a table's row, a list's item or a card."""

    target: Target
    positions: range
    name: str  # its title, or the cell that tells it from the others
    cells: tuple[Cell, ...]  # an item with no columns has one
    answers: RowGesture = ""  # what opens the row as a whole, if anything does


@dataclass(frozen=True, slots=True)
class Collection:
    """A table, an ARIA grid, a list or a set of cards, with its visible rows in order."""

    kind: Literal["table", "list", "cards"]
    name: str
    rows: tuple[Row, ...]
    region: Region = "main"

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(cell.column for row in self.rows for cell in row.cells if cell.column))


@dataclass(frozen=True, slots=True)
class Section:
    """A part of the page that has a name or a purpose: what is under a heading, a dialog, a sidebar."""

    target: Target
    positions: range
    kind: SectionKind
    name: str = ""
    scrolls: bool = False  # it is a panel with a scroll bar of its own
