"""Finds the elements and the rows that a description fits."""

from collections.abc import Collection as Among

from flin.command.intent import Description
from flin.english import pointing
from flin.english.icons import ICON_MEANINGS
from flin.english.searching import SEARCH_WORDS
from flin.outline import Collection, Element, Role, Row
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.kinds import is_called, is_the_topic, of_kind
from flin.parsing.narrowing.names import Name, holds, name_of, noun_of, owner_of, short_name_of, singular
from flin.parsing.narrowing.namesakes import distinct
from flin.parsing.narrowing.positions import is_every, pick, pick_rows
from flin.parsing.narrowing.rows import rows_counted, rows_named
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
    if not found and description.name and scope.areas:
        found = [e for e in _in_column(description, scope, index) if e.role in roles and not e.hidden]
    found = (_tabs(found, index) if role == "tab" else []) or _of_role(
        found, role, is_named=bool(description.name)
    )
    if description.position:
        usable = [
            e
            for e in scope.on_its_side(found)
            if not e.hidden and not (e.disabled and is_every(description.position.text))
        ]
        return pick(usable, description.position.text)
    return distinct(scope.nearest(found), description.name.text, index)


def find_rows(
    description: Description, index: OutlineIndex, *, of_any_kind: bool = False, by_topic: bool = True
) -> list[Row]:
    """A noun such as "invoice" counts in a collection of those or, `by_topic`, on a page about them."""
    scope, noun = scope_of(description.anchors, index), noun_of(description.kind.text)
    if scope is None or scope.neighbour is not None:
        return []
    collections, position = scope.collections(index.content), description.position.text
    # In "the second search result", the name is the list's and not a row's.
    names_the_list = position and noun in pointing.ITEMS and description.name.text.lower() in SEARCH_WORDS
    if description.name and not names_the_list:
        name = owner_of(description.name.text)
        rows = rows_named(name, collections) or _with_a_noun(name, collections, index)
        return pick_rows(rows, position) if position and rows else rows
    if not (of_any_kind or noun in {"", *pointing.ITEMS} or role_of(noun)):
        fitting = of_kind(collections, noun, index)
        collections = fitting or (
            collections if by_topic and (scope.areas or is_the_topic(noun, index)) else []
        )
    if position:
        return rows_counted(
            position, description.kind.text, collections, index, is_confined=bool(scope.areas)
        )
    return _whole_rows(scope, index)


def elements_in(row: Row, index: OutlineIndex, roles: Among[Role]) -> list[Element]:
    return [e for e in index.elements_in(row.positions) if e.role in roles and not e.disabled]


def role_of(kind: str) -> str:
    return pointing.ROLES.get(" ".join(name_of(kind))) or pointing.ROLES.get(noun_of(kind), "")


def _with_a_noun(name: Name, collections: list[Collection], index: OutlineIndex) -> list[Row]:
    """As in "order A-104", and in "the cancelled orders"."""
    for noun, rest in ((name[0], name[1:]), (name[-1], name[:-1])) if name[1:] else ():
        fitting = [one for one in collections if is_called(one, singular(noun), index)]
        if rows := rows_named(rest, fitting, wholly=True) if not "".join(rest).isdecimal() else []:
            return rows
    return []


def _whole_rows(scope: Scope, index: OutlineIndex) -> list[Row]:
    """The rows that the innermost anchor named: "the email from Dana"."""
    ranges = scope.areas[-1] if scope.areas else ()
    return [row for own in ranges if (row := index.row_at(own.start)) and row.positions == own]


def _named(description: Description, index: OutlineIndex, loosely: bool) -> list[Element]:
    """The reader can't know whether "Home page" is a name, or a name and a kind."""
    name, kind = name_of(description.name.text), name_of(description.kind.text)
    whole = index.by_name.get(name + kind, []) if kind else []
    exact = [*index.by_name.get(name, []), *whole]
    role = role_of(description.kind.text)
    exact += index.nearly_called(name) if role == "tab" else []
    if not any(element.role in CONTROLS and not element.hidden for element in exact):
        pictures = _pictured(name, index) if role in {"button", ""} else []
        exact += index.nearly_called(name) or pictures or _pictured(name + kind, index)
    if loosely and name and not exact:  # "the Docs label" is in Labels
        exact += index.by_name.get((*name[:-1], f"{name[-1]}s"), [])
    if loosely and all(element.role not in CONTROLS for element in exact):
        longer = [other for other in index.by_name if holds(other, name)]
        begun = [other for other in longer if other[: len(name)] == name and name[1:]]
        exact += (e for other in begun or longer for e in index.by_name[other])
    return sorted(dict.fromkeys(exact), key=lambda element: element.target.position)


def _in_column(description: Description, scope: Scope, index: OutlineIndex) -> list[Element]:
    """ "The author of the first post" is whatever that cell holds."""
    name = name_of(description.name.text)
    cells = (cell for one in scope.collections(index.content) for row in one.rows for cell in row.cells)
    own = [cell for cell in cells if cell.column and name_of(cell.column) == name]
    return index.elements_in(own[0].positions) if len(own) == 1 else []


def _pictured(picture: Name, index: OutlineIndex) -> list[Element]:
    """ "The pencil icon" is called Edit."""
    meanings = {meaning.lower() for meaning in ICON_MEANINGS.get(" ".join(picture), ())}
    named = (own for name, own in index.by_name.items() if meanings.intersection(name[:1]))
    return [element for own in named for element in own if element.role in PRESSABLE] if meanings else []


def _tabs(elements: list[Element], index: OutlineIndex) -> list[Element]:
    """Links drawn as tabs lie in a box that is classed so, or at least not in the site's own bar."""
    links = [element for element in elements if element.role in PRESSABLE]
    tabs = [e for e in links if e.role == "tab"] or [e for e in links if index.is_inside(e, "tabs")]
    bar = next((section.positions for section in index.sections if section.kind in {"header", "nav"}), ())
    is_one_name = len({short_name_of(name_of(e.names[0])) for e in links if e.names}) == 1
    return tabs or [e for e in links if is_one_name and e.target.position not in bar]


def _of_role(elements: list[Element], role: str, *, is_named: bool) -> list[Element]:
    if same := [element for element in elements if element.role == role]:
        return same
    if role in FILLABLE and any(element.role in TICKABLE for element in elements):  # "the box"
        role = ""
    families = [family for family in _FAMILIES if role in family][:1] if role in CONTROLS else _FAMILIES
    if role and role not in CONTROLS and not is_named:
        return []
    return next(filter(None, ([e for e in elements if e.role in family] for family in families)), [])
