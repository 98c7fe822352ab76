"""The last deed again, or to something else: "again", "the same for Carol", "the other one"."""

from dataclasses import replace

from flin.command.words import plain_words
from flin.conversation.asking.namesakes import ask_which
from flin.conversation.changing import fields_set
from flin.conversation.deeds import replayed, setting_of, with_settings
from flin.conversation.fitting import value_words
from flin.conversation.holding import can_hold, joined, without
from flin.conversation.pointing import (
    done_to,
    each_pointed_at,
    focus_of,
    naming_words,
    neighbour,
    others_than,
    pointed_at,
    words_of,
)
from flin.conversation.things import BOX, Thing, is_same
from flin.conversation.turn import Response, Turn
from flin.english.conversation import NEIGHBOURS, ONCE_MORE, POINTING_NOWHERE
from flin.limits import MAX_COMMAND_CHARACTERS
from flin.memory import Deed, Setting, Spot
from flin.results import Result

_NEEDS_A_BROWSER = "the command is to be carried out in turn, on a live page"


def repeat(turn: Turn) -> Response | None:
    if not (deed := turn.subject):
        return None
    if not is_bare(turn):
        return elsewhere(turn, instead=False)
    if deed.wording:
        return _reworded(turn, deed, deed.row)
    fresh = [
        setting_of(turn, field, one.value) for field, one in fields_set(turn, deed) if one.value is not None
    ]
    return Response(replayed(turn, with_settings(deed, fresh)))


def is_bare(turn: Turn) -> bool:
    """It names nothing else to do it to."""
    return (
        set(naming_words(turn)) <= ONCE_MORE
        and not turn.intent.excluded
        and NEIGHBOURS.keys().isdisjoint(plain_words(turn.intent.text))
    )


def other(turn: Turn) -> Response | None:
    if not (deed := turn.subject) or (turn.memory.asked and turn.memory.asked.kind == "which"):
        return None
    if turn.memory.other:
        return _made(turn, deed, turn.memory.other, instead=True)
    if not (focus := focus_of(deed)):
        return None
    if others := others_than(turn, focus):
        about = words_of(*naming_words(turn))
        return _to_one_of(turn, deed, pointed_at(turn, others) or others, about, instead=True)
    for field, setting in fields_set(turn, deed):
        labels = without(field.parameter.values if field.parameter else (), setting.value or ())
        if len(labels) == 1:
            return _with_option(turn, deed, labels[0], instead=True)
    return None


def elsewhere(turn: Turn, *, instead: bool) -> Response | None:
    """The deed done to what the turn names. With `instead`, the fields that it set are put back."""
    deed = turn.subject
    if deed and len(deed.wording) > 1 and not instead:
        return _reworded(turn, deed, _name_said(turn))
    deed = deed and _part_meant(turn, deed)
    if not deed or not (focus := focus_of(_as_one(deed))):
        return None
    peers = turn.things.peers(focus)
    boxes = [one for one in turn.things.of_role(BOX) if not one.is_hidden] if focus.role == BOX else []
    if not deed.moves and (several := each_pointed_at(turn, peers if focus.row else boxes)):
        return _to_each_of(turn, deed, several, instead=instead)
    found = neighbour(turn, peers, turn.things.find(focus))
    if (len(peers) > 1 or focus.row) and (found := found or pointed_at(turn, peers, counts_rows=True)):
        return _to_one_of(turn, deed, found, words_of(*naming_words(turn)), instead=instead)
    if len(options := pointed_at(turn, _options(turn, focus))) == 1:
        return _with_option(turn, deed, options[0].name, instead=instead)
    return _to_one_of(turn, deed, _siblings(turn, focus, instead=instead), set(), instead=instead)


def ticks_only(deed: Deed) -> bool:
    return bool(deed.settings) and all(one.field.role == BOX for one in deed.settings)


def _part_meant(turn: Turn, deed: Deed) -> Deed:
    """Of several boxes, those that the turn rules out: "green instead of red"."""
    ruled_out = words_of(*(words.text for words in turn.intent.excluded))
    own = tuple(one for one in deed.settings if ruled_out & words_of(one.field.row or one.field.name))
    return replace(deed, settings=own) if own and ticks_only(deed) else deed


def _as_one(deed: Deed) -> Deed:
    """What was done to several boxes, or in several rows, as it was done to the first."""
    rows = [one.field.row for one in deed.settings]
    is_alike = len(rows) > 1 and (ticks_only(deed) or (all(rows) and len(set(rows)) == len(rows)))
    return replace(deed, settings=deed.settings[:1], row=rows[0]) if is_alike else deed


def _to_each_of(turn: Turn, deed: Deed, things: list[Thing], *, instead: bool) -> Response | None:
    moved = [one for thing in things if (one := done_to(turn, _as_one(deed), thing))]
    settings = tuple(setting for one in moved for setting in one.settings)
    return _made(turn, deed, Deed(settings), instead=instead) if len(moved) == len(things) else None


def _to_one_of(
    turn: Turn, deed: Deed, found: list[Thing], about: set[str], *, instead: bool
) -> Response | None:
    if len(found) > 1:
        return ask_which(turn, _as_one(deed), found, about)
    moved = done_to(turn, _as_one(deed), found[0]) if found else None
    return _made(turn, deed, moved, instead=instead) if moved else None


def _made(turn: Turn, old: Deed, new: Deed, *, instead: bool) -> Response:
    is_waiting = turn.memory.asked and turn.memory.asked.kind != "consent"
    kept = {setting.field for setting in new.settings}
    restored = tuple(
        Setting(one.field, one.before, one.value)
        for field, one in (fields_set(turn, old) if instead and not is_waiting else ())
        if one.field not in kept and one.before is not None and field.parameter
        if can_hold(field.parameter, one.before)
    )
    result = replayed(turn, replace(new, settings=(*new.settings, *restored)))
    is_an_answer = instead and bool(turn.memory.asked)
    return Response(result, subject=new, other=old if instead else None, is_an_answer=is_an_answer)


def _options(turn: Turn, focus: Spot) -> list[Thing]:
    field = turn.things.find(focus)
    options = field.parameter.options if field and field.parameter else ()
    return [Thing("option", option.label, option.target) for option in options]


def _with_option(turn: Turn, deed: Deed, label: str, *, instead: bool) -> Response:
    """After an untick, it is another untick."""
    field, old = fields_set(turn, deed)[0]
    held, before, value = turn.held(field), old.before or (), old.value or ()
    base = (before if instead else value if turn.memory.asked else held) if old.value is not None else held
    is_several = bool(field.parameter and field.parameter.multiple)
    removes = is_several and not without(value, before) and without(before, value)
    wanted = without(base, (label,)) if removes else joined(base if is_several else (), (label,))
    new = Setting(old.field, wanted, base if is_several else held)
    again = deed.moves if turn.memory.asked or all(map(turn.only_looks, deed.moves)) else ()
    subject = Deed((new,), again if instead else deed.moves)
    return Response(replayed(turn, subject), subject=subject)


def _siblings(turn: Turn, focus: Spot, *, instead: bool) -> list[Thing]:
    """Things of its sort with that very name. Only a box takes another's place: any other word is a value."""
    own, said = turn.things.find(focus), words_of(*naming_words(turn))
    is_a_switch = bool(own and own.is_a_switch)
    if own and own.parameter and instead and not is_a_switch:
        return []
    found = [
        one
        for one in turn.things.of_role(focus.role)
        if not one.is_hidden and not (own and is_same(one, own))
        if one.is_a_switch == is_a_switch
    ]
    exact = [one for one in found if said and words_of(one.name) - POINTING_NOWHERE == said]
    return exact or [one for one in found if one.parameter and said and said <= words_of(one.name)]


def _name_said(turn: Turn) -> str:
    target = turn.intent.target
    names = [anchor.name.text for anchor in target.anchors if anchor.name]
    return names[0] if len(names) == 1 and not target.is_counted else value_words(turn).text


def _reworded(turn: Turn, deed: Deed, name: str) -> Response | None:
    command = name.join(deed.wording)
    if len(command) > MAX_COMMAND_CHARACTERS:
        return None
    return Response(
        Result("unsure", 0.0, _NEEDS_A_BROWSER, clauses=turn.parse(command).clauses or (command,))
    )
