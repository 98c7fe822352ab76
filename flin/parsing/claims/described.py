"""Finds the one element that a description fits."""

from dataclasses import dataclass

from flin.command.intent import Description, Words
from flin.english import claims, pointing
from flin.parsing.claims.holders import holders_of, promoted
from flin.parsing.claims.places import areas_of
from flin.parsing.claims.records import DoubtError, MissingError, Subject
from flin.parsing.claims.scene import Scene
from flin.parsing.claims.sights import Sight
from flin.parsing.claims.texts import quoted
from flin.parsing.claims.things import role_meant, things_called
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.targets import ANYTHING, find_elements

_MOST_NAMED = 4


@dataclass(frozen=True, slots=True)
class Described:
    sight: Sight
    is_named: bool  # by a caption or a label, and not by what it now holds
    is_counted: bool
    row: Sight | None = None  # the one that it is, or is in
    row_name: str = ""


def find_described(subject: Subject, scene: Scene) -> Described:
    subject = promoted(subject)
    things = _things(subject, scene)
    found = scene.in_front(list(dict.fromkeys(things or _others(subject, scene))))
    rows = {scene.at(row.positions.start): row.name for one in scene.index.content for row in one.rows}
    around = [next((one for one in sight.lineage() if one in rows), None) for sight in found]
    if len(found) > 1:
        names = [quoted(rows[row]) for row in dict.fromkeys(around) if row][:_MOST_NAMED]
        where = f", in the rows {', '.join(names)}" if len(names) > 1 else ""
        raise DoubtError(f"it fits {len(found)} things{where}; say which is meant")
    is_counted = bool(subject.position) or any(anchor.position for anchor in subject.anchors)
    return Described(found[0], bool(things), is_counted, around[0], rows[around[0]] if around[0] else "")


def _things(subject: Subject, scene: Scene) -> list[Sight]:
    """Controls, headings and pictures. A direction or an icon's picture is worked out as for a command."""
    if not any(anchor.direction for anchor in subject.anchors):
        areas = areas_of(scene, subject.anchors)
        things = [one for area in areas for one in things_called(scene, area, subject) if one.sight.is_seen]
        if things or noun_of(subject.kind) != "icon":
            is_a_cell = not role_meant(subject.kind) and any(area.row for area in areas)
            return [one.sight for one in things if not (is_a_cell and one.role in {"heading", "image"})]
    parts = (Words(subject.name.text), Words(subject.kind), Words(subject.position))
    elements = find_elements(Description(*parts, subject.anchors), scene.index, ANYTHING)
    return [sight for one in elements if (sight := scene.at(one.target.position)).is_seen]


def _others(subject: Subject, scene: Scene) -> list[Sight]:
    """Cells, rows, parts of the page, and last a text."""
    try:
        holders = holders_of(scene, subject)
    except MissingError:
        is_a_text = (
            noun_of(subject.kind) in {"", *claims.TEXT_KINDS} and subject.name and not subject.position
        )
        areas = areas_of(scene, subject.anchors) if is_a_text else []
        if texts := [one for area in areas for one in scene.saying(subject.name.text, area)]:
            return texts
        raise
    if noun_of(subject.kind) in pointing.COLUMNS and len(holders) > 1:
        raise DoubtError("a column is no one element; name a row too")
    if not all(one.is_sure and one.area.sight for one in holders):
        raise DoubtError(f"the page doesn't tie {subject} to one element")
    return [one.area.sight for one in holders if one.area.sight]
