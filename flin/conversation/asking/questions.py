"""The question that would settle a result's doubt, if one would."""

from dataclasses import replace

from flin.conversation.asking.namesakes import ask_between_namesakes
from flin.conversation.deeds import deed_of, replayed, setting_of
from flin.conversation.phrasing import MOST_CHOICES, listed, short, told, what_value, which, yes_or_no
from flin.conversation.things import Thing
from flin.conversation.turn import Response, Turn
from flin.memory import Choice, Deed
from flin.page import Page
from flin.parsing.checking.objections import nature_of
from flin.parsing.checking.reasons import (
    CONTESTED,
    FORBIDDEN,
    LOW_CONFIDENCE,
    NAMESAKES,
    NO_VALUE,
    RULED_OUT,
    SEVERAL_ACTIONS,
    UNFILLED,
)
from flin.parsing.checking.secrets import misplaced_secrets
from flin.parsing.narrowing.names import stems_of
from flin.results import Result

_RIVAL = 0.15  # an alternative's confidence, from which it is offered
_WORTH_ASKING = 0.2
_SURE_VALUE = 0.9


def with_question(turn: Turn, result: Result, *, follows_up: bool) -> Response:
    is_no_guess = (result.reason or "").startswith((FORBIDDEN, RULED_OUT, SEVERAL_ACTIONS))
    if result.status == "ok" or result.clauses or is_no_guess:
        return Response(result)
    is_a_request = follows_up or turn.intent.mood == "request"
    response = _question(turn, result, follows_up=follows_up) if is_a_request else None
    response = response or Response(result)
    if response.result.reason == LOW_CONFIDENCE:
        return replace(response, result=replace(response.result, reason=_in_doubt(result)))
    return response


def _question(turn: Turn, result: Result, *, follows_up: bool) -> Response | None:
    action = turn.things.index.actions.get(result.action.id) if result.action else None
    if action and not follows_up and any(misplaced_secrets(turn.command, action, result.values)):
        return None
    reason = result.reason or ""
    may_have_namesakes = (action or reason == NAMESAKES) and not follows_up and not result.unmatched
    if may_have_namesakes and (response := ask_between_namesakes(turn, result)):
        return response
    if not action:
        return None
    deed, fields = deed_of(turn, result), turn.things.fields_of(action)
    if len(result.unmatched) > 1 or any(not mention.parameter for mention in result.unmatched):
        return None  # no one answer would settle it
    if field := _field_named(turn, result, fields) or _field_in_doubt(result, fields):
        rest = tuple(one for one in deed.settings if one.field.name != field.name)
        return what_value(turn, result, replace(deed, settings=rest), field)
    if reason == CONTESTED and (response := _which_field(turn, result, deed, fields)):
        return response
    if reason == LOW_CONFIDENCE and (response := _which_action(turn, result, deed)):
        return response
    # A yes can't supply what the form has no place for, nor enable a control.
    made = replayed(turn, deed)
    can_be_made = not result.unmatched and (made.reason or UNFILLED).startswith(UNFILLED)
    if not can_be_made or result.confidence < _WORTH_ASKING:
        return None
    if deed.settings and (field := _field_in_doubt(made, fields)):  # its answer is also the yes
        return what_value(turn, result, deed, field, lead=f"I'll {told(turn, deed)}. ")
    return yes_or_no(turn, result, deed)


def _field_named(turn: Turn, result: Result, fields: list[Thing]) -> Thing | None:
    """For "change the date", which doesn't say to what."""
    said = stems_of(turn.intent.target.name.text) if result.reason == NO_VALUE else frozenset()
    named = [field for field in fields if said and said <= stems_of(field.name) and not field.is_hidden]
    return named[0] if len(named) == 1 else None


def _field_in_doubt(result: Result, fields: list[Thing]) -> Thing | None:
    reason, by_name = result.reason or "", {field.name: field for field in fields if not field.is_hidden}
    names = [name for name in by_name if reason.startswith(f"{name}: ")]
    names += [mention.parameter for mention in result.unmatched if mention.parameter]
    if reason.startswith(UNFILLED) or reason == NO_VALUE:
        names += result.missing or (list(by_name) if len(by_name) == 1 else ())
    return next((field for name in names for field in fields if field.name == name), None)


def _which_field(turn: Turn, result: Result, deed: Deed, fields: list[Thing]) -> Response | None:
    given = {setting.field.name for setting in deed.settings}
    for setting in deed.settings:
        own = turn.things.find(setting.field)
        nature = nature_of(own.parameter) if own and own.parameter else ""
        rivals = [
            field
            for field in fields
            if field.parameter and nature and nature_of(field.parameter) == nature and not field.is_hidden
            if field.name not in given or field is own
        ]
        if 1 < len(rivals) <= MOST_CHOICES and setting.value:
            rest = tuple(one for one in deed.settings if one is not setting)
            moved = [replace(deed, settings=(*rest, setting_of(turn, f, setting.value))) for f in rivals]
            choices = [Choice(field.name, one) for field, one in zip(rivals, moved, strict=True)]
            return which(result, f"field is {listed(setting.value)} for", choices)
    return None


def _which_action(turn: Turn, result: Result, deed: Deed) -> Response | None:
    choices = {_label(result): deed}
    for rival in (one for one in result.alternatives if one.confidence >= _RIVAL):
        alone = Page((turn.page.action(rival.action.id),), turn.page.locale)
        own = turn.stages.answerer.answer_unread(turn.intent.text, alone, turn.context)
        is_safe = not any(misplaced_secrets(turn.command, alone.actions[0], own.values))
        if is_safe and own.action and own.reason in (None, LOW_CONFIDENCE):
            choices.setdefault(_label(own), deed_of(turn, own))
    usable = [Choice(label, one) for label, one in choices.items() if one.spots]
    return which(result, "one", usable) if len(usable) > 1 else None


def _label(result: Result) -> str:
    """A menu goes by its choice too."""
    name = result.action.name if result.action else ""
    is_chosen = [step.op for step in result.steps] in (["click"], ["select"]) and len(result.values) == 1
    return short(f"{name}: {result.values[0].value}" if is_chosen else name)


def _in_doubt(result: Result) -> str:
    """It names parts of the page, and quotes nothing from the command."""
    name = short(result.action.name) if result.action else "that step"
    rivals = [one.action.name for one in result.alternatives if one.confidence >= _RIVAL]
    weakest = min(result.values, key=lambda value: value.confidence, default=None)
    if rivals:
        return f"{LOW_CONFIDENCE} that {name} is meant, and not {listed(rivals, 'or')}"
    if weakest and weakest.confidence < _SURE_VALUE:
        return f"{LOW_CONFIDENCE} in the value for {short(weakest.parameter)}"
    return f"{LOW_CONFIDENCE} that {name} {'with these values ' * bool(weakest)}is what the command asks for"
