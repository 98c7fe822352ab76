"""Puts back the fields that the last turn changed."""

from flin.conversation.changing import fields_set
from flin.conversation.deeds import GONE, replayed
from flin.conversation.holding import can_hold
from flin.conversation.phrasing import move_told, short, yes_or_no
from flin.conversation.turn import Response, Turn
from flin.english.conversation import UNDOING
from flin.memory import Deed, Move, Setting
from flin.parsing.narrowing.names import name_of
from flin.parsing.verbs.clause import refusal


def undo(turn: Turn) -> Response:
    deed = turn.memory.history[-1] if turn.memory.history else None
    why = _obstacle(turn, deed) if deed else "there is nothing to undo"
    if why or not deed:
        return _by_the_page(turn) or Response(refusal(why))
    restored = tuple(Setting(one.field, one.before, one.value) for one in deed.settings)
    # A search is run again with what it had, unless that was nothing.
    subject = Deed(restored, deed.moves if all(one.value for one in restored) else ())
    result = replayed(turn, subject)
    result = replayed(turn, Deed(restored)) if result.status == "unsure" else result
    if changed := _changed_since(turn, deed):
        return yes_or_no(turn, result.doubted(f"{changed} has changed since the last step"), subject)
    whole = next((old for old in turn.memory.history[-2:-1] if set(old.spots) >= set(deed.spots)), subject)
    return Response(result, subject=whole, undoes=True, again=turn.command)


def _obstacle(turn: Turn, deed: Deed) -> str:
    if lasting := [move for move in deed.moves if not (deed.settings and turn.only_looks(move))]:
        where = f" for {short(deed.row)}" if deed.row and deed.row not in move_told(lasting[-1]) else ""
        return f"the last step can't be undone: {move_told(lasting[-1])}{where}"
    for setting in deed.settings:
        field, name = turn.things.find(setting.field), short(setting.field.name)
        if not (field and field.parameter):
            return f"the last step can't be undone: {GONE}"
        if setting.before is None:
            return f"the last step can't be undone: what {name} held before was not kept"
        if not can_hold(field.parameter, setting.before):
            return f"the last step can't be undone: {name} can't be put back as it was"
    return ""


def _changed_since(turn: Turn, deed: Deed) -> str:
    """The form may by now be another record's. A page may also write a value out more fully."""
    for field, setting in fields_set(turn, deed) if deed.is_made else ():
        held = turn.held(field)
        left, shown = ("".join(name_of(" ".join(one))) for one in (setting.value or (), held))
        if (
            setting.value is not None
            and held != setting.before
            and not (left in shown if left else not shown)
        ):
            return short(field.name)
    return ""


def _by_the_page(turn: Turn) -> Response | None:
    """A page may have a way of its own, as in the note that follows a deletion."""
    controls = (one for role in ("button", "link", "menuitem") for one in turn.things.of_role(role))
    found = [one for one in controls if name_of(one.name)[:1] == (UNDOING,) and not one.is_hidden]
    if len(found) != 1:
        return None
    return Response(replayed(turn, Deed(moves=(Move("click", turn.things.spot_of(found[0])),))))
