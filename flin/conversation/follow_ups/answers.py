"""A turn that follows a question: it answers it, drops it, or changes the subject."""

from dataclasses import replace

from flin.command.words import plain_words
from flin.conversation.agreeing import agrees, declines
from flin.conversation.asking.namesakes import ask_which, having
from flin.conversation.deeds import completed, replayed, with_settings
from flin.conversation.follow_ups.filling import value_given
from flin.conversation.follow_ups.replying import replied
from flin.conversation.phrasing import what_value, which
from flin.conversation.pointing import done_to, focus_of, pointed_at
from flin.conversation.things import Thing
from flin.conversation.turn import Response, Turn
from flin.english.conversation import POINTING_NOWHERE
from flin.english.pointing import EVERY
from flin.memory import Asked, Choice, Deed
from flin.results import Result

DROPPED = "All right, I've dropped that."


def answer(turn: Turn, asked: Asked) -> Response | None:
    """None if the turn is no answer."""
    if asked.kind == "value":
        response = value_given(turn, asked)
    elif asked.kind == "which":
        response = _picked(turn, asked)
    else:
        response = _agreed(turn, asked) if agrees(turn.intents) else None
    if response:
        return replace(response, is_an_answer=True)
    return Response(replied(DROPPED)) if declines(turn.intents) else None


def asked_again(turn: Turn, asked: Asked, result: Result) -> Response:
    """For a turn that leaves the question open. A yes is only ever for the turn just before it."""
    if asked.kind == "which" and asked.choices:
        return replace(which(result, "one", asked.choices), asked=asked)
    field = turn.things.find(asked.field)
    if field and field.parameter:
        return what_value(turn, result, asked.deed, field)
    return Response(result, asked if asked.kind == "which" else None)


def _agreed(turn: Turn, asked: Asked) -> Response:
    result = completed(turn, asked.deed, begun=asked.kind == "consent")
    return Response(result, subject=asked.deed, other=turn.memory.other)


def _picked(turn: Turn, asked: Asked) -> Response | None:
    if exact := [one for one in asked.choices if one.label.casefold() == turn.command.strip().casefold()]:
        return _chosen(turn, asked, exact[0])
    if all_of_them := _all_of_them(turn, asked):
        return all_of_them
    if turn.intent.follow_up in ("yes", "no", "undo", "other"):
        return None
    if (
        not turn.intent.follow_up
        and (turn.intent.deed or turn.intent.verb != "do")
        and turn.ordinary.status == "ok"
    ):
        return None
    offered = {_thing_of(turn, choice, asked): choice for choice in asked.choices}
    if len(found := pointed_at(turn, list(offered))) == 1:
        return _chosen(turn, asked, offered[found[0]])
    if found:
        result = replayed(turn, offered[found[0]].deed).doubted("the answer fits several of the choices")
        return which(result, "one", [offered[one] for one in found])
    focus = focus_of(asked.deed)
    peers = turn.things.peers(focus) if focus else []
    is_counted = turn.intent.target.is_counted or turn.command.strip().isdecimal()
    found = [] if offered and is_counted else pointed_at(turn, having(turn, peers, asked.about))
    if len(found) > 1:
        return ask_which(turn, asked.deed, found, set(asked.about.split()))
    moved = done_to(turn, asked.deed, found[0]) if found else None
    return Response(completed(turn, moved)) if moved else None


def _all_of_them(turn: Turn, asked: Asked) -> Response | None:
    """Only for values. After one click, the page may no longer be the one that was asked about."""
    said = set(plain_words(turn.intent.text)) - POINTING_NOWHERE - {"them"}
    if not (said and said <= EVERY and asked.choices) or any(one.deed.moves for one in asked.choices):
        return None
    settings = [setting for choice in asked.choices for setting in choice.deed.settings]
    return Response(completed(turn, with_settings(Deed(), settings)))


def _chosen(turn: Turn, asked: Asked, choice: Choice) -> Response:
    others = [one.deed for one in asked.choices if one is not choice]
    return Response(completed(turn, choice.deed), other=others[0] if len(others) == 1 else None)


def _thing_of(turn: Turn, choice: Choice, asked: Asked) -> Thing:
    """What tells a choice from the others, under the name that it was offered by."""
    shared = set.intersection(*(set(one.deed.spots) for one in asked.choices))
    found = (turn.things.find(spot) for spot in choice.deed.spots if spot not in shared)
    if not (own := next(filter(None, found), None)):
        return Thing("", choice.label, None)
    return own if own.name == choice.label else replace(own, name=f"{choice.label} {own.name}")
