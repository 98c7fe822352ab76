"""Gives a form the submit buttons that would never be its main one, such as Delete and Back."""

from collections import Counter
from collections.abc import Sequence

from flin.english.submit_buttons import REMOVES
from flin.page.dom.tree import Node
from flin.page.forms.grouping import Group
from flin.page.reader import Reader


def with_every_submit(reader: Reader, groups: Sequence[Group]) -> list[Group]:
    form_of = reader.document.form_of
    mains = {group.buttons[0] for group in groups if group.buttons}
    submits: dict[Node, list[Node]] = {}
    for button in reader.controls.clickables:
        if (
            button.tag != "a"
            and _says_it_submits(button)
            and button not in mains
            and (form := form_of(button))
        ):
            submits.setdefault(form, []).append(button)
    asked: dict[Node | None, set[Node]] = {}
    for group in groups:
        for field in group.fields:
            if not field.stands_alone:
                asked.setdefault(form_of(field.first), set()).add(field.first)

    def completed(group: Group) -> Group:
        form = form_of(group.fields[0].first)
        # Where one <form> holds several, nothing says which of them a stray button serves.
        if not form or len(group.fields) < len(asked.get(form, ())):
            return group
        in_view = max(map(reader.obscurity, (form, *group.buttons[:1])))
        shown = [button for button in submits.get(form, ()) if reader.obscurity(button) <= in_view]
        if not group.buttons:
            return Group(group.fields, shown) if _is_its_only_way_out(reader, group, shown) else group
        uses = Counter(map(reader.captions.of, shown))
        # A button that every row has acts on its row.
        own = [b for b in shown if uses[reader.captions.of(b)] == 1 or not reader.rows.place_of(b)]
        return Group(group.fields, [*group.buttons, *own])

    return [completed(group) for group in groups]


def _is_its_only_way_out(reader: Reader, group: Group, buttons: Sequence[Node]) -> bool:
    """Enter would press it, so it is better named: "Remove my account"."""
    is_typed_in = any(field.parameter.widget == "input" for field in group.fields)
    is_last = len(buttons) == 1 and buttons[0].position > group.fields[-1].last.position
    return is_typed_in and is_last and bool(REMOVES.match(reader.captions.of(buttons[0])))


def _says_it_submits(button: Node) -> bool:
    """A <button> with no type submits too, but unless it sends something a script usually stops it."""
    kind = button.get("type").lower()
    sends = button.tag == "button" and not kind and ("name" in button.attrs or "formaction" in button.attrs)
    return sends or kind in {"submit", "image"}
