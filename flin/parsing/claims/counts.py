"""Checks how many there are of a thing."""

from collections.abc import Sequence
from dataclasses import replace

from flin.english import claims, pointing
from flin.english.form_wording import PROMPT_OPTION
from flin.outline import Collection
from flin.parsing.claims.comparing import compare
from flin.parsing.claims.places import areas_of, marked_as
from flin.parsing.claims.records import Check, DoubtError, Finding, Match, MissingError, Said, Subject
from flin.parsing.claims.rows import collections_in, heading_between
from flin.parsing.claims.scene import Area, Scene, innermost, outermost
from flin.parsing.claims.shown import find_shown
from flin.parsing.claims.sights import Sight
from flin.parsing.claims.telling import state_of
from flin.parsing.claims.texts import folded, is_named, occurrence, quoted
from flin.parsing.claims.things import (
    TOGGLES,
    Thing,
    is_on_offer,
    kind_fits,
    role_meant,
    things_called,
    things_in,
)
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
    if len(fitting) > 1 and area is not scene.whole:
        fitting = [one for one in fitting if not heading_between(one, area, scene)] or fitting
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
    match = compare(check.value, check.comparison, str(len(counted)))
    found = f"{area.name} has {len(counted)} {' '.join(filter(None, (check.state, str(subject))))}"
    return Finding(match, found, area.sight, "count", counted=tuple(counted))


def _counted(area: Area, subject: Subject, check: Check, scene: Scene) -> Sequence[Sight]:
    noun = noun_of(subject.kind)
    if noun in pointing.COLUMNS and not subject.name:
        return _columns(area, scene)
    if noun == "text" and subject.name:
        return _spots(subject.name.text, area, scene) or _none(Subject(subject.name), check, scene)
    if role_meant(subject.kind) or not subject.kind:
        things = [
            one.sight for one in things_called(scene, area, subject) if one.sight.is_seen or is_on_offer(one)
        ]
        if things and things[0].tag == "option" and PROMPT_OPTION.search(things[0].label):
            raise DoubtError(f"{area.name} has {len(things)} options, with {quoted(things[0].label)}")
        return things or _none(subject, check, scene)
    if check.state and not subject.name and (boxes := _boxes_of_kind(area, subject, scene)):
        return boxes
    if subject.name:
        rows = rows_in(area, noun, scene)
        if _names_the_list(area, subject, scene):
            return rows
        return _rows_saying(subject.name, rows, scene)
    if noun in {*claims.MARKUP_OF_KIND, *claims.TEXT_KINDS} and not collections_in(scene, area):
        marked = [one for one in marked_as(scene, area, subject.kind) if one.is_seen]
        return innermost(marked) or _none(subject, check, scene)
    if pointing.SECTIONS.get(noun) == "dialog" or noun in pointing.COLLECTIONS - {"list"}:
        return scene.seen(area, "dialog" if noun in pointing.SECTIONS else "table")
    return rows_in(area, noun, scene)


def _rows_saying(said: Said, rows: Sequence[Sight], scene: Scene) -> list[Sight]:
    """In a cell of its own, if any row has it so. "status Paid" names the column too."""
    column, _, value = said.text.partition(" ")
    known = {scene.at(row.positions.start): row for one in scene.index.collections for row in one.rows}
    cells = {sight: known[sight].cells if sight in known else () for sight in rows}
    if column.islower() and any(is_named(column, cell.column) for own in cells.values() for cell in own):
        said = Said(value.strip('"“”'))
        found = [
            one
            for one in rows
            if any(is_named(column, c.column) and is_named(said.text, c.text) for c in cells[one])
        ]
    else:
        found = [one for one in rows if any(is_named(said.text, cell.text) for cell in cells[one])]
        found = found or [one for one in rows if occurrence(said.text, scene.sights.text(one)) == Match.YES]
    if not (found or said.is_literal):
        raise DoubtError(f"no row says {quoted(said.text)}, so FLIN can't tell which are meant")
    return found


def _spots(text: str, area: Area, scene: Scene) -> list[Sight]:
    spots = scene.spots(text, area)
    if len(spots) != folded(scene.text(area)).count(folded(text)):
        raise DoubtError(f"{area.name} has {quoted(text)} within other words, or twice in one text")
    return spots


def _boxes_of_kind(area: Area, subject: Subject, scene: Scene) -> list[Sight]:
    """ "Two brands are ticked" counts the checkboxes of the group Brand."""
    toggles = (one for one in things_in(scene, area) if one.role in TOGGLES and one.sight.is_seen)
    return [one.sight for one in toggles if kind_fits(scene, one, subject.kind) == Match.YES]


def _names_the_list(area: Area, subject: Subject, scene: Scene) -> bool:
    """In "3 recent orders", the words may be the list's own name."""
    whole = folded(f"{subject.name.text} {subject.kind}")
    is_their_kind = noun_of(subject.name.text) in pointing.ITEMS and " " not in subject.name.text
    return is_their_kind or any(folded(one.name) == whole for one in collections_in(scene, area))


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
    if not (is_by_its_box or role_meant(kind) or sight.role in TOGGLES or state == "selected"):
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
