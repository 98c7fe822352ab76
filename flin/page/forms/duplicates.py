"""Keeps one of the copies that a page holds of a form or a field: desktop, mobile, dialog."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from flin.page.collections.cards import FEWEST_CARDS
from flin.page.dom.tree import Node
from flin.page.dom.visibility import Obscurity
from flin.page.forms.fields import Field
from flin.page.forms.grouping import Group
from flin.page.naming.cells import table_place
from flin.page.reader import Reader
from flin.schema import Action

_SUBJECT_FIELD = re.compile(r"^id$|sku|product|variant|item|thread", re.I)


def without_twin_fields(reader: Reader, fields: Sequence[Field]) -> list[Field]:
    """Of a field's copies, keeps the one most in view, and then the one that offers most."""
    copies: dict[Hashable, list[Field]] = {}
    for field in fields:
        is_a_list = field.first is not field.last
        row = None if is_a_list and not table_place(reader, field.first) else _row(reader, field.first)
        copies.setdefault((_identity(field), row), []).append(field)
    kept = [field for same in copies.values() for field in _distinct_fields(reader, same)]
    return sorted(kept, key=lambda field: field.first.position)


def merge_twin_filters(reader: Reader, groups: Sequence[Group]) -> list[Group]:
    """Filter panels are seldom exact copies: the best one takes over what only its twin has."""
    merged = [group for group in groups if not _is_filter(group)]
    holders: dict[Hashable, Group] = {}
    for group in sorted(filter(_is_filter, groups), key=lambda group: _rank(reader, group)):
        subject = _subject(reader, group.fields[0].first)
        keys = [(subject, _identity(field)) for field in group.fields]
        shared = [holders[key] for key in keys if key in holders]
        if len(shared) * 2 > len(keys):
            holder = shared[0]
            holder.fields.extend(f for f, key in zip(group.fields, keys, strict=True) if key not in holders)
        else:
            holder = Group(list(group.fields), group.buttons)
            merged.append(holder)
        holders.update({key: holder for key in keys if key not in holders})
    return merged


def without_twin_forms(reader: Reader, forms: Sequence[tuple[Node, Action]]) -> Iterator[tuple[Node, Action]]:
    """Each form comes with its first field. Look-alikes about different things take their card's title."""
    look_alikes: dict[Hashable, list[tuple[Node, Action]]] = {}
    for first, action in forms:
        look_alikes.setdefault(_looks(first, action), []).append((first, action))
    for same in look_alikes.values():
        kept = sorted(_distinct_forms(reader, same), key=lambda form: form[0].position)
        titles = reader.rows.titles([first for first, _ in kept]) if len(kept) > 1 else [""]
        for (first, action), title in zip(kept, titles, strict=True):
            yield first, replace(action, context=title or action.context)


def _row(reader: Reader, control: Node) -> str:
    """What each row of a table or a list has is its own, however few the rows are."""
    place = reader.rows.place_of(control) if control.region == "main" else None
    return place.item.name if place and place.listing.kind != "cards" else ""


def _identity(field: Field) -> Hashable:
    name, parameter = field.first.get("name"), field.parameter
    if parameter.options:
        return name, parameter.name.lower()
    if not name or name.endswith("[]"):
        return field.first
    return name, parameter.name.lower(), field.first.get("value") if parameter.type == "boolean" else ""


def _distinct_fields(reader: Reader, same: list[Field]) -> list[Field]:
    if len(same) == 1:
        return same
    same = sorted(same, key=lambda field: (_obscurity(reader, field.first), -len(field.parameter.options)))
    best = same[0]
    peers = [field for field in same if _obscurity(reader, field.first) == _obscurity(reader, best.first)]
    if len(peers) >= FEWEST_CARDS and len({field.first.form for field in peers}) == 1:
        return peers
    peer_starts = {field.first for field in peers}
    offered = set(best.parameter.values)
    # Selects with one label but no name (a row of "Date of birth") or other values are different questions.
    return [best] + [
        field
        for field in same[1:]
        if field.parameter.options
        and (
            offered.isdisjoint(field.parameter.values)
            or (not field.first.get("name") and field.first in peer_starts)
        )
    ]


def _distinct_forms(reader: Reader, same: list[tuple[Node, Action]]) -> list[tuple[Node, Action]]:
    if len(same) == 1:
        return same
    least = min(_obscurity(reader, first) for first, _ in same)
    peers = {first for first, _ in same if _obscurity(reader, first) == least}
    on_cards = sum(first.region == "main" for first in peers) >= FEWEST_CARDS
    kept: dict[Hashable, tuple[Node, Action]] = {}
    subjects = set()
    for first, action in sorted(same, key=lambda form: _obscurity(reader, form[0])):
        subject = _subject(reader, first)
        if first in peers or subject not in subjects:
            is_item = on_cards and not subject and not _is_search(action)
            row = "" if _is_search(action) or first.region != "main" else reader.rows.name_of(first)
            kept.setdefault(first if is_item else (subject, _address(first), row), (first, action))
        subjects.add(subject)
    return list(kept.values())


def _looks(first: Node, action: Action) -> Hashable:
    if _is_search(action) and _address(first):
        return _address(first), first.get("name")  # however each copy is captioned
    return action.name.lower(), tuple((p.name.lower(), p.values) for p in action.parameters)


def _is_search(action: Action) -> bool:
    return [parameter.widget for parameter in action.parameters] == ["search"]


def _is_filter(group: Group) -> bool:
    facets = sum(field.is_facet for field in group.fields)
    lists = any(field.parameter.multiple for field in group.fields)
    return lists and facets * 2 > len(group.fields) > 1


def _rank(reader: Reader, group: Group) -> tuple[int, int]:
    obscurities = sorted(_obscurity(reader, field.first) for field in group.fields)
    return obscurities[len(obscurities) // 2], -sum(len(f.parameter.options) or 1 for f in group.fields)


def _obscurity(reader: Reader, control: Node) -> Obscurity:
    """Judged by its wrapper, because a real control often hides behind a styled one."""
    return reader.obscurity(control.parent or control)


def _address(field: Node) -> str:
    return field.form.get("action").partition("#")[0] if field.form else ""


def _subject(reader: Reader, field: Node) -> tuple[str, ...]:
    """The hidden values that tell one product's form from the next."""
    inside = reader.document.descendants(field.form, most=200) if field.form else []
    return tuple(
        e.get("value") for e in inside if e.input_type == "hidden" and _SUBJECT_FIELD.search(e.get("name"))
    )
