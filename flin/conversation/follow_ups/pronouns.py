"""What "it", "that" and "his" stand for: the last field or control, or its row."""

import re
from dataclasses import replace

from flin.command.words import Span, plain_words, quoted_spans
from flin.conversation.changing import fields_set
from flin.conversation.deeds import deed_of, replayed, setting_of
from flin.conversation.follow_ups.revising import revise
from flin.conversation.follow_ups.shifting import shift
from flin.conversation.holding import joined, without
from flin.conversation.things import Thing
from flin.conversation.turn import Response, Turn
from flin.english.conversation import NOT_OWNED, PRONOUN
from flin.memory import ON, Deed
from flin.page import Page
from flin.parsing.verbs.focused import types_with_no_target
from flin.results import Result

_TICKS = frozenset({"check", "uncheck", "toggle"})


def with_referent(turn: Turn) -> Response | None:
    deed, intent = turn.memory.last, turn.intent
    if not deed or len(turn.intents) > 1 or intent.mood != "request":
        return None
    if not (pronoun := _pronoun(turn)):
        return _in_the_last_field(turn, deed)
    following = plain_words(intent.text[pronoun.end() :])[:1]
    if pronoun["owner"] and NOT_OWNED.isdisjoint(following):
        return Response(_with(turn, pronoun.span(), f"{deed.row}'s")) if deed.row else None
    fields = [field for field, _ in fields_set(turn, deed)]
    if fields and intent.verb == "set" and intent.value and (response := revise(turn)):
        return response
    if intent.verb in _TICKS and (response := _ticked(turn, deed)):
        return response
    touched = (one for spot in deed.spots if (one := turn.things.find(spot)))
    own = fields or [(one.target and turn.things.field_at(one.target.selector)) or one for one in touched]
    if len(own) == 1 and intent.verb not in {"do", "set", *_TICKS} and (own[0].parameter or not intent.value):
        result = _with(turn, pronoun.span(), own[0].name, turn.page_of(own[0]))
        is_the_page = result.status != "ok" and turn.ordinary.status == "ok" and not turn.ordinary.action
        return None if is_the_page else Response(result)
    if deed.row:
        result = _with(turn, pronoun.span(), deed.row)
        is_elsewhere = turn.ordinary.status != "ok" or deed_of(turn, turn.ordinary).row not in ("", deed.row)
        return Response(result) if result.status == "ok" or is_elsewhere else None
    if len(own) != 1 or not own[0].parameter or turn.ordinary.status == "ok":
        return None
    result = _with(turn, pronoun.span(), own[0].name)
    return shift(turn) or (Response(result) if result.status == "ok" else None)


def _pronoun(turn: Turn) -> re.Match[str] | None:
    """Not one inside a value, nor the "that" of "that report"."""
    intent, target = turn.intent, turn.intent.target
    names = [words for words in (target.name, *(anchor.name for anchor in target.anchors)) if words]
    texts = [intent.value.span, *quoted_spans(intent.text)]
    for found in PRONOUN.finditer(intent.text):
        if any(start <= found.start() < end for start, end in texts) or found[0] == "IT":
            continue
        if found["owner"] or not names or any(words.text == found[0] for words in names):
            return found
    return None


def _with(turn: Turn, span: Span, name: str, page: Page | None = None) -> Result:
    """The answer with the name in the pronoun's place, and spans that point into the command as given."""
    text, (start, end) = turn.intent.text, span
    result = turn.parse(text[:start] + name + text[end:], page)

    def moved(own: Span) -> Span:
        first, last = (edge + end - start - len(name) if edge >= start + len(name) else edge for edge in own)
        return (
            start if start < own[0] < start + len(name) else first,
            end if start < own[1] < start + len(name) else last,
        )

    def mention(own: Span) -> str:
        return turn.command[slice(*moved(own))]

    values = tuple(replace(one, span=moved(one.span), mention=mention(one.span)) for one in result.values)
    unmatched = tuple(
        replace(one, span=moved(one.span), mention=mention(one.span)) for one in result.unmatched
    )
    return replace(result, values=values, unmatched=unmatched)


def _ticked(turn: Turn, deed: Deed) -> Response | None:
    settings = []
    for field, old in fields_set(turn, deed):
        if not field.parameter or not (field.parameter.type == "boolean" or field.parameter.multiple):
            return None
        held, before, value = turn.held(field), old.before or (), old.value or ()
        touched = joined(without(value, before), without(before, value)) or value
        touched = ON if field.parameter.type == "boolean" else touched
        is_on = turn.intent.verb == "check" or (turn.intent.verb == "toggle" and without(touched, held))
        settings.append(setting_of(turn, field, joined(held, touched) if is_on else without(held, touched)))
    return Response(replayed(turn, Deed(tuple(settings)))) if settings else None


def _in_the_last_field(turn: Turn, deed: Deed) -> Response | None:
    """A key goes to the field just filled, and text to one that was only clicked."""
    intent = turn.intent
    if intent.target or turn.page.focused or not (intent.verb == "press" or types_with_no_target(intent)):
        return None
    is_about_it = not deed.moves if intent.verb == "press" and deed.settings else not deed.settings
    thing: Thing | None = turn.things.find(deed.spots[-1]) if deed.spots and is_about_it else None
    control = thing and thing.target and turn.things.control_at(thing.target.selector)
    if not (control and control.role == "field") or any(move.op == "press" for move in deed.moves):
        return None
    return Response(turn.parse(intent.text, replace(turn.page, focused=control.element)))
