"""Finds the controls, headings and pictures that a claim names."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from flin.english import claims
from flin.english.qualifiers import NEGATES_A_LABEL
from flin.outline import Element
from flin.parsing.claims.records import Match, Subject
from flin.parsing.claims.scene import Area, Scene
from flin.parsing.claims.sights import PRESSABLE_ROLES, Sight
from flin.parsing.claims.texts import bare, is_named, is_nearly_named, occurrence, quoted
from flin.parsing.narrowing.names import noun_of, stems_of
from flin.parsing.narrowing.positions import pick
from flin.parsing.narrowing.targets import role_of

FIELDS = frozenset({"field", "select", "file"})
TOGGLES = frozenset({"checkbox", "radio"})
CONTROLS = FIELDS | TOGGLES | PRESSABLE_ROLES | {"option"}
THINGS = CONTROLS | {"heading", "image"}


@dataclass(frozen=True, slots=True)
class Thing:
    sight: Sight
    role: str
    names: tuple[str, ...]
    members: tuple["Thing", ...] = ()  # of a group of radios or checkboxes

    def __str__(self) -> str:
        role = {"select": "list", "file": "field", "menuitem": "menu item"}.get(self.role, self.role)
        return f"the {role} {quoted(self.names[0])}" if self.names else f"the {role}"


_THINGS: WeakKeyDictionary[Scene, list[Thing]] = WeakKeyDictionary()


def things_in(scene: Scene, area: Area) -> list[Thing]:
    if scene not in _THINGS:
        _THINGS[scene] = _all_things(scene)
    return [thing for thing in _THINGS[scene] if thing.sight in area]


def role_meant(kind: str) -> str:
    """Empty for a kind that is no control, heading or picture."""
    role = "option" if noun_of(kind) in claims.OPTION_KINDS else role_of(kind)
    return role if role in THINGS else ""


def things_called(
    scene: Scene, area: Area, subject: Subject, roles: Collection[str] = THINGS, *, loosely: bool = False
) -> list[Thing]:
    """Those that are seen, if any is. `loosely` also takes the one control whose name holds the words."""
    fitting = [
        thing
        for thing in things_in(scene, area)
        if thing.role in roles and kind_fits(scene, thing, subject.kind) == Match.YES
    ]
    if subject.name:
        found = _named(scene, fitting, subject, area, loosely=loosely)
    else:
        found = [one for one in fitting if not one.members] if role_meant(subject.kind) else []
        if subject.kind.partition(" ")[0] in {"main", "page"}:
            found = [one for one in found if one.sight.tag == "h1"] or found[:1]
    if subject.name.text.lower() == "search" and not found and role_meant(subject.kind) == "field":
        found = [one for one in fitting if "search" in f"{one.sight.markup} {one.names}".lower()]
    role = role_meant(subject.kind)
    found = [thing for thing in found if thing.sight.is_seen] or found
    found = [thing for thing in found if thing.role == role] or found
    in_front = set(scene.in_front([thing.sight for thing in found]))
    found = [thing for thing in found if thing.sight in in_front]
    return pick([one for one in found if one.sight.is_seen], subject.position) if subject.position else found


def is_on_offer(thing: Thing) -> bool:
    """An option of a closed <select>."""
    return thing.role == "option" and any(
        one.tag == "select" and one.is_seen for one in thing.sight.lineage()
    )


def kind_fits(scene: Scene, thing: Thing, kind: str) -> Match:
    """People go by looks: a link that is drawn as a button is one."""
    role, noun, own = role_meant(kind), noun_of(kind), thing.role
    if not role:
        is_general = noun in {"", *claims.VALUE_KINDS, *claims.ANY_CONTROL}
        is_its_list = noun in {"list", "menu"} and (own == "select" or "expanded" in thing.sight.states)
        is_an_item = noun == "item" and own in {*PRESSABLE_ROLES, "option"}
        return Match.of(is_general or is_its_list or is_an_item or _is_one_of(thing, noun, scene))
    if own == role or {own, role} <= FIELDS or (role == "field" and own in TOGGLES and " " not in kind):
        return Match.YES
    if role == "option":
        return Match.of(own in TOGGLES | PRESSABLE_ROLES)
    if own not in PRESSABLE_ROLES:
        return Match.of((noun, own) in {("icon", "image"), ("button", "radio"), ("button", "checkbox")})
    if role in {"select", "checkbox"}:
        return Match.of(("expanded" if role == "select" else "selected") in thing.sight.states)
    if role == "tab":
        return Match.NEAR if scene.seen(scene.whole, "tab") else Match.YES
    is_drawn_so = {own, role} != {"link", "button"} or thing.sight.is_boxed == (role == "button")
    return (
        Match.NO
        if role not in PRESSABLE_ROLES
        else Match.YES
        if is_drawn_so or noun == "icon"
        else Match.NEAR
    )


def _is_one_of(thing: Thing, noun: str, scene: Scene) -> bool:
    """ "The Pro plan" is the radio Pro in the group Plan."""
    groups = things_in(scene, scene.whole) if thing.role in TOGGLES else ()
    names = [name for group in groups if thing in group.members for name in group.names]
    names += [one.label for one in thing.sight.lineage() if one.role == "group" and thing.role in TOGGLES]
    return noun in stems_of(*names)


def _named(scene: Scene, things: list[Thing], subject: Subject, area: Area, *, loosely: bool) -> list[Thing]:
    said = subject.name.text
    first_word = bare(said).partition(" ")[0]
    things = [one for one in things if any(first_word in bare(n).replace(" ", "") for n in one.names)]
    in_full = [f"{said} {more}" for more in (subject.kind, area.row and area.row.name) if more]
    tests: list[Callable[[Thing], bool]] = [
        lambda thing: is_named(said, thing.names[0]),
        lambda thing: any(is_named(one, name) for one in (said, *in_full) for name in thing.names),
        lambda thing: not subject.name.is_quoted and is_nearly_named(said, thing.names[0]),
        lambda thing: thing.role in PRESSABLE_ROLES and _has_a_counter(said, thing, scene),
    ]
    tiers = [list(filter(test, things)) for test in tests]
    seen = next(filter(None, ([one for one in tier if one.sight.is_seen] for tier in tiers[:2])), [])
    if found := seen or next(filter(None, tiers), []):
        return found
    is_a_field = role_meant(subject.kind) in FIELDS | TOGGLES
    if not loosely or subject.name.is_quoted or (not is_a_field and scene.saying(said, area)):
        return []
    holders = [one for one in things if one.role in CONTROLS and occurrence(said, one.names[0]) == Match.YES]
    return holders if len(holders) == 1 and not NEGATES_A_LABEL.search(holders[0].names[0]) else []


def _has_a_counter(name: str, thing: Thing, scene: Scene) -> bool:
    """As "Issues" with a badge that says 14. The 2 of "Page 2" is in no element of its own."""
    *words, last = scene.sights.text(thing.sight).split() or [""]
    is_apart = any(scene.sights.text(one) == last for one in scene.sights.within(thing.sight))
    return last.isdecimal() and is_apart and is_named(name, " ".join(words))


def _all_things(scene: Scene) -> list[Thing]:
    """The outline's, which knows the labels, and what it leaves out, such as the options of an open list."""
    index, own, groups = scene.index, dict[Sight, Thing](), list[Element]()
    for element in index.elements:
        sight = scene.at(element.target.position)
        if element.role == "select" and sight.role in TOGGLES:
            groups.append(element)
        elif element.role != "text":
            own[sight] = Thing(sight, "option" if sight.role == "option" else element.role, element.names)
    for sight in scene.sights.all:
        if sight.role in THINGS - FIELDS and (sight not in own or not own[sight].names):
            names = tuple(filter(None, (scene.sights.text(sight), sight.label)))
            own[sight] = Thing(sight, sight.role, names)
    things = list(own.values())
    for group in groups:
        parts = (e for e in index.elements if (e.action, e.parameter) == (group.action, group.parameter))
        sights = dict.fromkeys(scene.at(part.target.position) for part in parts)
        members = tuple(own[sight] for sight in sights if sight in own and own[sight].names)
        things.append(Thing(scene.at(group.target.position), "select", group.names, members))
    return sorted(things, key=lambda thing: thing.sight.index)
