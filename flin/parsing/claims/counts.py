"""Checks how many there are of a thing."""

from collections.abc import Sequence
from dataclasses import replace

from flin.english import claims, pointing
from flin.outline import Collection
from flin.parsing.claims.comparing import compare
from flin.parsing.claims.places import areas_of, marked_as
from flin.parsing.claims.records import Check, DoubtError, Finding, Match, MissingError, Said, Subject
from flin.parsing.claims.rows import collections_in
from flin.parsing.claims.scene import Area, Scene, outermost
from flin.parsing.claims.shown import find_shown
from flin.parsing.claims.sights import Sight
from flin.parsing.claims.telling import state_of
from flin.parsing.claims.texts import folded, occurrence, quoted
from flin.parsing.claims.things import TOGGLES, Thing, role_meant, things_called, things_in
from flin.parsing.narrowing.kinds import of_kind
from flin.parsing.narrowing.names import noun_of


def find_counts(check: Check, scene: Scene) -> list[Finding]:
    return [_count_in(area, check, scene) for area in areas_of(scene, check.subject.anchors)]


def rows_in(area: Area, noun: str, scene: Scene) -> tuple[Sight, ...]:
    """Those of the one collection there that fits the noun."""
    every = collections_in(scene, area)
    every = [one for one in every if not any(_holds(other, one) for other in every)]
    fitting = of_kind(every, noun, scene.index)
    if not fitting and (noun in pointing.ITEMS or area is not scene.whole):
        fitting = every
    if len(fitting) > 1:
        sizes = " and ".join(str(len(one.rows)) for one in fitting[:4])
        raise DoubtError(f"{area.name} has several lists, of {sizes}; say which is meant")
    if fitting:
        rows = tuple(scene.at(row.positions.start) for row in fitting[0].rows)
        return () if len(rows) == 1 and _says_none(scene.sights.text(rows[0])) else rows
    if _is_an_empty_collection(area, noun, scene):
        return ()
    marked = outermost(one for one in marked_as(scene, area, noun) if one.is_seen and one is not area.sight)
    if marked and len({(one.parent, one.tag) for one in marked}) == 1 and marked[0].role != "list":
        return tuple(marked)
    raise MissingError(f"{area.name} has no list of that kind")


def _count_in(area: Area, check: Check, scene: Scene) -> Finding:
    subject = check.subject
    if not subject.kind:
        subject = Subject(kind=subject.name.text.lower()) if " " not in subject.name.text else subject
    counted = _counted(area, subject, check, scene)
    if check.state:
        state, is_so = claims.STATES[check.state]
        counted = [one for one in counted if _is_in_state(one, state, subject.kind, scene) == is_so]
    match = compare(
        check.value, check.comparison if check.comparison != "contains" else "", str(len(counted))
    )
    found = f"{area.name} has {len(counted)} {' '.join(filter(None, (check.state, str(subject))))}"
    return Finding(match, found, area.sight, "count", counted=tuple(counted))


def _counted(area: Area, subject: Subject, check: Check, scene: Scene) -> Sequence[Sight]:
    noun = noun_of(subject.kind)
    if noun in pointing.COLUMNS and not subject.name:
        return _columns(area, scene)
    if role_meant(subject.kind) or not subject.kind:
        things = [one.sight for one in things_called(scene, area, subject) if one.sight.is_seen]
        return things or _none(subject, check, scene)
    if subject.name:
        rows = rows_in(area, noun, scene)
        if _names_the_list(area, subject, scene):
            return rows
        matches = [occurrence(subject.name.text, scene.sights.text(row)) for row in rows]
        if not any(matches) and not subject.name.is_literal:
            raise DoubtError(f"no row says {quoted(subject.name.text)}, so FLIN can't tell which are meant")
        return [row for row, match in zip(rows, matches, strict=True) if match == Match.YES]
    if noun in {*claims.MARKUP_OF_KIND, *claims.TEXT_KINDS} and not collections_in(scene, area):
        marked = [one for one in marked_as(scene, area, subject.kind) if one.is_seen]
        inner = [one for one in marked if not any(one is not other and one.holds(other) for other in marked)]
        return inner or _none(subject, check, scene)
    if pointing.SECTIONS.get(noun) == "dialog" or noun in pointing.COLLECTIONS - {"list"}:
        return scene.seen(area, "dialog" if noun in pointing.SECTIONS else "table")
    return rows_in(area, noun, scene)


def _names_the_list(area: Area, subject: Subject, scene: Scene) -> bool:
    """In "3 recent orders", the words may be the list's own name."""
    whole = folded(f"{subject.name.text} {subject.kind}")
    return any(folded(one.name) == whole for one in collections_in(scene, area))


def _none(subject: Subject, check: Check, scene: Scene) -> list[Sight]:
    """To count none is to claim an absence, which takes the same care."""
    absence = replace(check, subject=replace(subject, anchors=check.subject.anchors), is_negated=True)
    for finding in find_shown(replace(absence, value=Said()), scene):
        if finding.match != Match.NO:
            raise DoubtError(finding.found)
    return []


def _columns(area: Area, scene: Scene) -> list[Sight]:
    headers = scene.seen(area, "columnheader")
    if len({one.parent for one in headers}) != 1:
        raise DoubtError(f"{area.name} has no one row of column headings")
    return headers


def _is_in_state(sight: Sight, state: str, kind: str, scene: Scene) -> bool:
    toggles = [
        one for one in things_in(scene, Area.of("", sight)) if one.role in TOGGLES and one.sight.is_seen
    ]
    is_by_its_box = len(toggles) == 1 and state in {"checked", "selected"} and state not in sight.states
    if not is_by_its_box and not role_meant(kind) and state != "selected":
        raise DoubtError(f"nothing tells which of them are {state}")
    return state_of(toggles[0] if is_by_its_box else Thing(sight, sight.role, ()), state, kind, scene)[1]


def _holds(outer: Collection, inner: Collection) -> bool:
    return outer is not inner and any(
        inner.rows[0].positions.start in row.positions[1:] for row in outer.rows
    )


def _says_none(text: str) -> bool:
    """A row that stands in for the rows: "No orders yet"."""
    return folded(text).partition(" ")[0] in {*claims.NONE, "nothing"}


def _is_an_empty_collection(area: Area, noun: str, scene: Scene) -> bool:
    lines = [folded(line) for line in scene.lines(area)]
    if any(_says_none(line) and noun in map(noun_of, line.split()[:4]) for line in lines):
        return True
    boxes = [one for one in scene.within(area) if one.role in {"table", "list"} and one.is_laid_out]
    if area is scene.whole and (noun not in pointing.ROWS or [one.role for one in boxes].count("table") != 1):
        return False
    if area is scene.whole:
        area = Area.of("", next(one for one in boxes if one.role == "table"))
    items = [scene.sights.text(one) for one in scene.seen(area, "cell", "listitem")]
    if boxes:
        return not items or (len(items) == 1 and (_says_none(items[0]) or not scene.seen(area, "listitem")))
    return len(lines) == 2 and _says_none(lines[1])  # a heading, and "Nothing here yet"
