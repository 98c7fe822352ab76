"""Turns links and buttons into actions, and lists of sort orders into menus."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice

from flin.page.buttons import link_of
from flin.page.reader import Reader, obscurity
from flin.page.text import tidy
from flin.page.tree import Element
from flin.schema import Action, Option, Parameter

_SORT_MARKUP = re.compile(r"(?<![a-z])sort|Sort|order.?by")
_LONGEST_SORT_MENU = 14


def read_clicks(
    reader: Reader, elements: Sequence[Element], caption: Callable[[Element], str]
) -> Iterator[tuple[Element, Action]]:
    usable = [e for e in elements if caption(e) and not _wraps_controls(reader, e)]
    menus: dict[Element, list[Element]] = {}
    namesakes: dict[str, list[Element]] = {}
    for element in usable:
        if menu := _menu_around(element, usable):
            menus.setdefault(menu, []).append(element)
        else:
            namesakes.setdefault(caption(element).lower(), []).append(element)
    twins: dict[Hashable, tuple[Element, Action]] = {}
    for menu in sorted(menus, key=obscurity):
        action = _menu_action(reader, menu, menus[menu], caption)
        twins.setdefault(action.parameters[0].values, (menu, action))
    yield from twins.values()
    for look_alikes in namesakes.values():
        yield from _click_actions(reader, look_alikes, caption)


def _wraps_controls(reader: Reader, element: Element) -> bool:
    if element.tag in {"a", "button", "input"}:
        return False
    return len(element.among(reader.controls.clickables)) > 1 or element.holds_any(reader.controls.fields)


def _click_actions(
    reader: Reader, look_alikes: list[Element], caption: Callable[[Element], str]
) -> Iterator[tuple[Element, Action]]:
    """Links with one caption and one destination are twins; other namesakes are told apart by their card."""
    around = reader.around
    destinations = {link_of(element) or element for element in look_alikes}
    seen = set()
    for element in sorted(look_alikes, key=obscurity) if len(look_alikes) > 1 else look_alikes:
        href = link_of(element)
        if href in seen:
            continue
        title = around.card_title(element, look_alikes) if len(destinations) > 1 and not href else ""
        context = title or around.menu_over(element) or around.heading_over(element)
        if element.hider and not href and (context,) in seen:
            continue
        seen.add(href or (context,))
        yield (
            element,
            Action(
                id="",
                name=caption(element),
                target=reader.target(element),
                context=context,
                href=href,
                region=element.region,
                hidden=element.hider is not None,
            ),
        )


def _menu_around(element: Element, clickables: Sequence[Element]) -> Element | None:
    """The listbox, or the short list of sort orders, that an element is an item of."""
    if "aria-haspopup" in element.attrs or "aria-expanded" in element.attrs:
        return None
    is_option = element.get("role") in {"option", "menuitemradio"}
    for ancestor in islice(element.lineage(), 1, 5):
        if is_option:
            if ancestor.get("role") in {"listbox", "menu"}:
                return ancestor
        elif _SORT_MARKUP.search(ancestor.get("class")) or _SORT_MARKUP.search(ancestor.get("id")):
            if 1 < len(ancestor.among(clickables)) <= _LONGEST_SORT_MENU:
                return ancestor
    return None


def _menu_action(
    reader: Reader, menu: Element, items: list[Element], caption: Callable[[Element], str]
) -> Action:
    sorts = any(_SORT_MARKUP.search(f"{a.get('class')} {a.get('id')}") for a in islice(menu.lineage(), 3))
    name = "Sort by" if sorts else tidy(menu.get("aria-label")) or reader.around.text_beside(menu) or "Option"
    options = {caption(item): Option(caption(item), target=reader.target(item)) for item in items}
    hidden = menu.hider is not None
    parameter = Parameter(name, options=tuple(options.values()), widget="click", hidden=hidden)
    context = reader.around.heading_over(menu)
    return Action("", name, (parameter,), context=context, region=menu.region, hidden=hidden)
