"""Checks that a text, a control or a part of the page is shown."""

from collections.abc import Iterator

from flin.english import claims, pointing
from flin.parsing.claims.absence import check_kind_is_absent, check_text_is_absent
from flin.parsing.claims.holders import offered, promoted
from flin.parsing.claims.places import areas_of, around_a_field, marked_as, places, sections_called
from flin.parsing.claims.records import Check, DoubtError, Finding, Match, Said, Subject
from flin.parsing.claims.rows import collections_in, heading_between
from flin.parsing.claims.scene import Area, Scene
from flin.parsing.claims.sights import Sight
from flin.parsing.claims.subjects import is_a_notice
from flin.parsing.claims.texts import bare, folded, is_named, nearest_line, occurrence, quoted
from flin.parsing.claims.things import (
    CONTROLS,
    FIELDS,
    is_on_offer,
    kind_fits,
    role_meant,
    things_called,
    things_in,
)
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.positions import is_every

_BETWEEN_LINES = " \0 "


def find_shown(check: Check, scene: Scene) -> list[Finding]:
    subject = check.subject if check.value else promoted(check.subject)
    if is_every(subject.position):
        raise DoubtError("FLIN can't tell how many there should be")
    areas = areas_of(scene, subject.anchors)
    if not any(anchor.name or anchor.position for anchor in subject.anchors):
        areas = [Area.joining(areas)]  # "in a row" is in any of them
    if check.notice or is_a_notice(subject.kind):
        areas = [around_a_field(scene, area) for area in areas]
    if check.value:
        return [text_in(area, check.value, check, scene) for area in areas]
    return [_subject_in(area, subject, check, scene) for area in areas]


def text_in(area: Area, said: Said, check: Check, scene: Scene) -> Finding:
    lines = scene.lines(area)
    if area.row or (area.sight and area.sight.role in FIELDS and not check.notice):
        lines += [one.value for one in scene.seen(area, "field") if one.value and not one.is_secret]
    match = occurrence(said.text, _BETWEEN_LINES.join(lines))
    if match < Match.YES and (across := occurrence(said.text, " ".join(lines))) > match:
        # Words that only happen to follow each other, as the end of one row and the start of the next do.
        texts = (folded(scene.sights.text(sight)) for sight in scene.holding(said.text, area))
        match = across if any(text.startswith(folded(said.text)) for text in texts) else Match.NEAR
    if match == Match.YES:
        spots = scene.spots(said.text, area)
        spot, holders = next(iter(spots), area.sight), [one for own in spots for one in own.lineage()]
        if part := _of_another_list(said, spots, area, scene):
            return Finding(Match.NEAR, f"{quoted(said.text)} is under {quoted(part)}", spot)
        if check.notice and (other := _other_notice(check.notice, holders, area, scene)):
            return Finding(Match.NEAR, f"{area.name} shows {quoted(said.text)}, but {other}", spot)
        return Finding(
            match, f"{area.name} shows {quoted(said.text)}", area.sight, "shown", said.text, spot=spot
        )
    found = f"{area.name} doesn't show {quoted(said.text)}"
    if not match and occurrence(said.text, scene.sights.hidden_text) and area is scene.whole:
        found += ", which is there but hidden"
    elif line := nearest_line(said.text, lines) or (area is not scene.whole and " ".join(lines)):
        found += f", but {quoted(line)}"
    if not match and check.is_negated:
        check_text_is_absent(said, area, scene)
    return Finding(match, found, area.sight, "shown", said.text)


def _of_another_list(said: Said, spots: list[Sight], area: Area, scene: Scene) -> str:
    """What is under "Saved for later" is not in the basket, though that heading is under the basket's."""
    collections = collections_in(scene, area) if area is not scene.whole and not area.row else []
    own = [one for one in collections if not heading_between(one, area, scene)]
    headings = {
        heading_between(one, area, scene)
        for one in (collections if own else ())
        for row in one.rows
        if is_named(said.text, row.name) and all(map(scene.at(row.positions.start).holds, spots))
    }
    return "".join(list(headings)[:1])


def _other_notice(notice: str, holders: list[Sight], area: Area, scene: Scene) -> str:
    """Why a text is not that kind of notice. Many go unmarked, so only a sign against it counts."""
    words = [noun_of(word) for word in notice.split()]
    for tone in claims.TONES.keys() & words:
        marked = {
            one: set(scene.marked(own, scene.whole)).intersection(holders)
            for one, own in claims.TONES.items()
        }
        if not marked.pop(tone) and (other := next((one for one in marked if marked[one]), "")):
            return f"it is marked as {other}"
    kind = next((word for word in words if word in claims.MARKUP_OF_KIND.keys() - claims.TONES), "")
    own = [one for one in marked_as(scene, area, kind) if scene.sights.text(one)]
    if own and not any(one in holders for one in own):
        return f"the {kind} says {quoted(scene.sights.text(own[0]))}"
    return ""


def _subject_in(area: Area, subject: Subject, check: Check, scene: Scene) -> Finding:
    noun, name = noun_of(subject.kind), subject.name
    if not subject.kind and not subject.position:
        finding = text_in(area, name, check, scene)
        if finding.match == Match.YES:
            return finding
        named = [one for one in things_called(scene, area, subject) if one.sight.is_seen]
        return (
            Finding(Match.YES, f"{named[0]} is shown", named[0].sight, "visible", True) if named else finding
        )
    if noun in pointing.WHOLE_PAGE:
        return _page_called(name, scene)
    for finding in _presences(area, subject, scene):
        return finding
    if check.is_negated:
        check_kind_is_absent(subject, area, scene)
    hidden = [one for one in things_called(scene, area, subject) if name]
    instead = offered(scene, area, subject) if role_meant(subject.kind) else ""
    found = f"{hidden[0]} is hidden" if hidden else f"{area.name} shows no {subject}{instead}"
    return Finding(Match.NO, found, area.sight, "absent", name.text, role=role_meant(subject.kind) or noun)


def _presences(area: Area, subject: Subject, scene: Scene) -> Iterator[Finding]:
    """The surest first."""
    noun, name = noun_of(subject.kind), subject.name
    for thing in things_called(scene, area, subject):
        if thing.sight.is_seen or is_on_offer(thing):
            yield Finding(Match.YES, f"{thing} is shown", thing.sight, "visible", True)
    if noun in pointing.COLUMNS and name:
        for header in scene.seen(area, "columnheader"):
            if is_named(name.text, scene.sights.text(header)):
                yield Finding(Match.YES, f"the column {quoted(name.text)} is shown", header, "visible", True)
    if noun in claims.TEXT_KINDS | set(claims.MARKUP_OF_KIND):
        yield from _notices(area, subject, scene)
    elif not role_meant(subject.kind) or noun in claims.CONTROLS_OR_BOXES:
        for place in places(scene, area, subject):
            is_a_field = place.sight and place.sight.role in CONTROLS and not place.row
            if not is_a_field:
                yield Finding(Match.YES, f"{place.name} is shown", place.sight, "visible", True)
    for thing in things_in(scene, area) if name and not subject.position else ():
        is_alike = any(occurrence(name.text, one) for one in thing.names if bare(name.text) in bare(one))
        if is_alike and thing.sight.is_seen and kind_fits(scene, thing, subject.kind):
            yield Finding(Match.NEAR, f"{area.name} shows {thing}", thing.sight)


def _notices(area: Area, subject: Subject, scene: Scene) -> Iterator[Finding]:
    name = subject.name
    if subject.position:
        raise DoubtError(f"FLIN can't tell which {subject.kind} is the {subject.position}")
    marked = [one for one in marked_as(scene, area, subject.kind) if one.is_seen]
    spoken = claims.MARKUP_OF_KIND.get(noun_of(subject.kind)) != claims.MARKUP_OF_KIND["spinner"]
    named = set(marked_as(scene, area, name.text)) if name.is_described else set()
    for box in sections_called(scene, area, Said(f"{name.text} {subject.kind}")) if name else ():
        yield Finding(Match.YES, f"{box.name} is shown", box.sight, "visible", True)
    for sight in marked:
        text = scene.sights.text(sight)
        if (text or not spoken) and (not name or sight in named or occurrence(name.text, text) == Match.YES):
            yield Finding(
                Match.YES, f"{area.name} shows the {subject.kind} {quoted(text)}", sight, "visible", True
            )
    if name and noun_of(subject.kind) in claims.TEXT_KINDS:
        finding = text_in(area, name, Check("shown", notice=subject.kind), scene)
        if finding.match:
            yield finding


def _page_called(name: Said, scene: Scene) -> Finding:
    """By its main heading. Another name may be this page's too, so it is never sure to be another page."""
    headings = scene.seen(scene.whole, "heading")
    for heading in [one for one in headings if one.tag == "h1"] or headings[:1]:
        if is_named(name.text, text := scene.sights.text(heading)):
            return Finding(Match.YES, f"the page is headed {quoted(text)}", heading, "visible", True)
    title = scene.sights.title
    match = Match.YES if is_named(name.text, title) else Match.NEAR
    return Finding(match, f"the page's title is {quoted(title)}", None, "title", title)
