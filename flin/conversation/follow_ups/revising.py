"""Another value in place of the last: "make it three", "actually Friday", "red instead"."""

import re
from dataclasses import replace

from rapidfuzz import fuzz

from flin.command.intent import Words
from flin.command.words import plain_words
from flin.conversation.changing import by_name, fields_set, revised, revised_deed, value_now
from flin.conversation.deeds import replayed
from flin.conversation.fitting import Fit, Strength, fit, form_values, shape_of, takes_any_text, value_words
from flin.conversation.follow_ups.repeating import elsewhere, ticks_only
from flin.conversation.holding import is_private
from flin.conversation.phrasing import MOST_CHOICES, what_value, which, yes_or_no
from flin.conversation.things import Thing
from flin.conversation.turn import Response, Turn
from flin.english.conversation import BEFORE_A_COUNT, LENGTH_OF_TIME
from flin.memory import Choice
from flin.parsing.checking.reasons import CONTESTED
from flin.parsing.narrowing.names import stems_of
from flin.results import Result, Unmatched
from flin.values import plain

_RESPELT = 70  # the likeness of "Smyth" and "Smith", out of 100
_MOST_FIELDS = 30


def revise(turn: Turn, least: Strength = Strength.ODD) -> Response | None:
    """With a higher `least`, it leaves alone a turn that may well be something else."""
    groups = _groups(turn)
    subject = turn.subject
    gave_values = groups and subject and subject.settings and not ticks_only(subject)
    if not gave_values and (response := elsewhere(turn, instead=True)):
        return response
    if not groups:
        return None
    form = groups[0][0]
    if form.action and (values := form_values(turn, form.action)):
        return revised(turn, by_name(turn, form, values), values)
    words = value_words(turn)
    fits = [[_fit(turn, field, words) for field in group] for group in groups]
    if found := _plainest(turn, fits, words):
        return settled(turn, found)
    if response := elsewhere(turn, instead=True):
        return response
    return _less_plainly(turn, fits, words, least) if least < Strength.PLAIN else None


def settled(turn: Turn, fits: list[Fit]) -> Response:
    """With several, the user is asked."""
    if len(fits) == 1:
        return revised(turn, [fits[0].field], fits[0].values)
    first = revised(turn, [fits[0].field], fits[0].values).result
    subjects = [(one, revised(turn, [one.field], one.values).subject) for one in fits[:MOST_CHOICES]]
    choices = [Choice(one.field.name, deed) for one, deed in subjects if deed]
    result = replace(first, status="unsure", reason=CONTESTED, question=None, choices=())
    return which(result, "field", choices) if choices and first.action else Response(first)


def _groups(turn: Turn) -> list[list[Thing]]:
    """The fields that each recent turn set, and last the rest of the latest one's form."""
    seen: list[Thing] = []
    groups = []
    for deed in turn.recent:
        own = [field for field, _ in fields_set(turn, deed) if field not in seen]
        seen += own
        groups += [own[:_MOST_FIELDS]] if own else []
    form = turn.things.fields_of(seen[0].action) if seen else []
    rest = [
        f
        for f in form
        if f not in seen and not f.is_hidden and f.parameter and not takes_any_text(f.parameter)
    ]
    is_in_a_row = seen and turn.things.row_of(seen[0])
    return [*groups, [] if is_in_a_row else rest[:_MOST_FIELDS]] if groups else []


def _fit(turn: Turn, field: Thing, words: Words) -> Fit:
    former = " ".join(value_now(turn, field))
    length = LENGTH_OF_TIME.search(plain(turn.intent.text))
    is_a_count = shape_of(turn, former or "0") == "number" and shape_of(turn, words.text) == "number"
    if length and is_a_count and not stems_of(length["unit"]) & stems_of(field.name, former):
        return Fit(field, (), Strength.NONE)  # five nights are not five guests
    ruled_out = next((one.text for one in turn.intent.excluded), "")
    if not (field.parameter and takes_any_text(field.parameter) and former):
        return fit(turn, field, words, former)
    # "Friday, not Thursday" may be about one word of a longer text.
    if ruled_out and (part := re.search(rf"(?i)(?<!\w){re.escape(ruled_out)}(?!\w)", former)):
        whole = Words(former[: part.start()] + words.text + former[part.end() :], words.span)
        found = fit(turn, field, whole, former)
        return replace(found, strength=Strength.PLAIN) if found.strength else found
    found = fit(turn, field, words, former)
    is_respelt = found.strength and fuzz.ratio(former.casefold(), words.text.casefold()) >= _RESPELT
    return replace(found, strength=Strength.PLAIN) if is_respelt else found


def _plainest(turn: Turn, fits: list[list[Fit]], words: Words) -> list[Fit]:
    """Of the fields that were set, those of the latest turn that has any that plainly fit."""
    for place, group in enumerate(fits[:-1]):
        if found := _narrowed(turn, [one for one in group if one.strength is Strength.PLAIN]):
            return _or_an_hour(turn, found, fits[: place + 1], words)
    return []


def _less_plainly(turn: Turn, fits: list[list[Fit]], words: Words, least: Strength) -> Response | None:
    def of(strength: Strength, group: list[Fit]) -> list[Fit]:
        return _narrowed(turn, [one for one in group if one.strength is strength])

    unset = _or_an_hour(turn, of(Strength.PLAIN, fits[-1]), fits, words)
    likely = of(Strength.LIKELY, fits[0])
    shape = shape_of(turn, words.text)
    older = (of(Strength.LIKELY, group) for group in fits[1:-1])
    if found := (unset if shape == "number" else []) or likely or unset or next(filter(None, older), []):
        return settled(turn, found)
    alike = [one for one in fits[0] if shape_of(turn, " ".join(value_now(turn, one.field))) == shape]
    meant = alike if len(fits[0]) > 1 else fits[0]
    if least > Strength.ODD or len(meant) != 1 or not (only := meant[0]).field.parameter:
        return None
    deed, said = revised_deed(turn, [only.field], only.values)
    if only.strength is Strength.ODD and not is_private(only.field.parameter):
        guess = revised(turn, [only.field], only.values)
        doubted = guess.result.doubted(f"{only.field.name} held another kind of value")
        return yes_or_no(turn, doubted, guess.subject) if guess.subject else guess
    if not only.doubt or turn.ordinary.status == "ok":
        return None
    unmatched = () if only.values else (Unmatched(only.field.name, words.text, words.span),)
    action = replayed(turn, deed, said).action or turn.ordinary.action
    result = Result("unsure", 0.0, only.doubt, action, unmatched=unmatched)
    rest = revised(turn, [only.field], only.values).subject or deed
    rest = replace(rest, settings=tuple(one for one in rest.settings if one.field.name != only.field.name))
    return what_value(turn, result, rest, only.field)


def _narrowed(turn: Turn, fits: list[Fit]) -> list[Fit]:
    """By a word of the field's name, or by the value that the turn rules out."""
    said = stems_of(turn.intent.text)
    named = [one for one in fits if stems_of(one.field.name) & said]
    held = [
        one
        for one in fits
        for words in turn.intent.excluded
        if tuple(str(v.value) for v in fit(turn, one.field, words).values) == value_now(turn, one.field)
    ]
    return named or held or fits


def _or_an_hour(turn: Turn, found: list[Fit], groups: list[list[Fit]], words: Words) -> list[Fit]:
    """After "two at 7", "make it three" is the count, and "make it 8" may be either."""
    if not (found and plain(words.text).isdecimal()) or plain_words(turn.intent.text[: words.span[0]])[
        -1:
    ] == [BEFORE_A_COUNT]:
        return found
    number = int(plain(words.text)[:9])

    def distance(one: Fit, turn_round: int = 0) -> int:
        held = re.search(r"\d{1,9}", " ".join(value_now(turn, one.field)))
        former = int(held[0]) if held else 0
        return abs(number - ((former % turn_round or turn_round) if turn_round else former))

    for group in groups:
        for one in group:
            is_a_time = shape_of(turn, " ".join(value_now(turn, one.field))) == "time"
            if is_a_time and one.strength and distance(one, 12) < min(map(distance, found)):
                return [*found, one] if group is groups[-1] else [one]
    return found
