"""A menu of things to do to the ticked rows of a table, with its own button, is an action by itself."""

from collections.abc import Iterator, Sequence

from flin.page.dom.tree import between, common_ancestor
from flin.page.forms.grouping import Group
from flin.page.naming.cells import bare_place
from flin.page.reader import Reader


def bulk_actions(reader: Reader, groups: Sequence[Group]) -> Iterator[Group]:
    """Only where the form's main button does something else, such as saving the table's fields."""
    for group in groups:
        menus = [field for field in group.fields[:3] if field.parameter.widget == "select"]
        if not menus or len(group.buttons) < 2:
            continue
        menu = menus[0].first
        after = between(reader.controls.clickables, menu.last + 1, menu.last + 10, most=1)
        if not after or after[0] not in group.buttons[1:]:
            continue
        ticks = [
            field
            for field in group.fields
            if field.parameter.widget == "checkbox"
            and (place := bare_place(reader, field.first))
            and place.index == 0
        ]
        if ticks and common_ancestor(menu, after[0]).count(reader.controls.fields) == 1:
            yield Group([menus[0], *ticks], after)
