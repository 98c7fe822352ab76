"""A collection as it is found in the tree, before its nodes become targets."""

from dataclasses import dataclass, field
from typing import Literal

from flin.page.dom.tree import Node


@dataclass(slots=True)
class Entry:
    """A cell."""

    node: Node
    column: str
    text: str


@dataclass(slots=True)
class Item:
    """A row."""

    node: Node
    name: str
    entries: list[Entry]


@dataclass(slots=True)
class Listing:
    node: Node
    kind: Literal["table", "list", "cards"]
    items: list[Item]
    is_form: bool = False  # each row asks one question, and not the same one
    header: dict[Node, str] = field(default_factory=dict)  # each cell's column
    hidden: dict[Node, str] = field(default_factory=dict)  # the same, in rows that don't show


@dataclass(slots=True)
class Place:
    """Where something is in a collection."""

    listing: Listing
    item: Item
    index: int  # of its cell

    @property
    def entry(self) -> Entry:
        return self.item.entries[self.index]

    @property
    def column(self) -> str:
        return self.entry.column
