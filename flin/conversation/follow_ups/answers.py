"""A turn that follows a question: it answers it, drops it, or changes the subject."""

from dataclasses import replace

from flin.command.intent import Intent, Words
from flin.command.words import plain_words
from flin.conversation.asking.namesakes import ask_which, having
from flin.conversation.changing import by_name, revised_deed
from flin.conversation.deeds import replayed, with_settings
from flin.conversation.fitting import Strength, fit, form_values, takes_any_text, value_words, whole_words
from flin.conversation.follow_ups.replying import replied
from flin.conversation.follow_ups.revising import revise
from flin.conversation.phrasing import what_value, which
from flin.conversation.pointing import done_to, focus_of, pointed_at
from flin.conversation.things import Thing
from flin.conversation.turn import Response, Turn
from flin.english.conversation import CORRECTING, LEADING_TO_A_NAME, NO, YES
from flin.memory import Asked, Choice, Deed
from flin.parsing.narrowing.names import name_of
from flin.results import ActionRef, Result, Unmatched, Value

DROPPED = "All right, I've dropped that."


def agrees(intents: list[Intent]) -> bool:
    """Only a turn that is a yes and nothing else."""
    return _is_only(intents, "yes", YES)


def declines(intents: list[Intent]) -> bool:
    return _is_only(intents, "no", NO)


def answer(turn: Turn, asked: Asked) -> Response | None:
    """None if the turn is no answer."""
    if asked.kind == "value":
        response = _value(turn, asked)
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


def _is_only(intents: list[Intent], follow_up: str, word: str) -> bool:
    first = intents[0]
    is_the_word = name_of(first.text) == name_of(word)
    return len(intents) == 1 and (
        is_the_word or (first.follow_up == follow_up and first.is_whole and not (first.target or first.value))
    )


def _agreed(turn: Turn, asked: Asked) -> Response:
    result = _completed(turn, asked.deed, begun=asked.kind == "consent")
    return Response(result, subject=asked.deed, other=turn.memory.other)


def _completed(turn: Turn, deed: Deed, said: tuple[Value, ...] = (), *, begun: bool = False) -> Result:
    """A secret that was not kept is asked for again."""
    result = replayed(turn, deed, said, only_due=begun)
    given = {value.parameter for value in result.values}
    lost = [one.field.name for one in deed.settings if one.value is None and one.field.name not in given]
    return result.doubted(f"{lost[0]}: its value is not remembered") if lost and not begun else result


def _picked(turn: Turn, asked: Asked) -> Response | None:
    if exact := [one for one in asked.choices if one.label.casefold() == turn.command.strip().casefold()]:
        return _chosen(turn, asked, exact[0])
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
    return Response(_completed(turn, moved)) if moved else None


def _chosen(turn: Turn, asked: Asked, choice: Choice) -> Response:
    others = [one.deed for one in asked.choices if one is not choice]
    return Response(_completed(turn, choice.deed), other=others[0] if len(others) == 1 else None)


def _thing_of(turn: Turn, choice: Choice, asked: Asked) -> Thing:
    """What tells a choice from the others, under the name that it was offered by."""
    shared = set.intersection(*(set(one.deed.spots) for one in asked.choices))
    own = next(
        (one for spot in choice.deed.spots if spot not in shared and (one := turn.things.find(spot))), None
    )
    return (
        replace(own, name=f"{choice.label} {own.name}" if own.name != choice.label else own.name)
        if own
        else Thing("", choice.label, None)
    )


def _value(turn: Turn, asked: Asked) -> Response | None:
    field = turn.things.find(asked.field)
    if not (field and field.parameter and field.action):
        return None
    parameter, intent, whole = field.parameter, turn.intent, whole_words(turn)
    if parameter.type == "boolean" and agrees(turn.intents):
        return _given(turn, asked, [field], [Value(field.name, True, whole.text, whole.span, 1.0)])
    said = YES if agrees(turn.intents) else NO if name_of(whole.text) == name_of(NO) else whole.text
    if label := next((one for one in parameter.values if name_of(one) == name_of(said)), None):
        return _given(turn, asked, [field], [Value(field.name, label, whole.text, whole.span, 1.0)])
    if intent.follow_up in ("yes", "no", "undo", "options", "missing") and intent.is_whole:
        return None
    if values := [] if parameter.widget == "textarea" else form_values(turn, field.action):
        return _given(turn, asked, by_name(turn, field, values), values)
    if _changes_the_subject(turn, field):
        return None
    is_text = takes_any_text(parameter)
    found = fit(turn, field, _text_given(turn, field) if is_text else value_words(turn))
    corrects = intent.follow_up == "revise" and not CORRECTING.isdisjoint(plain_words(intent.text))
    may_revise = corrects or (
        intent.follow_up == "revise" and found.strength < Strength.PLAIN and not is_text
    )
    if may_revise and (response := revise(turn, Strength.PLAIN)):
        return response
    if found.strength:
        return _given(turn, asked, [field], list(found.values))
    ordinary = turn.ordinary
    if (
        ordinary.status == "ok"
        and ordinary.values
        and ordinary.action
        and ordinary.action.id == field.action.id
    ):
        return _given(turn, asked, by_name(turn, field, ordinary.values), list(ordinary.values))
    if intent.follow_up in ("shift", "repeat", "other") or ordinary.status == "ok":
        return None
    unmatched = (Unmatched(field.name, whole.text, whole.span),) if parameter.options else ()
    reason, action = found.doubt or f"that is no value for {field.name}", field.action
    kept = replayed(turn, asked.deed)
    result = Result(
        "unsure", 0.0, reason, ActionRef(action.id, action.name), kept.values, kept.missing, unmatched
    )
    return what_value(turn, result, asked.deed, field)


def _text_given(turn: Turn, field: Thing) -> Words:
    """All of it, unless it has a lead-in: "it's Ada", "from Nice"."""
    assert field.parameter and field.action
    intent, whole = turn.intent, whole_words(turn)
    if field.parameter.widget == "textarea" or field.parameter.type == "password":
        return (
            intent.value
            if intent.value
            and (intent.verb == "set" or intent.follow_up == "revise")
            and intent.value.span[0]
            else whole
        )
    first = plain_words(whole.text)[:1]
    has_lead_in = first and (
        first[0] in LEADING_TO_A_NAME or intent.follow_up == "revise" or intent.verb == "set"
    )
    return value_words(turn) if has_lead_in else whole


def _changes_the_subject(turn: Turn, field: Thing) -> bool:
    """A name or a place may also be a link's caption, so only a verb, or a menu's own link, is a command."""
    intent, result = turn.intent, turn.ordinary
    if intent.follow_up or not field.parameter or not field.action:
        return False
    is_its_own = result.action and result.action.id == field.action.id and result.values
    has_a_verb = bool(intent.deed) or intent.verb not in ("do", "set") or len(turn.intents) > 1
    if result.status == "ok" and not is_its_own:
        action = turn.things.index.actions.get(result.action.id) if result.action else None
        is_a_search = action and any(one.widget == "search" for one in action.parameters) and not has_a_verb
        return (
            has_a_verb
            or bool(intent.target and intent.value)
            or bool(action and action.region != "main" and not is_a_search and not result.values)
        )
    if field.parameter.widget == "textarea" or field.parameter.type == "password":
        return False
    is_long = len(intent.text.split()) > 1
    return (
        takes_any_text(field.parameter)
        and is_long
        and not is_its_own
        and (has_a_verb or intent.mood != "request")
    )


def _given(turn: Turn, asked: Asked, fields: list[Thing], values: list[Value]) -> Response:
    changed, said = revised_deed(turn, fields, values)
    names = {value.parameter for value in said}
    deed = with_settings(asked.deed, [one for one in changed.settings if one.field.name in names])
    return Response(_completed(turn, deed, tuple(said)))
