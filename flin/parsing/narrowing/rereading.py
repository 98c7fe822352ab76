"""Mends a description by the page. The reader sees none, so it can't know which words are a caption."""

from dataclasses import replace

from flin.command.intent import Anchor, Description, Intent, Words
from flin.english import pointing
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import name_of, noun_of
from flin.parsing.narrowing.positions import is_several, place_of
from flin.parsing.narrowing.targets import CONTROLS, role_of


def reread(intent: Intent, index: OutlineIndex) -> Intent:
    target = intent.target
    if not target:
        return intent
    target = replace(target, anchors=tuple(_anchor(anchor, index) for anchor in target.anchors))
    if target.position.text.lower() in pointing.ONLY:
        target = replace(target, position=Words())
    target = _position_as_name(intent, target, index) or _kind_as_name(intent, target, index) or target
    target = _as_the_text_area(intent, target, index) or target
    return intent if target == intent.target else replace(intent, target=target)


def _anchor(anchor: Anchor, index: OutlineIndex) -> Anchor:
    """ "In the sidebar" is a kind of place, unless the page calls something so."""
    name = name_of(anchor.name.text)
    is_a_place = len(name) == 1 and name[0] in pointing.SECTIONS and not (anchor.kind or anchor.direction)
    is_missing = is_a_place and all(one.kind != pointing.SECTIONS[name[0]] for one in index.sections)
    if is_a_place and name not in index.by_name and not (is_missing and name[0] in index.rows_by_root):
        return replace(anchor, name=Words(), kind=anchor.name)
    return anchor


def _position_as_name(intent: Intent, target: Description, index: OutlineIndex) -> Description | None:
    """As in "First name", and in "sort by oldest"."""
    position = target.position
    if not position:
        return None
    if target.name and position.span[1] + 1 == target.name.span[0]:
        span = (position.span[0], target.name.span[1])
        name = Words(intent.text[slice(*span)], span)
    elif not target.name and (_counts_nothing(position) or _is_its_caption(position, target.kind, index)):
        name = position
    else:
        return None
    return replace(target, name=name, position=Words()) if _is_a_control(name, index) else None


def _counts_nothing(position: Words) -> bool:
    return place_of(position.text) is None and not is_several(position.text)


def _is_its_caption(position: Words, kind: Words, index: OutlineIndex) -> bool:
    """As in "button 2", where one says so."""
    named = index.by_name.get(name_of(position.text), ())
    return kind.span < position.span and any(element.role == role_of(kind.text) for element in named)


def _kind_as_name(intent: Intent, target: Description, index: OutlineIndex) -> Description | None:
    """As in "clear the email". In "delete this comment" the noun is no caption."""
    kind, noun = target.kind, noun_of(target.kind.text)
    is_known = role_of(kind.text) or noun in pointing.ITEMS or noun in pointing.SECTIONS
    takes_a_name = intent.verb != "do" or " ".join(name_of(intent.deed)) in pointing.EMPTYING
    if target.name or target.position or not kind or is_known or not takes_a_name:
        return None
    return replace(target, name=kind, kind=Words()) if _is_a_control(kind, index) else None


def _as_the_text_area(intent: Intent, target: Description, index: OutlineIndex) -> Description | None:
    """ "The page text" is in the one large box, which editors seldom label."""
    words = name_of(f"{target.name.text} {target.kind.text}")
    is_a_body = bool(words) and words[-1] in pointing.BODIES and pointing.BODIES.issuperset(words[1:])
    if intent.verb not in {"set", "append", "clear"} or not is_a_body or target.position or target.anchors:
        return None
    fields = [one for action in index.actions.values() for one in action.parameters if not one.hidden]
    areas = [one for one in fields if one.widget == "textarea"]
    if len(areas) != 1 or any(set(words) & set(name_of(one.name)) for one in fields):
        return None
    return Description(Words(areas[0].name, (target.name or target.kind).span))


def _is_a_control(name: Words, index: OutlineIndex) -> bool:
    return any(element.role in CONTROLS for element in index.by_name.get(name_of(name.text), ()))
