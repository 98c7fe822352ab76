"""The answer to a question for one field's value."""

from dataclasses import replace

from flin.command.intent import Words
from flin.command.words import plain_words
from flin.conversation.agreeing import agrees
from flin.conversation.changing import by_name, revised_deed
from flin.conversation.deeds import completed, replayed, with_settings
from flin.conversation.fitting import Strength, fit, form_values, takes_any_text, value_words, whole_words
from flin.conversation.follow_ups.revising import revise
from flin.conversation.phrasing import what_value, yes_or_no
from flin.conversation.things import Thing
from flin.conversation.turn import Response, Turn
from flin.english.conversation import CORRECTING, LEADING_TO_A_NAME, NO, YES
from flin.memory import Asked
from flin.parsing.narrowing.names import name_of
from flin.results import ActionRef, Result, Unmatched, Value
from flin.schema import Action, Parameter


def value_given(turn: Turn, asked: Asked) -> Response | None:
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
    if _changes_the_subject(turn, field.action):
        return None
    is_text = takes_any_text(parameter)
    found = fit(turn, field, _text_given(turn, parameter) if is_text else value_words(turn))
    corrects = intent.follow_up == "revise" and not CORRECTING.isdisjoint(plain_words(intent.text))
    may_revise = corrects or (
        intent.follow_up == "revise" and found.strength < Strength.PLAIN and not is_text
    )
    if may_revise and (response := revise(turn, Strength.PLAIN)):
        return response
    if found.strength:
        response = _given(turn, asked, [field], list(found.values))
        if is_text and not _is_verbatim(parameter) and _may_be_a_command(turn, field.action):
            guess = replace(response.result, status="unsure", reason="the answer may be a command")
            return yes_or_no(turn, guess, response.subject or asked.deed)
        return response
    ordinary = turn.ordinary
    if ordinary.status == "ok" and _is_about(turn, field.action):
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


def _text_given(turn: Turn, field: Parameter) -> Words:
    """All of it, unless it has a lead-in: "it's Ada", "from Nice"."""
    intent, whole = turn.intent, whole_words(turn)
    is_worded = intent.verb == "set" or intent.follow_up == "revise"
    if _is_verbatim(field):
        return intent.value if is_worded and intent.value.span[0] else whole
    has_lead_in = is_worded or not LEADING_TO_A_NAME.isdisjoint(plain_words(whole.text)[:1])
    return value_words(turn) if has_lead_in else whole


def _is_verbatim(field: Parameter) -> bool:
    return field.widget == "textarea" or field.type == "password"


def _is_about(turn: Turn, form: Action) -> bool:
    result = turn.ordinary
    return bool(result.values and result.action and result.action.id == form.id)


def _changes_the_subject(turn: Turn, form: Action) -> bool:
    """A name or a place may also be a link's caption, so only a verb, or a menu's own link, is a command."""
    intent, result = turn.intent, turn.ordinary
    if intent.follow_up or result.status != "ok" or _is_about(turn, form):
        return False
    action = turn.things.index.actions.get(result.action.id) if result.action else None
    is_in_a_menu = action and action.region != "main" and not result.values
    has_a_verb = intent.deed or intent.verb not in ("do", "set") or len(turn.intents) > 1
    return bool(has_a_verb or (intent.target and intent.value) or is_in_a_menu)


def _may_be_a_command(turn: Turn, form: Action) -> bool:
    """One that the page has nothing for. "Call the plumber" may as well be a task's title."""
    intent, words = turn.intent, plain_words(turn.intent.text)
    if intent.follow_up or len(words) < 2 or _is_about(turn, form):
        return False
    begins_with_a_deed = plain_words(intent.deed)[:1] == words[:1]
    return (
        begins_with_a_deed
        or intent.verb not in ("do", "set")
        or intent.mood != "request"
        or len(turn.intents) > 1
    )


def _given(turn: Turn, asked: Asked, fields: list[Thing], values: list[Value]) -> Response:
    changed, said = revised_deed(turn, fields, values)
    names = {value.parameter for value in said}
    deed = with_settings(asked.deed, [one for one in changed.settings if one.field.name in names])
    return Response(completed(turn, deed, tuple(said)), subject=deed)
