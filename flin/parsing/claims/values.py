"""Checks that a field, a cell, a row or a labelled text has a value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from flin.english import claims, pointing
from flin.parsing.claims.comparing import BOUNDS, compare, is_amount
from flin.parsing.claims.holders import Holder, holders_of, texts_called
from flin.parsing.claims.labels import counters_of
from flin.parsing.claims.records import Check, DoubtError, Finding, Match, Said, Subject
from flin.parsing.claims.rows import cells_called, own_cells
from flin.parsing.claims.scene import Area, Scene, outermost
from flin.parsing.claims.shown import text_in
from flin.parsing.claims.sights import Sight
from flin.parsing.claims.texts import folded, is_named, occurrence, quoted, tidied
from flin.parsing.claims.things import FIELDS, TOGGLES, Thing, role_meant, things_in
from flin.parsing.narrowing.names import noun_of

_BETWEEN_CHOICES = re.compile(r",? and |, ")


def find_values(check: Check, scene: Scene) -> list[Finding]:
    holders = holders_of(scene, check.subject)
    findings = [value_of(holder, check, scene) for holder in holders]
    subject, noun = check.subject, noun_of(check.subject.kind)
    is_a_heading = not subject.name and role_meant(subject.kind) == "heading"
    is_a_column = noun in pointing.COLUMNS and check.comparison in {"contains", "shows"}
    is_of_any_row = noun in pointing.ROWS or any(
        noun_of(a.kind.text) in pointing.ROWS and not (a.name or a.position) for a in subject.anchors
    )
    are_cells = all(one.nature == "text" for one in holders)
    if not subject.position and (is_a_heading or (are_cells and (is_a_column or is_of_any_row))):
        return [max(findings, key=lambda finding: finding.match)]  # any one of them will do
    return findings


def value_of(holder: Holder, check: Check, scene: Scene) -> Finding:
    if holder.thing:
        finding = _of_a_control(holder.thing, holder.area, check, scene)
    elif holder.nature == "text":
        finding = _of_a_text(holder, check, scene)
    elif check.comparison in {"shows", "contains"}:
        return text_in(holder.area, check.value, check, scene)
    else:
        finding = _of_a_row(holder.area, check, scene)
    if finding.match == Match.NO and not (holder.is_sure and _is_a_value(check, holder, scene)):
        return replace(finding, match=Match.NEAR)
    return finding


def options_of(thing: Thing, scene: Scene) -> list[str]:
    inner = (one for one in scene.sights.within(thing.sight) if one.role == "option")
    return [one.names[0] for one in thing.members] or [one.label or scene.sights.text(one) for one in inner]


def chosen_in(thing: Thing) -> Sequence[str] | None:
    """None for what is no list."""
    if thing.members:
        return [one.names[0] for one in thing.members if one.sight.states.get("checked")]
    return thing.sight.chosen


def _is_a_value(check: Check, holder: Holder, scene: Scene) -> bool:
    """ "Email is not valid" says nothing of what Email holds."""
    said = check.value
    if said.is_literal or check.comparison not in {"", "shows", "chosen"}:
        return True
    known = options_of(holder.thing, scene) if holder.thing else []
    cells = (cell.text for one in scene.index.content for row in one.rows for cell in row.cells)
    return any(is_named(said.text, text) for text in (*known, *(() if holder.thing else cells)))


def _of_a_control(thing: Thing, area: Area, check: Check, scene: Scene) -> Finding:
    sight, said, comparison = thing.sight, check.value, check.comparison
    if (chosen := chosen_in(thing)) is not None:
        return _of_a_list(thing, chosen, area, check, scene)
    if thing.role in TOGGLES:
        if folded(said.text) not in claims.YES_OR_NO:
            raise DoubtError(f"{area.name} is only on or off")
        is_on = sight.states.get("checked", False)
        found = f"{area.name} is {'on' if is_on else 'off'}"
        return Finding(Match.of(is_on == claims.YES_OR_NO[folded(said.text)]), found, sight, "checked", is_on)
    if sight.value is None:  # a heading or a button has its text
        text = scene.sights.text(sight) or "".join(thing.names[:1])
        if said.text.isdecimal() and (counters := counters_of(scene, area, check.subject.name.text)):
            return _of_a_text(Holder("text", area, text=counters[0].text), check, scene)
        return Finding(compare(said, comparison, text), f"{thing} says {quoted(text)}", sight, "text", text)
    if sight.is_secret:
        raise DoubtError(f"{area.name} holds a secret, which FLIN doesn't read")
    is_long = sight.tag != "input" and comparison == "shows"
    match = compare(said, "contains" if is_long else comparison, sight.value)
    # What was typed is kept as it is, so its case counts, unless the claim has none.
    is_cased = said.is_quoted or not said.text.islower()
    if is_cased and folded(said.text) in folded(sight.value) and tidied(said.text) not in tidied(sight.value):
        match = min(match, Match.NEAR)
    return Finding(match, f"{area.name} holds {quoted(sight.value)}", sight, "value", sight.value)


def _of_a_list(thing: Thing, chosen: Sequence[str], area: Area, check: Check, scene: Scene) -> Finding:
    said, comparison, joined = check.value, check.comparison, ", ".join(chosen)
    if len(chosen) > 1 and comparison in {"chosen", "contains", "shows"}:
        match = max(compare(said, "", label) for label in chosen)
    elif len(chosen) > 1:
        is_all = {folded(one) for one in _BETWEEN_CHOICES.split(said.text)} == set(map(folded, chosen))
        match = Match.YES if is_all else min(compare(said, "contains", joined), Match.NEAR)
    else:
        match = compare(said, comparison, joined)
    options = options_of(thing, scene)
    is_offered = any(is_named(said.text, label) for label in options)
    if is_offered and comparison not in {"contains", "starts", "ends", *BOUNDS} and len(chosen) < 2:
        match = Match.of(is_named(said.text, joined))
    elif is_offered and comparison == "contains" and not thing.sight.states.get("multiple"):
        match = max(match, Match.NEAR)  # a list contains its options too
    found = f"{area.name} has {quoted(joined)} chosen" if chosen else f"{area.name} has nothing chosen"
    if thing.members:
        member = next((one for one in thing.members if one.sight.states.get("checked")), thing.members[0])
        return Finding(match, found, member.sight, "checked", bool(chosen))
    return Finding(match, found, thing.sight, "chosen", joined)


def _of_a_text(holder: Holder, check: Check, scene: Scene) -> Finding:
    area, said = holder.area, check.value
    whole = scene.text(area) if holder.text is None else holder.text
    others = [] if holder.text is not None else list(_readings(area, scene))
    match = compare(said, check.comparison, whole)
    if match < Match.YES and others:
        best = max(compare(said, check.comparison, text) for text in others)
        match = best if best == Match.YES or check.comparison in BOUNDS else max(match, best)
    if match == Match.NO and (not whole or check.comparison not in BOUNDS):
        is_a_line = any(is_named(said.text, line) for line in scene.lines(area))
        is_a_picture = not whole and bool(scene.seen(area, "image"))
        match = Match.NEAR if is_a_line or (is_a_picture and not others) else match
    shown = whole or "".join(others[:1])
    found = f"{area.name} is {quoted(shown)}" if shown else f"{area.name} is empty"
    return Finding(match, found, area.sight, "text", scene.text(area))


def _readings(area: Area, scene: Scene) -> Iterator[str]:
    """A cell's value may come with buttons or a second line, or be a picture."""
    text, lines = scene.text(area), scene.lines(area)
    for button in scene.seen(area, "button"):
        text = text.removesuffix(scene.sights.text(button)).strip() or text
    if text:
        yield text
    inner = [one for one in scene.within(area) if one is not area.sight and one.is_seen]
    is_a_set = (
        len(lines) > 1 and len({(o.tag, o.markup) for o in outermost(inner) if scene.sights.text(o)}) == 1
    )
    if len(lines) > 1 and not is_a_set:
        yield lines[0]
    if not text:
        yield from (image.label for image in scene.seen(area, "image") if image.label)


def _of_a_row(area: Area, check: Check, scene: Scene) -> Finding:
    """ "Bob is an Editor": one of the things that the row or the box says is just that."""
    said, found = check.value, f"{area.name} shows {quoted(scene.text(area))}"
    if check.comparison in {*BOUNDS, "starts", "ends"}:
        text = scene.text(area)
        return Finding(compare(said, check.comparison, text), found, area.sight, "text", text)
    if flag := _flag(area, said, scene):
        return flag
    pieces = list(dict.fromkeys(_pieces(area, scene)))
    best = max((compare(said, check.comparison, text) for text in pieces), default=Match.NO)
    if best == Match.YES and is_amount(said.text):  # of several figures, a card's own comes first
        figures = [text for text in pieces if is_amount(text) and not (area.row and text == area.row.name)]
        is_a_card = not (area.row and len(area.row.cells) > 1)
        if said.text[0].isdigit() and said.text[-1].isdigit() and len(figures) > 1:
            best = Match.YES if is_a_card and compare(said, "", figures[0]) == Match.YES else Match.NEAR
    if best < Match.YES and any(occurrence(said.text, one.faint) for one in scene.within(area) if one.faint):
        best = Match.NEAR
    if best == Match.NO and not area.row:
        best = min(text_in(area, said, check, scene).match, Match.NEAR)
    return Finding(best, found, area.sight, "text", scene.text(area))


def _flag(area: Area, said: Said, scene: Scene) -> Finding | None:
    """ "Bob is Active", where Active is a column of yes and no, or a checkbox."""
    is_a_column = area.row and cells_called(area.row, said.text)
    toggles = (one for one in things_in(scene, area) if one.role in TOGGLES)
    boxes = [Holder.of(one) for one in toggles if any(is_named(said.text, name) for name in one.names)]
    if area.row and is_named(said.text, area.row.name):
        return None
    if is_a_column and not boxes:
        boxes = texts_called(scene, area, Subject(said))
    if not boxes:
        return None
    return flag_of(boxes[0], scene)


def flag_of(holder: Holder, scene: Scene) -> Finding:
    """Whether a checkbox, or a cell that says yes or no, is on."""
    area = holder.area
    if holder.thing and "checked" in holder.thing.sight.states:
        is_on = holder.thing.sight.states["checked"]
        return Finding(
            Match.of(is_on), f"{area.name} is {'on' if is_on else 'off'}", area.sight, "checked", is_on
        )
    text = next(_readings(area, scene), "") if holder.text is None else holder.text
    if folded(text) not in claims.YES_OR_NO:
        raise DoubtError(f"{area.name} is {quoted(text)}, which is neither on nor off")
    match = Match.of(claims.YES_OR_NO[folded(text)])
    return Finding(match, f"{area.name} is {quoted(text)}", area.sight, "text", scene.text(area))


def _pieces(area: Area, scene: Scene) -> Iterator[str]:
    cells = [scene.at(cell.positions.start) for cell in own_cells(area.row)] if area.row else []
    is_a_table = bool(area.row and len(area.row.cells) > 1)
    for part in [Area.of("", cell) for cell in cells] or [area]:
        buttons = {scene.sights.text(one) for one in scene.seen(part, "button") if one is not area.sight}
        texts = [*_readings(part, scene)] if is_a_table else [*scene.lines(part), *_own_texts(part, scene)]
        yield from (text for text in texts if text not in buttons)
        yield from (text.partition(": ")[2] for text in texts if ": " in text and not is_a_table)
        yield from (one.value for one in scene.seen(part, *FIELDS) if one.value and not one.is_secret)


def _own_texts(area: Area, scene: Scene) -> Iterator[str]:
    """Those of its badges and titles, but not a word that is only stressed within a sentence."""

    def stands_apart(sight: Sight) -> bool:
        return sight.tag not in {"b", "strong", "em", "i", "mark"} and sight.is_seen

    texts = (scene.sights.text(one) for one in scene.within(area) if stands_apart(one))
    line = scene.text(area)
    return (text for text in texts if text and occurrence(text, line) == Match.YES)
