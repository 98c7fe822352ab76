"""Turns sets of radios and checkboxes into closed parameters."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice

from flin.naming import numbered
from flin.page.collections.cards import FEWEST_CARDS, cards
from flin.page.dom.controls import is_checked, is_disabled, is_out_of_reach, is_required, toggle_kind
from flin.page.dom.text import has_words, is_sentence
from flin.page.dom.tree import Node, common_ancestor
from flin.page.forms.fields import Field, read_field
from flin.page.forms.row_choices import checkbox_columns, labels_by_place, read_checkbox_column
from flin.page.naming.accname import readable_name
from flin.page.naming.cells import table_place
from flin.page.naming.labels import LONGEST_LABEL, key_of, toggle_label
from flin.page.reader import Reader
from flin.schema import Option, Parameter

_TYPED = frozenset({"text", "search", "email", "password"})
_SHORTEST_LIST = 4  # fewer checkboxes with different names are separate questions
_LONGEST_GAP = 150  # elements between two members of a set


def read_toggles(reader: Reader, toggles: Sequence[Node]) -> Iterator[Field]:
    # A required box that is disabled, such as consent to terms, comes on later.
    toggles = [toggle for toggle in toggles if is_required(toggle) or not is_disabled(toggle)]
    in_columns: set[Node] = set()
    for members in checkbox_columns(reader, toggles):
        in_columns.update(members)
        yield from read_checkbox_column(reader, members)
    toggles = [toggle for toggle in toggles if toggle not in in_columns]
    on_cards: set[Node] = set()
    for label, members in _look_alikes(reader, toggles):
        if choice := _read_card_choice(reader, label, members):
            on_cards.update(members)
            yield choice
    for members in _sets(reader, [toggle for toggle in toggles if toggle not in on_cards]):
        kind = toggle_kind(members[0])
        # A box that starts ticked must be a boolean, or nothing could untick it.
        if kind == "radio" or (len(members) > 1 and not any(map(is_checked, members))):
            if choice := _read_choice(reader, members):
                yield choice
        else:
            yield from filter(None, (read_field(reader, member) for member in members))


def _look_alikes(reader: Reader, toggles: Sequence[Node]) -> Iterator[tuple[str, list[Node]]]:
    by_label: dict[str, list[Node]] = {}
    for toggle in toggles:
        if toggle_kind(toggle) == "checkbox" and not is_checked(toggle):
            by_label.setdefault(toggle_label(reader, toggle), []).append(toggle)
    return ((label, same) for label, same in by_label.items() if label and len(same) >= FEWEST_CARDS)


def _read_card_choice(reader: Reader, label: str, members: list[Node]) -> Field | None:
    """The same "Compare" box on every card is one choice among the cards."""
    boxes = cards(members)
    fields = reader.controls.fields
    typed_in = any(f.input_type in _TYPED for box in boxes for f in box.among(fields, most=_SHORTEST_LIST))
    if typed_in or not all(box.holds_any(reader.controls.links) for box in boxes):
        return None  # not the items of a list, but copies of one form
    titles = reader.rows.titles(members)
    options = tuple(
        Option(title, member.get("value"), reader.target(member))
        for member, title in zip(members, numbered((title or label for title in titles), " "), strict=True)
    )
    parameter = Parameter(label, options=options, multiple=True, widget="checkbox", key=key_of(members[0]))
    return Field(parameter, members[0], members[-1], stands_alone=True) if any(titles) else None


def _sets(reader: Reader, toggles: Sequence[Node]) -> Iterator[list[Node]]:
    by_name: dict[Hashable, list[Node]] = {}
    for toggle in toggles:
        by_name.setdefault((toggle.form, toggle_kind(toggle), toggle.get("name") or toggle), []).append(
            toggle
        )
    by_list: dict[Hashable, list[Node]] = {}
    for members in by_name.values():
        if len(members) > 1:
            yield from _split_copies(members)
        else:
            by_list.setdefault((_list_around(members[0], toggles), toggle_kind(members[0])), []).extend(
                members
            )
    for members in _join_columns(reader, by_list.values()):
        if len(members) >= _SHORTEST_LIST or toggle_kind(members[0]) == "radio":
            yield members
        else:
            yield from ([member] for member in members)


def _join_columns(reader: Reader, lists: Iterable[list[Node]]) -> list[list[Node]]:
    """Lists of checkboxes that stand side by side, with no title of their own, are columns of one list."""
    joined: list[list[Node]] = []
    for members in lists:
        if joined and _is_next_column(reader, joined[-1], members):
            joined[-1] += members
        else:
            joined.append(members)
    return joined


def _is_next_column(reader: Reader, earlier: list[Node], members: list[Node]) -> bool:
    if any(len(column) < 2 or toggle_kind(column[0]) != "checkbox" for column in (earlier, members)):
        return False
    left, right = common_ancestor(earlier[-2], earlier[-1]), common_ancestor(members[0], members[-1])
    if left.parent is not right.parent or left.last + 1 != right.position or "aria-label" in right.attrs:
        return False
    label = toggle_label(reader, members[0])
    return right.tag != "fieldset" and bool(label) and reader.around.text(right).startswith(label)


def _split_copies(members: list[Node]) -> Iterator[list[Node]]:
    """Desktop and mobile copies of a set share its name, so its values start again."""
    copy = [members[0]]
    for member in members[1:]:
        again = member.get("value") == copy[0].get("value") and member.get("value") not in {"", "on"}
        if again or (
            member.position - copy[-1].position > _LONGEST_GAP and toggle_kind(member) == "checkbox"
        ):
            yield copy
            copy = []
        copy.append(member)
    yield copy


def _list_around(toggle: Node, toggles: Sequence[Node]) -> Node:
    return next((a for a in islice(toggle.lineage(), 6) if a.count(toggles) > 1), toggle)


def _read_choice(reader: Reader, members: list[Node]) -> Field | None:
    around = reader.around
    first, last = members[0], members[-1]
    text_first = not around.text_beside(last, after=True) and bool(around.text_beside(first))
    name, labels = labels_by_place(reader, members)
    labels = labels or [toggle_label(reader, member, text_first=text_first) for member in members]
    options = tuple(
        Option(label, member.get("value"), reader.target(member), is_checked(member))
        for member, label in zip(members, labels, strict=True)
        if label
    )
    if not options:
        return None
    place = table_place(reader, first)
    in_a_cell = place and place.column and place.entry.node.contains(last)
    name = name or (place.column if place and in_a_cell else _set_label(reader, members, set(labels)))
    section = place.item.name if place and in_a_cell else around.heading_over(first)
    if len(name) > LONGEST_LABEL and section and not name.endswith("?"):
        name = ""  # a note under the heading
    is_radio = toggle_kind(first) == "radio"
    parameter = Parameter(
        name=name or section or key_of(first) or "Option",
        options=options,
        required=any(map(is_required, members)),
        multiple=not is_radio,
        widget="radio" if is_radio else "checkbox",
        section=section if name and section != name else "",
        key=key_of(first),
        current=next((option.label for option in options if option.selected), ""),
        hidden=all(map(is_out_of_reach, members)),
    )
    return Field(parameter, first, last)


def _set_label(reader: Reader, members: list[Node], options: set[str]) -> str:
    box = common_ancestor(members[0], members[-1])
    for ancestor in islice(box.lineage(), 4):
        if ancestor.count(reader.controls.fields) > len(members):
            break
        named = "aria-label" in ancestor.attrs or "aria-labelledby" in ancestor.attrs
        if named and ancestor is not members[0]:
            return readable_name(reader.document, ancestor)
    start = next((ancestor for ancestor in members[0].lineage() if ancestor.parent is box), box)
    outside = reader.around.text_beside(box)
    texts = (reader.around.label_before(start), "" if is_sentence(outside) else outside)
    return next((text for text in texts if has_words(text) and text not in options), "")
