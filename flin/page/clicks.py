"""Turns links and buttons into actions, and lists of sort orders into menus."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from itertools import islice

from flin.naming import slug
from flin.page.dom.controls import is_disabled, toggle_kind
from flin.page.dom.text import tidy
from flin.page.dom.tree import Node, position_of
from flin.page.naming.context import context_of
from flin.page.reader import Reader
from flin.schema import Action, Option, Parameter

_SORT_MARKUP = re.compile(r"(?<![a-z])sort|Sort|order.?by")
_LONGEST_SORT_MENU = 14


def read_clicks(reader: Reader, elements: Sequence[Node]) -> Iterator[tuple[Node, Action]]:
    usable = [e for e in elements if not reader.controls.wraps_others(e) and _is_named(reader, e)]
    is_about_sorting = cache(_is_about_sorting)  # neighbours ask about the same ancestors
    menus: dict[Node, list[Node]] = {}
    namesakes: dict[str, list[Node]] = {}
    for element in usable:
        menu = _menu_around(element, usable, is_about_sorting)
        if menu and not reader.rows.header_over(element):
            menus.setdefault(menu, []).append(element)
        else:
            namesakes.setdefault(reader.captions.of(element).lower(), []).append(element)
    twins: dict[Hashable, tuple[Node, Action]] = {}
    for menu in sorted(menus, key=reader.obscurity):
        action = _menu_action(reader, menu, menus[menu])
        twins.setdefault(action.parameters[0].values, (menu, action))
    yield from twins.values()
    for look_alikes in namesakes.values():
        yield from _click_actions(reader, look_alikes)


def _is_named(reader: Reader, element: Node) -> bool:
    """A bare icon is offered by a guess at its name, unless it is only the trim of a field."""
    if reader.captions.written(element):
        return True
    is_trim = element.get("aria-hidden") == "true" and element.get("tabindex") == "-1"
    if element.tag not in {"a", "button", "input"} and element.parent and element.last == element.position:
        is_trim = is_trim or any(map(toggle_kind, element.parent.among(reader.controls.fields, most=1)))
    return not is_trim and bool(reader.captions.of(element))


def _click_actions(reader: Reader, look_alikes: list[Node]) -> Iterator[tuple[Node, Action]]:
    """Links with one caption and one destination are twins; other namesakes are told apart by their card."""
    kept = _one_for_each_destination(reader, look_alikes)
    if len(kept) == 1:
        yield kept[0], _click_action(reader, kept[0], "")
        return
    actions = [_click_action(reader, *titled) for titled in zip(kept, reader.rows.titles(kept), strict=True)]
    shown = {action.context for action in actions if not action.hidden}
    for element, action in zip(kept, actions, strict=True):
        if action.hidden and not action.href:
            if action.context in shown:
                continue
            shown.add(action.context)
        yield element, action


def _click_action(reader: Reader, element: Node, card_title: str) -> Action:
    caption = reader.captions.of(element)
    return Action(
        id=slug(caption),
        name=caption,
        target=reader.target(element),
        context=context_of(reader, element, card_title),
        href=element.link,
        region=element.region,
        # A disabled button is kept, like a hidden one, because scripts switch many on once the page loads.
        hidden=element.hider is not None or is_disabled(element),
    )


def _one_for_each_destination(reader: Reader, look_alikes: list[Node]) -> list[Node]:
    if len(look_alikes) == 1:
        return look_alikes
    best: dict[Hashable, Node] = {}
    for element in sorted(look_alikes, key=reader.obscurity):
        href = element.link
        # Each row's link to "#confirm" opens it for that row.
        row = reader.rows.name_of(element) if href[:1] == "#" and element.region == "main" else ""
        best.setdefault((href, row) if href else element, element)
    return sorted(best.values(), key=position_of)


def _menu_around(
    element: Node, clickables: Sequence[Node], is_about_sorting: Callable[[Node], bool]
) -> Node | None:
    """The listbox, or the short list of sort orders, that an element is an item of."""
    if "aria-haspopup" in element.attrs or "aria-expanded" in element.attrs:
        return None
    is_option = element.role in {"option", "menuitemradio"}
    for ancestor in element.ancestors(4):
        if is_option and ancestor.role in {"listbox", "menu"}:
            return ancestor
        if (
            not is_option
            and is_about_sorting(ancestor)
            and 1 < ancestor.count(clickables) <= _LONGEST_SORT_MENU
        ):
            return ancestor
    return None


def _is_about_sorting(element: Node) -> bool:
    markup = f"{element.classes} {element.id}"
    might_be = "ort" in markup or "order" in markup  # quicker than the pattern
    return might_be and bool(_SORT_MARKUP.search(markup))


def _menu_action(reader: Reader, menu: Node, items: list[Node]) -> Action:
    is_sort = any(map(_is_about_sorting, islice(menu.lineage(), 3)))
    name = (
        "Sort by" if is_sort else tidy(menu.get("aria-label")) or reader.around.text_beside(menu) or "Option"
    )
    options = {
        reader.captions.of(item): Option(reader.captions.of(item), target=reader.target(item))
        for item in items
    }
    hidden = menu.hider is not None
    parameter = Parameter(name, options=tuple(options.values()), widget="click", hidden=hidden)
    context = reader.around.heading_over(menu)
    return Action(slug(name), name, (parameter,), context=context, region=menu.region, hidden=hidden)
