"""Checks that a control or a row is ticked, selected, enabled, empty, focused or expanded."""

from dataclasses import replace

from flin.english import claims
from flin.parsing.claims.counts import rows_in
from flin.parsing.claims.holders import Holder, holders_of, promoted
from flin.parsing.claims.places import areas_of
from flin.parsing.claims.records import Check, DoubtError, Finding, Match, Said, Subject
from flin.parsing.claims.rows import rows_called
from flin.parsing.claims.scene import Area, Scene
from flin.parsing.claims.shown import find_shown
from flin.parsing.claims.sights import Sight
from flin.parsing.claims.subjects import is_a_dialog
from flin.parsing.claims.telling import state_of
from flin.parsing.claims.texts import folded, quoted
from flin.parsing.claims.things import FIELDS, TOGGLES, Thing, role_meant, things_in
from flin.parsing.claims.values import chosen_in, find_values, flag_of, options_of, value_of


def find_states(check: Check, scene: Scene) -> list[Finding]:
    state, is_so = claims.STATES[check.state]
    subject = promoted(check.subject)
    if state == "expanded" and is_a_dialog(subject):
        shown = find_shown(replace(check, subject=subject, is_negated=check.is_negated == is_so), scene)
        return shown if is_so else [replace(one, match=Match(Match.YES - one.match)) for one in shown]
    if state == "selected" and (choice := _as_a_choice(check, scene)):
        return choice if is_so else [replace(one, match=Match(Match.YES - one.match)) for one in choice]
    return [_state_of(holder, check, scene) for holder in _holders(check, subject, scene)]


def _as_a_choice(check: Check, scene: Scene) -> list[Finding]:
    """ "Large is selected in Size" is about what that list holds. A closed one draws no options."""
    subject = check.subject
    if not subject.name or subject.position or role_meant(subject.kind) not in {"", "option"}:
        return []
    areas = areas_of(scene, subject.anchors)
    if subject.anchors and all(area.sight and area.sight.chosen is not None for area in areas):
        return find_values(
            replace(check, subject=Subject(anchors=subject.anchors), value=subject.name, comparison="chosen"),
            scene,
        )
    lists = [one.sight for area in areas for one in things_in(scene, area) if one.sight.is_seen]
    showing = [one for one in lists if one.chosen and folded(subject.name.text) in map(folded, one.chosen)]
    if len(showing) != 1 or any(
        one.role in {"tab", *TOGGLES} and folded(subject.name.text) in map(folded, one.names)
        for one in things_in(scene, scene.whole)
    ):
        return []
    chosen = ", ".join(showing[0].chosen or ())
    return [Finding(Match.YES, f"a list has {quoted(chosen)} chosen", showing[0], "chosen", chosen)]


def _holders(check: Check, subject: Subject, scene: Scene) -> list[Holder]:
    """Said of a row's name, "active" is its status, and not the state of the link that has that name."""
    if subject.name and not subject.kind and check.state in claims.STATES_AS_VALUES:
        rows = [
            row for area in areas_of(scene, subject.anchors) for row in rows_called(scene, area, subject.name)
        ]
        rows = [one for one in rows if one.row and scene.text(one) != one.row.name]
        if rows and not any(
            one.role in TOGGLES
            for row in rows
            for one in things_in(scene, row)
            if folded(subject.name.text) in map(folded, one.names[:1])
        ):
            return [Holder("row", row) for row in rows]
    return holders_of(scene, subject, wants_a_state=True)


def _state_of(holder: Holder, check: Check, scene: Scene) -> Finding:
    word, (state, is_so) = check.state, claims.STATES[check.state]
    if _is_a_value(holder, word, scene):
        return value_of(holder, replace(check, value=Said(word), comparison=""), scene)
    if state == "empty":
        finding = _emptiness(holder, scene)
    elif holder.nature == "text":
        if state not in {"checked", "enabled", "active"}:
            raise DoubtError(f"{holder.area.name} is a text, which is never {word}")
        finding = flag_of(holder, scene)
    else:
        thing = holder.thing or _control_of(holder.area, state, scene)
        aspect, actual = state_of(thing, state, check.subject.kind, scene)
        name = holder.area.name
        finding = Finding(
            Match.of(actual), f"{name} is {'' if actual else 'not '}{aspect}", thing.sight, aspect, actual
        )
    return finding if is_so else replace(finding, match=Match(Match.YES - finding.match))


def _is_a_value(holder: Holder, word: str, scene: Scene) -> bool:
    """ "Status is open" may be about what Status says."""
    if word not in claims.STATES_AS_VALUES:
        return False
    if not (thing := holder.thing):
        has_a_control = any(
            one.role in TOGGLES or "expanded" in one.states for one in scene.within(holder.area)
        )
        says_one = not claims.STATES_AS_VALUES.isdisjoint(folded(scene.text(holder.area)).split())
        if holder.nature == "box":
            return False
        is_a_flag = holder.nature == "text" and folded(holder.text or scene.text(holder.area)) in {
            "",
            *claims.YES_OR_NO,
        }
        return not is_a_flag and (says_one or not has_a_control or word not in {"on", "off"})
    values = map(folded, (*options_of(thing, scene), *(chosen_in(thing) or ()), thing.sight.value or ""))
    state = claims.STATES[word][0]
    return thing.role in FIELDS and any(
        v in claims.STATES_AS_VALUES and claims.STATES[v][0] == state for v in values
    )


def _control_of(area: Area, state: str, scene: Scene) -> Thing:
    """What has the state of a row or a section: itself, its one checkbox, or what opens it."""
    if area.sight and state in area.sight.states and state != "enabled":
        return Thing(area.sight, area.sight.role, ())
    inside = [one for one in scene.within(area) if one.is_seen]
    own: list[Sight] = []
    if state in {"checked", "selected"}:
        own = [one for one in inside if one.role in TOGGLES]
        own = [
            one for one in own if state == "checked" or not area.row or one.start - area.pieces[0].start < 6
        ]
    elif state == "expanded":
        own = [one for one in inside if "expanded" in one.states and "popup" not in one.states][:1]
    if len(own) == 1:
        return Thing(own[0], own[0].role, ())
    if state == "selected" and area.sight:
        return Thing(area.sight, area.sight.role, ())
    raise DoubtError(f"nothing tells whether {area.name} is {state}")


def _emptiness(holder: Holder, scene: Scene) -> Finding:
    area, thing = holder.area, holder.thing
    if not thing and holder.nature != "text":
        count = len(rows := rows_in(area, "item", scene))
        return Finding(
            Match.of(not count), f"{area.name} has {count} items", area.sight, "count", counted=rows
        )
    if thing and thing.role not in FIELDS:
        raise DoubtError(f"{area.name} holds no value")
    if not thing:
        text = scene.text(area) if holder.text is None else holder.text
        is_blank = not text and not scene.seen(area, "image", *TOGGLES, *FIELDS)
        match = (
            Match.NEAR
            if not holder.is_sure or (text and not any(map(str.isalnum, text)))
            else Match.of(is_blank)
        )
        return Finding(match, f"{area.name} is {quoted(text)}", area.sight, "text", scene.text(area))
    chosen = chosen_in(thing)
    held = (thing.sight.value or "") if chosen is None else ", ".join(chosen)
    is_empty = not held or thing.sight.states.get("prompting", False)
    found = "is empty" if is_empty else "holds a secret" if thing.sight.is_secret else f"holds {quoted(held)}"
    return Finding(Match.of(is_empty), f"{area.name} {found}", thing.sight, "empty", is_empty)
