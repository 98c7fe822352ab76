"""Not finding a thing doesn't show that it is absent. These raise wherever it may only have been missed."""

import re

from flin.english import claims, pointing
from flin.parsing.claims import frames
from flin.parsing.claims.places import marked_as
from flin.parsing.claims.records import DoubtError, Said, Subject
from flin.parsing.claims.rows import collections_in
from flin.parsing.claims.scene import Area, Scene
from flin.parsing.claims.texts import occurrence, quoted, tidied
from flin.parsing.claims.things import role_meant, things_called, things_in
from flin.parsing.narrowing.names import noun_of

_QUOTE_IT = "put the exact text in quotes"
_CUTS = frozenset(
    (*frames.WORDS, *pointing.DIRECTIONS, "and", "or", "nor", "next", "beside", "near", "today")
)


def check_text_is_absent(said: Said, area: Area, scene: Scene) -> None:
    if not scene.sights.is_whole:
        raise DoubtError("a frame has not loaded")
    for sight in scene.within(area):
        if sight.faint and sight.is_seen and occurrence(said.text, sight.faint):
            raise DoubtError(f"{area.name} has {quoted(said.text)} in a field, or drawn by its style")
    if said.is_quoted or occurrence(said.text, scene.sights.hidden_text):
        return
    is_the_pages = occurrence(said.text, scene.text(scene.whole))
    is_a_count = re.fullmatch(r"\d+ [a-z ]+s", said.text)
    if (not is_the_pages and (said.is_described or is_a_count)) or '"' in tidied(said.text):
        raise DoubtError(f"{quoted(said.text)} may only describe something; {_QUOTE_IT}")
    # Words of the claim itself may have been taken for a part of the text.
    words = said.text.replace("'s ", " of ").split()
    marked = " ".join(
        "\n" if word in _CUTS or (word.islower() and word.endswith("ly")) else word for word in words
    )
    pieces, shown = [piece.strip(" ,") for piece in marked.split("\n")], scene.text(area)
    found = (one for one in pieces if one != said.text and one and occurrence(one, shown))
    if not is_the_pages and (piece := next(found, None)):
        raise DoubtError(f"{area.name} shows {quoted(piece)}; {_QUOTE_IT}")


def check_kind_is_absent(subject: Subject, area: Area, scene: Scene) -> None:
    name, noun, role = subject.name, noun_of(subject.kind), role_meant(subject.kind)
    if not scene.sights.is_whole:
        raise DoubtError("a frame has not loaded")
    if subject.position and not (role or collections_in(scene, area)):
        raise DoubtError(f"{area.name} has no list to count in")
    if role:
        _check_control(subject, role, area, scene)
    elif pointing.SECTIONS.get(noun) == "dialog":
        dialogs = [Area.of("", one) for one in scene.seen(area, "dialog")]
        if any(not name.is_literal or occurrence(name.text, scene.text(one)) for one in dialogs):
            raise DoubtError("a dialog is open, which may be the one meant")
    elif name:
        if any(one.is_seen for one in marked_as(scene, area, name.text)):
            raise DoubtError(f"{area.name} has something that may be the {subject}")
        if occurrence(name.text, scene.text(area)) and (noun not in pointing.COLUMNS or not area.row):
            _check_elsewhere(subject, area, scene)
        if not any(marked_as(scene, area, name.text)):
            check_text_is_absent(name, area, scene)
    elif not subject.position:
        _check_nameless(subject, area, scene)


def _check_control(subject: Subject, role: str, area: Area, scene: Scene) -> None:
    name = subject.name
    if faded := [
        one for one in things_called(scene, area, subject) if one.sight.is_laid_out and one.role != "option"
    ]:
        raise DoubtError(f"{faded[0]} is there, though it is not in view now")
    if (
        role == "option"
        and not any(one.role == "option" for one in scene.within(area) if one.tag == "option")
        and not scene.seen(area, "option", "radio")
        and area.sight
        and area.sight.chosen is not None
    ):
        raise DoubtError(f"{area.name} shows its options only when it is open")
    if not name:
        return
    # A script may make a button of anything, and an icon may have no name to go by.
    others = {one.sight for one in things_in(scene, area)}
    for sight in scene.saying(name.text, area):
        kin = (*sight.lineage(), *scene.sights.within(sight))
        if not any(one in others or one.role == "columnheader" for one in kin):
            raise DoubtError(f"{area.name} shows {quoted(name.text)}, which may be that {subject.kind}")
    marked = scene.marked([name.text.lower().replace(" ", "-")], area)
    if any(one.is_seen and not scene.sights.text(one) for one in marked):
        raise DoubtError(f"{area.name} has an icon that may be the {subject}")
    if not name.is_quoted and role != "option":
        check_text_is_absent(Said(name.text), area, scene)


def _check_elsewhere(subject: Subject, area: Area, scene: Scene) -> None:
    """After "Bob was deleted", Bob's row is absent. Within any row, the name may be that row's."""
    noun, name = noun_of(subject.kind), subject.name.text
    texts = [scene.text(area)]
    if noun in pointing.ITEMS and (collections := collections_in(scene, area)):
        texts = [scene.sights.text(scene.at(row.positions.start)) for one in collections for row in one.rows]
        texts += [scene.sights.text(one) for one in scene.seen(area, "row", "heading")]
    if any(occurrence(name, text) for text in texts):
        raise DoubtError(f"{area.name} shows {quoted(name)}, which may be the {subject.kind} that is meant")


def _check_nameless(subject: Subject, area: Area, scene: Scene) -> None:
    noun, first = noun_of(subject.kind), noun_of(subject.kind.split()[0])
    is_known = first in claims.MARKUP_OF_KIND or noun in {*pointing.SECTIONS, *pointing.COLLECTIONS}
    if not (
        is_known
        or marked_as(scene, area, subject.kind)
        or (noun in pointing.ROWS and not scene.seen(area, "cell"))
    ):
        raise DoubtError(f"FLIN can't tell what a {subject.kind} is on this page; {_QUOTE_IT}")
    signs = scene.marked(claims.SIGNS_OF_AN_ERROR, area) if first == "error" else []
    if sign := next((one for one in signs if one.is_seen and scene.sights.text(one)), None):
        raise DoubtError(f"{area.name} shows {quoted(scene.sights.text(sign))}, which may be an error")
    if first == "error" and occurrence(first, scene.text(area)):
        raise DoubtError(f"{area.name} speaks of an error")
