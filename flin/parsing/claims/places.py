"""Finds the part of a page that a claim names: a row, a column, a table, a section, a dialog."""

from collections.abc import Iterable, Sequence

from flin.command.intent import Anchor
from flin.command.words import plain_words
from flin.english import claims, pointing
from flin.outline import Section
from flin.parsing.claims.records import DoubtError, Match, MissingError, Said, Subject
from flin.parsing.claims.rows import cells_called, collections_in, row_area, rows_called
from flin.parsing.claims.scene import Area, Piece, Scene, outermost
from flin.parsing.claims.sights import Sight
from flin.parsing.claims.subjects import as_subject
from flin.parsing.claims.texts import is_named, occurrence, quoted
from flin.parsing.claims.things import FIELDS, TOGGLES, role_meant, things_called
from flin.parsing.narrowing.kinds import is_the_topic, of_kind
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.positions import pick
from flin.parsing.narrowing.rows import rows_counted

_LANDMARKS = frozenset({"nav", "navigation", "banner", "contentinfo"})


def inward(anchors: Sequence[Anchor]) -> list[Anchor]:
    """The outermost is mostly said last. A dialog is outside any row, and a row outside its column."""

    def depth(anchor: Anchor) -> int:
        noun = noun_of(anchor.kind.text)
        return 0 if noun in {*pointing.SECTIONS, *pointing.COLLECTIONS} else 1 + (noun in pointing.COLUMNS)

    return sorted(anchors, key=depth, reverse=True)[::-1]


def areas_of(scene: Scene, anchors: Sequence[Anchor]) -> list[Area]:
    """Several, where the words fit several."""
    areas = [scene.whole]
    for anchor in inward(anchors):
        subject = as_subject(anchor)
        inner = [
            one
            for area in areas
            for one in (_beside(scene, area, anchor) if anchor.direction else places(scene, area, subject))
        ]
        if not inner:
            raise MissingError(f"{areas[0].name} has no {subject}")
        areas = inner
    return areas


def places(scene: Scene, area: Area, subject: Subject) -> list[Area]:
    noun, position = noun_of(subject.kind), subject.position
    if not subject.name and noun in pointing.WHOLE_PAGE and not position:
        return [area]
    if not subject.name and position and noun not in {*pointing.SECTIONS, *pointing.COLLECTIONS, "column"}:
        collections = collections_in(scene, area)
        if noun not in {"", *pointing.ITEMS}:
            collections = of_kind(collections, noun, scene.index)
        if collections:
            return [row_area(scene, row) for row in rows_counted(position, noun, collections, scene.index)]
    found = _named(scene, area, subject, noun) if subject.name else _of_kind(scene, area, subject, noun)
    return pick(found, position) if position else found


def sections_called(scene: Scene, area: Area, name: Said, *, in_part: bool = False) -> list[Area]:
    def fits(text: str) -> bool:
        return occurrence(name.text, text) == Match.YES if in_part else is_named(name.text, text)

    found = [
        scene.area_over(f"the section {quoted(section.name)}", section.positions)
        for section in scene.index.sections
        if section.name and fits(section.name)
        if not (in_part and (name.is_quoted or _is_a_card(section, scene)))
        if (first := scene.at(section.positions.start)).is_seen and first in area
    ]
    return _distinct(found)


def _is_a_card(section: Section, scene: Scene) -> bool:
    """Cards have like names, of which a part is another card's."""
    row = scene.index.row_at(section.positions.start)
    return row is not None and row.name == section.name


def marked_as(scene: Scene, area: Area, kind: str) -> list[Sight]:
    """Things with no role of their own, such as a toast, seen or not. "error message" goes by "error"."""
    words = [*(noun_of(word) for word in kind.split()), ""]
    marked = scene.marked(claims.MARKUP_OF_KIND.get(words[0], words[:1]), area) if words[0] else []
    return [sight for sight in marked if sight.role not in {"button", *FIELDS}]


def _named(scene: Scene, area: Area, subject: Subject, noun: str) -> list[Area]:
    name = subject.name
    if noun in pointing.COLUMNS and (cells := _column(scene, area, name.text)):
        return cells
    if pointing.SECTIONS.get(noun) == "dialog":
        dialogs = _of_kind(scene, area, subject, noun)
        return [
            one for one in dialogs if any(occurrence(name.text, t) == Match.YES for t in _titles(scene, one))
        ]
    if noun in pointing.COLLECTIONS and (tables := _collections_called(scene, area, subject, noun)):
        return tables
    may_be_a_row = noun not in {*pointing.SECTIONS, *pointing.COLLECTIONS, *pointing.COLUMNS}
    whole_name = Said(f"{name.text} {subject.kind}")
    if noun and (found := [*rows_called(scene, area, whole_name), *sections_called(scene, area, whole_name)]):
        return _distinct(found)
    for in_part in (False, True):
        rows = rows_called(scene, area, name, in_part=in_part) if may_be_a_row else []
        if rows and noun in pointing.ITEMS:
            return rows
        sections = [] if noun in pointing.ROWS else sections_called(scene, area, name, in_part=in_part)
        fitting = [one for one in _distinct([*rows, *sections]) if _may_be_called(one, noun, scene)]
        if found := fitting or ([] if in_part else _labelled(scene, area, subject)):
            return found
    return _boxes_called(scene, area, name, noun) if may_be_a_row and not role_meant(noun) else []


def _may_be_called(area: Area, noun: str, scene: Scene) -> bool:
    """The "Pro plan" is the card Pro where the page speaks of plans. "Bob's salary" is not Bob's row."""
    general = {"", *pointing.WHOLE_ITEM, *pointing.SECTIONS, *pointing.COLLECTIONS, *claims.BOXES}
    if noun in general or (area.row and noun in claims.ANY_ROW) or is_the_topic(noun, scene.index):
        return True
    own = [one for one in scene.index.content if area.row in one.rows]
    return bool(of_kind(own, noun, scene.index) or (area.sight in scene.marked([noun], area)))


def _labelled(scene: Scene, area: Area, subject: Subject) -> list[Area]:
    """A field, or a list or the like with a name in its markup."""
    name = subject.name.text
    is_a_field = role_meant(subject.kind) in FIELDS | TOGGLES
    things = things_called(
        scene, area, subject, FIELDS | TOGGLES if is_a_field else FIELDS, loosely=is_a_field
    )
    fields = scene.in_front([one.sight for one in things if one.sight.is_seen])
    boxes = [one for one in scene.seen(area, "table", "list", "menu", "group") if is_named(name, one.label)]
    return [Area.of(quoted(name), sight) for sight in fields or boxes]


def _boxes_called(scene: Scene, area: Area, name: Said, noun: str) -> list[Area]:
    """A card that is one of a kind, and so in no collection."""
    is_any = noun in {"", *pointing.ITEMS, *claims.BOXES}
    boxes = set(scene.marked([noun or "card", *(("listitem", "article", "card", "tile") * is_any)], area))
    rows = {scene.at(row.positions.start) for one in scene.index.content for row in one.rows}
    rows.update(header.parent for header in scene.seen(area, "columnheader") if header.parent)
    titles = (one for one in scene.saying(name.text, area) if rows.isdisjoint(one.lineage()))
    around = (
        next((box for box in title.lineage() if box in boxes and box is not title), None) for title in titles
    )
    return [Area.of(quoted(name.text), box) for box in around if box]


def _titles(scene: Scene, dialog: Area) -> list[str]:
    headings = scene.seen(dialog, "heading")[:1]
    label = dialog.sight.label if dialog.sight else ""
    return [label, *(map(scene.sights.text, headings) if headings else scene.lines(dialog)[:1])]


def _column(scene: Scene, area: Area, name: str) -> list[Area]:
    rows = [area.row] if area.row else [row for one in collections_in(scene, area) for row in one.rows]
    cells = [cell for row in rows for cell in cells_called(row, name)]
    areas = [Area.of(f"the column {quoted(cell.column)}", scene.at(cell.positions.start)) for cell in cells]
    return [Area.joining(areas)] if areas else []


def _collections_called(scene: Scene, area: Area, subject: Subject, noun: str) -> list[Area]:
    every = _of_kind(scene, area, subject, noun)
    found = [one for one in every if one.sight and is_named(subject.name.text, one.sight.label)]
    for in_part in (False, True):
        sections = sections_called(scene, area, subject.name, in_part=in_part)
        found = found or [one for one in every if one.sight and any(one.sight in s for s in sections)]
    return [Area(f"the {subject}", one.pieces, one.sight) for one in found]


def _of_kind(scene: Scene, area: Area, subject: Subject, noun: str) -> list[Area]:
    name = f"the {subject.kind}"
    if kind := pointing.SECTIONS.get(noun):
        sights = outermost(scene.seen(area, kind)) if kind in {"dialog", "menu"} else []
        kinds = {kind, "nav"} if kind == "menu" else {kind}
        own = (scene.area_over(name, s.positions) for s in scene.index.sections if s.kind in kinds)
        parts = [one for one in own if one.sight and one.sight.is_seen and one.sight in area]
        return [Area.of(name, sight) for sight in sights] or _distinct(parts)
    if noun in pointing.COLLECTIONS:
        return [Area.of(name, sight) for sight in _collection_boxes(scene, area, noun)]
    if noun in pointing.COLUMNS and (tables := [one for one in collections_in(scene, area) if one.columns]):
        rows = [area.row] if area.row else tables[0].rows
        by_column = zip(
            *([Area.of(name, scene.at(c.positions.start)) for c in r.cells] for r in rows), strict=False
        )
        return [Area.joining(cells) for cells in by_column]
    if noun in pointing.ITEMS:
        return [row_area(scene, row) for one in collections_in(scene, area) for row in one.rows]
    is_a_kind = noun in {*claims.MARKUP_OF_KIND, *claims.TEXT_KINDS, *pointing.ROLES}
    named = [] if is_a_kind else _named(scene, area, Subject(Said(subject.kind)), "")
    marked = outermost(sight for sight in marked_as(scene, area, subject.kind) if sight.is_seen)
    return named or [Area.of(name, sight) for sight in marked]


def _is_aside(sight: Sight) -> bool:
    return any(one.tag in _LANDMARKS or one.role in _LANDMARKS for one in sight.lineage())


def _collection_boxes(scene: Scene, area: Area, noun: str) -> list[Sight]:
    """People call a table or a set of cards a list, where there is no other."""
    menus = [c for c in scene.index.collections if c not in scene.index.content and area is scene.whole]
    in_menus = {scene.at(one.rows[0].positions.start).parent for one in menus}

    def of_role(role: str) -> list[Sight]:
        drawn = (
            one for one in scene.within(area) if one.is_seen or (one.is_laid_out and one.last == one.index)
        )
        return [one for one in drawn if one.role == role and one not in in_menus]

    own = [one for one in collections_in(scene, area) if noun != "table" or one.kind == "table"]
    boxes = [box for one in own if (box := scene.at(one.rows[0].positions.start).parent)]
    declared = of_role("list" if noun == "list" else "table")
    declared = [one for one in declared if not _is_aside(one)] or (
        declared if area is not scene.whole else []
    )
    return declared or (of_role("table") if noun == "list" and not boxes else boxes)


def _beside(scene: Scene, area: Area, anchor: Anchor) -> list[Area]:
    """Under a heading is in its section. Next to a thing is in its row, or in its field's own box."""
    subject, said = as_subject(anchor), plain_words(anchor.direction.text)
    is_under = not pointing.UNDER.isdisjoint(said)
    if not is_under and any(word in pointing.DIRECTIONS for word in said):
        raise DoubtError(f"FLIN can't check what is {anchor.direction.text!r} something")
    found = places(scene, area, subject)
    if is_under and any(one.row for one in found):
        raise DoubtError(f"FLIN can't check what is {anchor.direction.text!r} a row")
    texts = [] if found or is_under or not subject.name else scene.saying(subject.name.text, area)
    boxes = [
        Area.of(f"what is by {subject}", text.parent) for text in texts if text.parent and text.parent.parent
    ]
    return [around_a_field(scene, one) for one in found] or boxes


def around_a_field(scene: Scene, area: Area) -> Area:
    """Its own box, where its hints and errors are. In a form without such boxes they follow it."""
    field = box = area.sight
    if not (field and box and field.role in FIELDS | TOGGLES):
        return area

    def is_another(one: Sight) -> bool:
        return one is not field and one.is_seen and one.role in {*FIELDS, *TOGGLES, "heading"}

    while (parent := box.parent) and parent.parent and parent.tag not in {"form", "main", "dialog"}:
        if any(map(is_another, scene.sights.within(parent))):
            break
        box = parent
    last = box
    for sibling in (
        scene.sights.children(box.parent) if box.parent and box.tag in {field.tag, "label"} else ()
    ):
        if sibling.index > box.index:
            inner = scene.sights.within(sibling)
            if any(is_another(one) or one.tag in {"label", "button"} for one in inner):
                break
            last = sibling
    return Area(
        f"what is by {area.name}", (Piece(range(box.index, last.last + 1), box.start, last.end),), box
    )


def _distinct(areas: Iterable[Area]) -> list[Area]:
    """A card is a row and a section at once, and a panel may be named twice. Rows come first."""
    kept: list[Area] = []
    for area in areas:
        own = area.pieces[0].indices
        if not any(own.start in (other := one.pieces[0].indices) or other.start in own for one in kept):
            kept.append(area)
    return kept
