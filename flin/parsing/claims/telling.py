"""Tells which state a word means of a control, and whether the control is in it."""

from flin.parsing.claims.records import DoubtError
from flin.parsing.claims.scene import Scene
from flin.parsing.claims.sights import Sight
from flin.parsing.claims.things import FIELDS, TOGGLES, Thing
from flin.parsing.narrowing.names import noun_of

_PEER_LEVELS = 3


def state_of(thing: Thing, state: str, kind: str, scene: Scene) -> tuple[str, bool]:
    sight, states = thing.sight, thing.sight.states
    is_enabled = not states.get("disabled")
    if thing.members and state in {"enabled", "editable"}:
        each = {not one.sight.states.get("disabled") for one in thing.members}
        if len(each) == 1:
            return "enabled", each.pop()
    elif thing.members:
        pass
    elif state == "focused":
        return state, states.get("focused", False)
    elif state == "editable" and thing.role in FIELDS:
        return state, is_enabled and not states.get("readonly")
    elif state == "enabled":
        return _enabled(thing, is_enabled, noun_of(kind))
    elif state in {"invalid", "required"} and thing.role in FIELDS | TOGGLES:
        if states.get(state) or any(one.states.get(state) for one in scene.sights.all):  # the page marks them
            return state, states.get(state, False)
    elif state == "expanded" and state in states:
        return state, states[state]
    elif state in {"checked", "selected", "active"}:
        if "checked" in states and (state != "checked" or not states.get("mixed")):
            return "checked", states["checked"]
        if (is_selected := _is_selected(sight, scene)) is not None:
            return "selected", is_selected
        if state == "active" and thing.role == "button":
            return "enabled", is_enabled
    raise DoubtError(f"nothing tells whether {thing} is {state}")


def _enabled(thing: Thing, is_enabled: bool, noun: str) -> tuple[str, bool]:
    """ "Dark mode is disabled" may say that it is off, or that it can't be changed."""
    is_a_setting = thing.role in TOGGLES - {"radio"} and noun not in {"checkbox", "box", "button", "input"}
    if is_a_setting and is_enabled != thing.sight.states.get("checked"):
        raise DoubtError(
            f"{thing} is {'off, but can' if is_enabled else 'on, but cannot'} be changed; "
            'say "is on" or "is off", or "the … checkbox is enabled"'
        )
    return "enabled", is_enabled


def _is_selected(sight: Sight, scene: Scene) -> bool | None:
    """Pages often mark only the one that is."""
    if "selected" in sight.states:
        return sight.states["selected"]
    for box in list(sight.lineage())[1:_PEER_LEVELS]:
        peers = (one for one in scene.sights.within(box) if one.tag == sight.tag)
        if any(one.states.get("selected") and not one.holds(sight) and not sight.holds(one) for one in peers):
            return False
    return None
