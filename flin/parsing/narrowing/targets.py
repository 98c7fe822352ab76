"""Finds the elements and the rows that a description fits."""

from collections.abc import Collection as Among
from collections.abc import Iterable

from flin.command.intent import Description
from flin.english import pointing
from flin.english.searching import SEARCH_WORDS
from flin.outline import Element, Role, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import holds, name_of, noun_of, owner_of
from flin.parsing.narrowing.positions import is_every, pick, pick_rows
from flin.parsing.narrowing.rows import is_of_kind, rows_counted, rows_named
from flin.parsing.narrowing.scope import Scope, scope_of

PRESSABLE: tuple[Role, ...] = ("link", "button", "tab", "menuitem")
TICKABLE: tuple[Role, ...] = ("checkbox", "radio")
FILLABLE: tuple[Role, ...] = ("field", "select")
FILES: tuple[Role, ...] = ("file",)
TABS: tuple[Role, ...] = ("tab",)
CONTROLS: tuple[Role, ...] = (*PRESSABLE, *TICKABLE, *FILLABLE, "file")
ANYTHING: tuple[Role, ...] = (*CONTROLS, "heading", "image", "text")
# People call one of these by another's name. The first that has a fitting element is meant.
_FAMILIES = (PRESSABLE, TICKABLE, FILLABLE, ANYTHING)


def find_elements(
    description: Description, index: OutlineIndex, roles: Among[Role], *, loosely: bool = False
) -> list[Element]:
    """`loosely` also takes hidden elements, and names that only hold the words."""
    if (scope := scope_of(description.anchors, index)) is None:
        return []
    role, noun = role_of(description.kind.text), noun_of(description.kind.text)
    if description.position and noun in pointing.ITEMS:
        return []  # it counts rows
    if noun in pointing.PAGES and not description.name and description.position.text.isdecimal():
        description = Description(description.position)  # "page 2" is called 2
    if description.name:
        found = _named(description, index, loosely)
    else:
        found = index.elements if role or (scope.areas and not description.kind) else []
    found = [e for e in found if e.role in roles and e.target.position in scope and (loosely or not e.hidden)]
    found = _of_role(found, role, is_named=bool(description.name))
    if description.position:
        usable = [
            e
            for e in scope.on_its_side(found)
            if not e.hidden and not (e.disabled and is_every(description.position.text))
        ]
        return pick(usable, description.position.text)
    return _distinct(scope.nearest(found), description.name.text)


def find_rows(description: Description, index: OutlineIndex, *, of_any_kind: bool = False) -> list[Row]:
    """A noun such as "invoice" counts only in a collection of those, unless `of_any_kind`."""
    scope, noun = scope_of(description.anchors, index), noun_of(description.kind.text)
    if scope is None or scope.neighbour is not None:
        return []
    collections, position = scope.collections(index.content), description.position.text
    # In "the second search result", the name is the list's and not a row's.
    names_the_list = position and noun in pointing.ITEMS and description.name.text.lower() in SEARCH_WORDS
    if description.name and not names_the_list:
        rows = rows_named(owner_of(description.name.text), collections)
        return pick_rows(rows, position) if position and rows else rows
    if not (of_any_kind or noun in {"", *pointing.ITEMS} or role_of(noun)):
        collections = [one for one in collections if is_of_kind(one, noun, index)]
    if position:
        return rows_counted(position, description.kind.text, collections, index)
    return _whole_rows(scope, index)


def elements_in(row: Row, index: OutlineIndex, roles: Among[Role]) -> list[Element]:
    return [e for e in index.elements_in(row.positions) if e.role in roles and not e.disabled]


def role_of(kind: str) -> str:
    return pointing.ROLES.get(" ".join(name_of(kind))) or pointing.ROLES.get(noun_of(kind), "")


def _whole_rows(scope: Scope, index: OutlineIndex) -> list[Row]:
    """The rows that the innermost anchor named: "the email from Dana"."""
    ranges = scope.areas[-1] if scope.areas else ()
    return [row for own in ranges if (row := index.row_at(own.start)) and row.positions == own]


def _named(description: Description, index: OutlineIndex, loosely: bool) -> list[Element]:
    """The reader can't know whether "Home page" is a name, or a name and a kind."""
    name, kind = name_of(description.name.text), name_of(description.kind.text)
    whole = index.by_name.get(name + kind, []) if kind else []
    exact = [*index.by_name.get(name, []), *whole]
    if loosely and name and not exact:  # "the Docs label" is in Labels
        exact += index.by_name.get((*name[:-1], f"{name[-1]}s"), [])
    if loosely and all(element.role not in CONTROLS for element in exact):
        exact += (e for other, own in index.by_name.items() if holds(other, name) for e in own)
    return sorted(dict.fromkeys(exact), key=lambda element: element.target.position)


def _of_role(elements: list[Element], role: str, *, is_named: bool) -> list[Element]:
    if same := [element for element in elements if element.role == role]:
        return same
    if role in FILLABLE and any(element.role in TICKABLE for element in elements):  # "the box"
        role = ""
    families = [family for family in _FAMILIES if role in family][:1] if role in CONTROLS else _FAMILIES
    if role and role not in CONTROLS and not is_named:
        return []
    return next(filter(None, ([e for e in elements if e.role in family] for family in families)), [])


def _distinct(elements: list[Element], said: str) -> list[Element]:
    """A caption spelled just so comes first, and any caption before a title. Twins in effect are one."""
    for fits in (
        lambda e: not e.hidden,
        lambda e: not e.disabled,
        lambda e: e.names[:1] == (said,) and said != said.lower(),
        lambda e: name_of(next(iter(e.names), "")) == name_of(said),
    ):
        elements = list(filter(fits, elements)) or elements
    return list(_first_of_each(elements))


def _first_of_each(elements: Iterable[Element]) -> Iterable[Element]:
    first: dict[str | int, Element] = {}
    for element in elements:
        leads_away = element.href and not element.href.startswith(("#", "javascript:"))
        # A long form repeats its button, and the extractor gives both one action.
        same_button = element.role == "button" and element.action and f"{element.action} {element.names}"
        first.setdefault(element.href if leads_away else same_button or element.target.position, element)
    return first.values()
