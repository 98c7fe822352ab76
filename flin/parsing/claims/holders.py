"""Finds what a claim gives a value to: a field, a cell, a labelled text, a heading, a row or a box."""

from dataclasses import dataclass, replace
from typing import Literal

from flin.english import claims, pointing
from flin.parsing.claims.labels import counters_of, labelled
from flin.parsing.claims.places import areas_of, inward, places
from flin.parsing.claims.records import MissingError, Said, Subject
from flin.parsing.claims.rows import cells_called, collections_in, row_area
from flin.parsing.claims.scene import Area, Scene
from flin.parsing.claims.sights import Sight
from flin.parsing.claims.subjects import as_subject
from flin.parsing.claims.texts import quoted
from flin.parsing.claims.things import FIELDS, TOGGLES, Thing, role_meant, things_called, things_in
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.positions import pick


@dataclass(frozen=True, slots=True)
class Holder:
    nature: Literal["control", "text", "row", "box"]
    area: Area
    thing: Thing | None = None
    text: str | None = None  # where it is only a part of the area's
    is_sure: bool = True  # or else it is a guess, on which no negation may rest

    @classmethod
    def of(cls, thing: Thing) -> "Holder":
        return cls("control", Area.of(str(thing), thing.sight), thing)


def promoted(subject: Subject) -> Subject:
    """With no target, a claim is about its innermost anchor: "Bob is an Editor"."""
    if subject or not subject.anchors:
        return subject
    *outer, inner = inward(subject.anchors)
    return subject if inner.direction else replace(as_subject(inner), anchors=tuple(reversed(outer)))


def holders_of(scene: Scene, subject: Subject, *, wants_a_state: bool = False) -> list[Holder]:
    subject = promoted(subject)
    areas = areas_of(scene, subject.anchors)
    for loosely in (False, True):
        found = [one for area in areas for one in _in(scene, area, subject, wants_a_state, loosely)]
        if seen := [one for one in found if not one.thing or one.thing.sight.is_seen]:
            return seen
        if found:
            raise MissingError(f"{found[0].area.name} is hidden")
    raise MissingError(f"{areas[0].name} has no {subject}{offered(scene, areas[0], subject)}")


def offered(scene: Scene, area: Area, subject: Subject) -> str:
    """What there is instead."""
    role = role_meant(subject.kind)
    roles = FIELDS | TOGGLES if role in {"", *FIELDS} else {role}
    names = [
        one.names[0]
        for one in things_in(scene, area)
        if one.role in roles and one.names and one.sight.is_seen
    ]
    names += [cell.column for cell in area.row.cells if cell.column] if area.row and not role else []
    return f"; it has {', '.join(map(quoted, list(dict.fromkeys(names))[:8]))}" if names else ""


def _in(scene: Scene, area: Area, subject: Subject, wants_a_state: bool, loosely: bool) -> list[Holder]:
    noun, role = noun_of(subject.kind), role_meant(subject.kind)
    things = things_called(scene, area, subject, loosely=loosely)
    if not role:  # a link or a heading has no value, and is seldom meant where there is anything else
        things = [one for one in things if one.role in FIELDS | TOGGLES] or (things if wants_a_state else [])
        things = [one for one in things if one.role not in {"heading", "image"}]
    controls = [Holder.of(thing) for thing in things]
    if noun == "icon" and not wants_a_state and counters_of(scene, area, subject.name.text):
        controls = []
    if loosely or (
        controls
        and (role or noun in {"filter", "setting"} or wants_a_state or not controls[0].thing or area.row)
    ):
        return controls
    if noun == "cell" and subject.position and area.row:
        cells = pick(area.row.cells, subject.position)
        return [_text(scene, f"the {subject} of {area.name}", scene.at(c.positions.start)) for c in cells]
    if noun in claims.COUNTERS and subject.name and (counters := counters_of(scene, area, subject.name.text)):
        return [Holder("text", Area.of(f"the {subject}", one.sight), text=one.text) for one in counters]
    may_be_text = not role or role == "field" or (role in TOGGLES and area.row)
    texts = texts_called(scene, area, subject) if subject.name and may_be_text else []
    if controls:
        return [*controls, *(one for one in texts if one.is_sure and one.nature == "text")]
    if role and role not in TOGGLES and noun not in claims.CONTROLS_OR_BOXES:
        return texts
    if role in TOGGLES:  # "the Buy milk checkbox" may be the nameless one in that row
        rows = places(scene, area, Subject(subject.name, "row")) if subject.name and not texts else []
        own = Subject(kind=subject.kind)
        return texts or [Holder.of(thing) for row in rows for thing in things_called(scene, row, own)]
    parts = [_part(scene, one) for one in places(scene, area, subject)]
    as_rows = [one for one in parts if one.nature == "row"]
    is_a_place = noun in {*pointing.ITEMS, *pointing.SECTIONS, *pointing.COLLECTIONS}
    return (parts if is_a_place else [one for one in texts if one.is_sure] or as_rows) or texts or parts


def texts_called(scene: Scene, area: Area, subject: Subject) -> list[Holder]:
    name = subject.name.text
    is_the_title = (
        name.lower() in claims.NAMES_OF_A_ROW and area.row and not any(c.column for c in area.row.cells)
    )
    tables = [] if area.row else collections_in(scene, area)
    rows = [area.row] if area.row else [row for table in tables for row in table.rows]
    cells = [
        _text(scene, f"{quoted(cell.column)} in {row_area(scene, row).name}", scene.at(cell.positions.start))
        for row in rows
        for cell in cells_called(row, name)
    ]
    if area.row and cells:
        return cells
    values = [
        replace(_text(scene, quoted(name), one.sight), is_sure=one.is_sure)
        if one.text is None
        else Holder("text", Area.of(quoted(name), one.sight), text=one.text, is_sure=one.is_sure)
        for one in labelled(scene, area, name)
    ]
    if is_the_title and area.row and not values:
        return [Holder("text", area, text=area.row.name)]
    is_a_column = noun_of(subject.kind) in pointing.COLUMNS
    if not (cells or values) and subject.kind and not is_a_column:
        return texts_called(scene, area, Subject(Said(f"{name} {subject.kind}")))
    return cells if is_a_column else [one for one in values if one.is_sure] or cells or values


def _part(scene: Scene, area: Area) -> Holder:
    if area.sight and area.sight.role in FIELDS | TOGGLES:
        return _text(scene, area.name, area.sight)
    return Holder("row" if area.row else "box", area)


def _text(scene: Scene, name: str, sight: Sight) -> Holder:
    """A cell that holds one field has that field's value."""
    area = Area.of(name, sight)
    fields = [one for one in things_in(scene, area) if one.role in FIELDS | TOGGLES and one.sight.is_seen]
    fields = [one for one in fields if not one.members]
    if len(fields) == 1 and (fields[0].role in FIELDS or not scene.text(area)):
        return Holder("control", Area.of(name, fields[0].sight), fields[0])
    return Holder("text", area)
