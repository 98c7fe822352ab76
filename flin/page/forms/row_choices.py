"""The checkboxes and radios of a table, which have only their row and column for a label."""

from collections.abc import Hashable, Iterator, Sequence

from flin.naming import numbered
from flin.page.dom.controls import is_checked, toggle_kind
from flin.page.dom.tree import Node
from flin.page.forms.fields import Field, read_field
from flin.page.naming.cells import bare_place
from flin.page.naming.labels import key_of, toggle_label
from flin.page.reader import Reader
from flin.schema import Option, Parameter


def checkbox_columns(reader: Reader, toggles: Sequence[Node]) -> list[list[Node]]:
    columns: dict[Hashable, list[Node]] = {}
    for toggle in toggles:
        if toggle_kind(toggle) == "checkbox" and (place := bare_place(reader, toggle)):
            columns.setdefault((place.listing.node, place.column or place.index), []).append(toggle)
    return list(columns.values())


def read_checkbox_column(reader: Reader, members: Sequence[Node]) -> Iterator[Field]:
    """One choice among the rows. With one ticked they are booleans, or nothing could untick it."""
    rows = [reader.rows.name_of(member) for member in members]
    if len(members) < 2 or any(map(is_checked, members)) or not all(rows):
        yield from filter(None, (read_field(reader, member) for member in members))
        return
    first = members[0]
    parameter = Parameter(
        name=toggle_label(reader, first),
        options=tuple(
            Option(row, member.get("value"), reader.target(member))
            for member, row in zip(members, numbered(rows, " "), strict=True)
        ),
        multiple=True,
        widget="checkbox",
        section=reader.around.heading_over(first),
        key=key_of(first),
    )
    yield Field(parameter, first, members[-1])


def labels_by_place(reader: Reader, radios: Sequence[Node]) -> tuple[str, list[str]]:
    """A set's name and its options. Across a row they are the columns, and down a column the rows."""
    places = [place for radio in radios if (place := bare_place(reader, radio))]
    if len(places) < max(len(radios), 2):
        return "", []
    first = places[0]
    if first.item is places[-1].item:
        name, labels = first.item.name, [place.column for place in places]
    else:
        name, labels = first.column, [place.item.name for place in places]
    return (name, labels) if all(labels) and len(set(labels)) == len(labels) else ("", [])
