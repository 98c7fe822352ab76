"""Tells which kind of follow-up a turn is, if it is one, and hands it to that kind's handler."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from flin.command.intent import FollowUp
from flin.command.words import plain_words
from flin.conversation.changing import continued
from flin.conversation.fitting import Strength
from flin.conversation.follow_ups import answers, pronouns, repeating, replying, revising, shifting, undoing
from flin.conversation.pointing import naming_words
from flin.conversation.turn import Response, Turn
from flin.english.conversation import ADDING, CORRECTING, DIRECTIONS, FROM_THAT_DAY
from flin.parsing.narrowing.names import name_of, stems_of
from flin.parsing.verbs.clause import refusal

_HANDLERS: Mapping[FollowUp | None, Callable[[Turn], Response | None]] = {
    "revise": lambda turn: shifting.lengthened(turn) or revising.revise(turn),
    "shift": shifting.shift,
    "repeat": lambda turn: repeating.repeat(turn) or revising.revise(turn, Strength.LIKELY),
    "other": repeating.other,
    "pick": lambda turn: revising.revise(turn, Strength.PLAIN),
}
_NEEDS_A_PAST = {
    "yes": "no question is waiting for an answer",
    "no": "no question is waiting for an answer",
    "repeat": "there is no earlier step that fits",
    "other": "there is no other one to take",
}
_ASKS_SOMETHING_ELSE = "the question may be about something else"
_LONGEST_VALUE = 4  # words, of a turn that may be a value and nothing else


def follow_up(turn: Turn) -> Response | None:
    """None for a command of its own."""
    asked = turn.memory.asked
    if asked and (response := answers.answer(turn, asked)):
        return response
    kind = _kind_of(turn)
    if kind in ("options", "missing"):
        is_a_caption = len(name_of(turn.command)) < 3 and name_of(turn.command) in turn.things.index.by_name
        if (is_a_caption or not turn.intent.is_whole) and turn.ordinary.status == "ok" and _is_named(turn):
            return None
        if turn.intent.deed and not turn.intent.is_whole:
            return None  # it asks for one thing, and a list of others would pass for that
        response = replying.options(turn) if kind == "options" else replying.missing(turn)
        is_about_more = kind == "options" and not turn.intent.is_whole  # "what are the rules here?"
        return Response(response.result.doubted(_ASKS_SOMETHING_ELSE)) if is_about_more else response
    if kind == "undo" and (turn.intent.is_whole or turn.ordinary.status != "ok"):
        is_untouched = asked and not (asked.kind == "consent" and asked.deed.settings)
        return Response(replying.replied(answers.DROPPED)) if is_untouched else undoing.undo(turn)
    if kind in _HANDLERS and (response := _HANDLERS[kind](turn)):
        if kind == "repeat" and asked and asked.kind == "yes":
            return replace(response, result=response.result.doubted("the step to repeat was only a guess"))
        return response
    if response := pronouns.with_referent(turn):
        return response
    if _may_revise(turn) and (response := _as_a_value(turn) or continued(turn)):
        return response
    if kind in _NEEDS_A_PAST and kind == turn.intent.follow_up and not _is_named(turn):
        return Response(refusal(_NEEDS_A_PAST[kind]))
    return None


def _kind_of(turn: Turn) -> FollowUp | None:
    """The reader's, but for words that it is costly to overlook."""
    intent, kind = turn.intent, turn.intent.follow_up
    if not _may_revise(turn):
        return None if kind in ("revise", "pick") else kind
    if kind not in (None, "revise", "pick") or intent.mood != "request" or len(turn.intents) > 1:
        return kind
    said = plain_words(intent.text)
    if FROM_THAT_DAY.search(intent.text):
        return "shift"
    if not kind and (intent.verb not in ("do", "set") or turn.ordinary.status == "ok"):
        return None
    if ADDING.search(intent.text) and CORRECTING.isdisjoint(said) and (kind or not intent.deed):
        return "repeat"
    return kind or (None if DIRECTIONS[0].keys().isdisjoint(said) else "shift")


def _may_revise(turn: Turn) -> bool:
    """In "enter Ada and Lovelace", the second name is not in place of the first."""
    return bool(turn.subject) and turn.memory.turn != "clause"


def _as_a_value(turn: Turn) -> Response | None:
    """A few words with no verb, which do nothing by themselves: "Friday"."""
    intent = turn.intent
    is_bare = not (intent.follow_up or intent.deed) and intent.verb == "do" and intent.mood == "request"
    if not (is_bare and 0 < len(naming_words(turn)) <= _LONGEST_VALUE) or turn.ordinary.status == "ok":
        return None
    response = revising.revise(turn, Strength.PLAIN)
    return response if response and response.result.values else None


def _is_named(turn: Turn) -> bool:
    """The page has a control for those very words, or a dialog that asks for a yes or a no."""
    result = turn.ordinary
    action = turn.things.index.actions.get(result.action.id) if result.action else None
    if result.clauses or not action:
        return bool(result.clauses or result.steps)
    is_an_answer = action.region == "dialog" or name_of(action.name)[:1] in {("yes",), ("no",)}
    is_asked = is_an_answer and turn.intent.follow_up in ("yes", "no")
    return is_asked or bool(
        stems_of(action.name, *(v.parameter for v in result.values)) & stems_of(turn.command)
    )
