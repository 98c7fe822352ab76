"""A clause with no target of its own, on a page that says which field is in use: "..., and type boots"."""

from dataclasses import replace

from flin.command.browser_values import read_chord
from flin.command.intent import Description, Intent, Words
from flin.command.words import plain_words
from flin.english.pointing import CLEARING_IT, TYPING
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.verbs.clause import Clause, Handler
from flin.parsing.verbs.fields import clear
from flin.results import Result, Step


def types_with_no_target(intent: Intent) -> bool:
    """Unlike "choose Red", which finds its own field."""
    leading = plain_words(intent.text[: intent.value.span[0]])
    return intent.verb == "set" and not intent.target and not TYPING.isdisjoint(leading)


def on_the_focused(clause: Clause, handle: Handler) -> Result | None:
    intent, field = clause.intent, clause.page.focused
    if field and " ".join(plain_words(intent.text)) in CLEARING_IT:  # too short for the reader to be sure of
        intent, handle = replace(intent, verb="clear", target=Description(), is_whole=True), clear
    if not field or intent.target or not intent.is_whole:
        return None
    if intent.verb == "press" and (chord := read_chord(intent.value.text)):
        return clause.done([Step("press", field.target.selector, chord)], field)
    is_meant = types_with_no_target(intent) or intent.verb == "clear"
    if not (is_meant or intent.verb == "append" or (intent.verb == "set" and field.role == "select")):
        return None
    if not (own := clause.field_of(field)):
        return None
    page = replace(clause.page, actions=(replace(own[0], parameters=own[1:]),), elements=(field,))
    pointed = replace(intent, target=Description(kind=Words("field")))
    result = handle(replace(clause, intent=pointed, page=page, index=OutlineIndex(page)))
    return result if is_meant or result.status == "ok" else None
