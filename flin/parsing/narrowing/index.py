"""A page's outline, ready to be asked by name and by place."""

from bisect import bisect_left
from dataclasses import replace
from functools import cached_property
from itertools import islice
from operator import attrgetter

from flin.english.pointing import ABOUT_THE_LIST
from flin.outline import Collection, Element, Row, SectionKind
from flin.page import Page
from flin.parsing.narrowing.names import Name, name_of, root_of, roots_of, short_name_of, stems_of
from flin.schema import Action, Region

_MOST_TITLES = 3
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
    def by_root(self) -> dict[str, list[Element]]:
        """By each word of their names."""
        found: dict[str, list[Element]] = {}
        for name, elements in self.by_name.items():
            for word in name:
                found.setdefault(root_of(word), []).extend(elements)
        return found

    @cached_property
    def rows_by_root(self) -> dict[str, list[Row]]:
        found: dict[str, list[Row]] = {}
        for row in (row for collection in self.content for row in collection.rows):
            for root in roots_of(*(cell.text for cell in row.cells)):
                found.setdefault(root, []).append(row)
        return found

    def nearly_called(self, name: Name) -> list[Element]:
        """The links and buttons whose name differs only by its spaces, or by a number that counts."""
        return self._by_short_name.get("".join(name), [])

    @cached_property
    def _by_short_name(self) -> dict[str, list[Element]]:
        named: dict[str, list[Element]] = {}
        for name, elements in self.by_name.items():
            if name and (own := [e for e in elements if e.role not in {"text", "heading", "image"}]):
                named.setdefault(short_name_of(name), []).extend(own)
        return named

    @cached_property
    def titles(self) -> frozenset[str]:
        """The words of the page's headings."""
        return stems_of(*(e.names[0] for e in self._own if e.role == "heading" and e.names))

    @cached_property
    def topics(self) -> frozenset[str]:
        """With those of its main controls, which often say what it lists: "Search posts", "New issue"."""
        return self.titles | self._nouns

    @cached_property
    def topic_roots(self) -> frozenset[str]:
        """Of what the page as a whole is about: not the titles of its items."""
        headings = (e for e in self._own if e.role == "heading" and e.names)
        titles = (e.names[0] for e in headings if not self.row_at(e.target.position))
        return roots_of(*islice(titles, _MOST_TITLES), *self._nouns)

    @cached_property
    def _nouns(self) -> frozenset[str]:
        names = (name for name, own in self.by_name.items() if 1 < len(name) < 5 and not own[0].hidden)
        return stems_of(*(name[-1] for name in names if name[0] in ABOUT_THE_LIST))

    @cached_property
    def things(self) -> frozenset[str]:
        """What the application deals in, as its menus say: "New repository"."""
        return roots_of(
            *(name[-1] for name in self.by_name if 1 < len(name) < 5 and name[0] in ABOUT_THE_LIST)
        )

    def region_of(self, element: Element) -> Region:
        return self.actions[element.action].region if element.action in self.actions else "main"

    def is_inside(self, element: Element, *kinds: SectionKind) -> bool:
        return any(one.kind in kinds and element.target.position in one.positions for one in self.sections)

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
