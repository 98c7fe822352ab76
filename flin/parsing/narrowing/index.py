"""A page's outline, ready to be asked by name and by place."""

from bisect import bisect_left
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

from flin.outline import Collection, Element, Row
from flin.page import Page
from flin.parsing.narrowing.names import Name, name_of
from flin.schema import Action

_position = attrgetter("target.position")


class OutlineIndex:
    """Each part is built when first asked for. It doesn't hold the page, so a cache of it can be weak."""

    def __init__(self, page: Page):
        self._actions, self._own = page.actions, page.elements
        self.collections, self.sections = page.collections, page.sections

    @cached_property
    def actions(self) -> dict[str, Action]:
        return {action.id: action for action in self._actions}

    @cached_property
    def elements(self) -> list[Element]:
        """With a select for each group of radios or checkboxes, and a field in a cell named by its column."""
        groups = (
            Element(first, "select", (parameter.name,), action.id, parameter.name, hidden=parameter.hidden)
            for action in self._actions
            for parameter in action.parameters
            if not parameter.target and parameter.options and (first := parameter.options[0].target)
        )
        own = (element for element in self._own if not element.action or element.action in self.actions)
        return sorted([*map(self._with_column, own), *groups], key=_position)

    @cached_property
    def by_name(self) -> dict[Name, list[Element]]:
        named: dict[Name, list[Element]] = {}
        for element in self.elements:
            for text in element.names:
                namesakes = named.setdefault(name_of(text), [])
                if not namesakes or namesakes[-1] is not element:
                    namesakes.append(element)
        return named

    @cached_property
    def content(self) -> list[Collection]:
        """The collections that are what the page is about, and not its menus."""
        return [collection for collection in self.collections if collection.region in {"main", "dialog"}]

    def elements_in(self, positions: range) -> list[Element]:
        start, stop = (
            bisect_left(self.elements, edge, key=_position) for edge in (positions.start, positions.stop)
        )
        return self.elements[start:stop]

    def row_at(self, position: int) -> Row | None:
        """The innermost."""
        return self._rows.get(position)

    @cached_property
    def _rows(self) -> dict[int, Row]:
        rows = sorted((row for one in self.content for row in one.rows), key=lambda row: -len(row.positions))
        return {position: row for row in rows for position in row.positions}

    def _with_column(self, element: Element) -> Element:
        position = element.target.position
        if not element.parameter or not (row := self.row_at(position)):
            return element
        columns = [cell.column for cell in row.cells if cell.column and position in cell.positions]
        return replace(element, names=(*element.names, *columns)) if columns else element
