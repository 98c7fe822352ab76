"""How well some words do as a field's value."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum

from flin.command.intent import Intent, Words
from flin.command.words import plain_words, word_spans
from flin.conversation.things import Thing
from flin.conversation.turn import Turn
from flin.english.conversation import POINTING_NOWHERE
from flin.page import Page
from flin.parsing.checking.reasons import LOW_CONFIDENCE, UNFILLED
from flin.parsing.checking.secrets import misplaced_secrets
from flin.parsing.narrowing.names import name_of, stems_of
from flin.parsing.planning.submitting import outside_mentions
from flin.results import Value
from flin.schema import Action, Parameter
from flin.values import Slot, day_meant, match_options, plain, slot_of
from flin.values.dates.times import shows_a_time
from flin.values.kinds import Kind, kind_of
from flin.values.options.scores import LIKELY

_LIKELY_VALUE = 0.6


class Strength(IntEnum):
    NONE = 0
    ODD = 1  # the field takes any text, and held another kind
    LIKELY = 2
    PLAIN = 3  # it names an option, or is of the field's own kind


@dataclass(frozen=True, slots=True)
class Fit:
    field: Thing
    values: tuple[Value, ...]
    strength: Strength
    doubt: str | None = None


def value_words(turn: Turn) -> Words:
    """The reader's, or else the turn without what leads up to its value and follows it."""
    if turn.intent.value:
        return turn.intent.value
    text = turn.intent.text
    spans = [(a, b) for a, b in word_spans(text) if set(plain_words(text[a:b])) - POINTING_NOWHERE]
    return (
        Words(text[spans[0][0] : spans[-1][1]], (spans[0][0], spans[-1][1])) if spans else whole_words(turn)
    )


def whole_words(turn: Turn) -> Words:
    """A recogniser ends even one word with a full stop."""
    text = turn.intent.text
    bare = text.strip()
    bare = bare.removesuffix(".") if bare.count(".") == 1 or "@" in bare else bare
    bare = bare[1:-1] if len(bare) > 2 and bare[0] + bare[-1] in ('""', "''", "“”") else bare
    return Words(bare, (text.find(bare), text.find(bare) + len(bare)))


def fit(turn: Turn, field: Thing, words: Words, former: str = "") -> Fit:
    """`words.text` may be what the span's words come to: "8:00 PM" for "an hour later"."""
    action, parameter = field.action, field.parameter
    if not (action and parameter and words.text.strip()) or parameter.type == "boolean":
        return Fit(field, (), Strength.NONE)
    mention = turn.command[words.span[0] : words.span[1]]
    shape, own_shape = (
        shape_of(turn, words.text),
        shape_of(turn, former or next(iter(parameter.values[-1:]), "")),
    )
    if label := _option_named(turn, parameter, words.text):
        is_an_hour = (shape, own_shape) == ("number", "time")
        value = Value(field.name, label, mention, words.span, 1.0)
        return Fit(field, (value,), Strength.LIKELY if is_an_hour else Strength.PLAIN)
    text = f"set {field.name} to {words.text}"
    intent = Intent(text, verb="set", value=Words(words.text, (len(text) - len(words.text), len(text))))
    result = turn.stages.answerer.fill_in(intent, action, parameter, turn.context)
    own = (value for value in result.values if value.parameter == field.name)
    values = tuple(replace(value, mention=mention, span=words.span) for value in own)
    asked = turn.memory.asked
    is_named = asked and asked.field and asked.field.name == field.name
    doubt = result.reason or next(misplaced_secrets(text if is_named else turn.command, action, values), None)
    if doubt or not values:
        return Fit(field, values, Strength.NONE, doubt)
    return Fit(field, values, _strength(parameter, shape, own_shape))


def form_values(turn: Turn, action: Action) -> list[Value]:
    """The networks' reading of the turn on one form, if it gives several fields or names its one."""
    text = turn.intent.text
    result = turn.stages.answerer.answer_unread(text, Page((action,), turn.page.locale), turn.context)
    is_sound = result.reason in (None, LOW_CONFIDENCE) or str(result.reason).startswith(UNFILLED)
    values = list(result.values)
    if not is_sound or any(value.confidence < _LIKELY_VALUE for value in values):
        return []
    if any(misplaced_secrets(text, action, values)):
        return []
    repeats = {parameter.name for parameter in action.parameters if parameter.repeats}
    names = {value.parameter for value in values} - repeats
    rest = stems_of(
        outside_mentions(text, values), *(v.mention for v in values if plain(v.mention)[:1].isdigit())
    )
    return values if len(names) > 1 or any(stems_of(name) & rest - POINTING_NOWHERE for name in names) else []


def takes_any_text(field: Parameter) -> bool:
    is_text = kind_of(slot_of(field)) in (Kind.TEXT, Kind.DATE_OR_TEXT)
    return field.is_open and is_text and field.type not in ("email", "url", "tel")


def shape_of(turn: Turn, text: str) -> str:
    said = plain(text)
    if "@" in said:
        return "email"
    if day_meant(text, Slot(""), turn.context):
        return "day"
    if shows_a_time(said):
        return "time"
    if re.fullmatch(r"\+?[\d ().-]{7,}", said):
        return "digits"
    return "number" if re.fullmatch(r"\W?\d[\d.,]*\W?(?: [a-z]+)?", said) else "words"


def _option_named(turn: Turn, field: Parameter, text: str) -> str | None:
    labels = field.values
    scores = match_options(text, labels, slot_of(field), turn.context) if labels else []
    said, best = stems_of(text), max(scores, default=0)
    for found in (
        [label for label in labels if name_of(label) == name_of(text)],
        [label for label, score in zip(labels, scores, strict=True) if score == best >= LIKELY],
        [label for label in labels if said and said <= stems_of(label) and not any(scores)],
    ):
        if len(found) == 1:
            return found[0]
    return None


def _strength(field: Parameter, shape: str, own_shape: str) -> Strength:
    if field.options:
        return Strength.LIKELY if shape == own_shape else Strength.NONE
    if takes_any_text(field):
        return Strength.ODD if shape != own_shape else Strength.LIKELY if shape == "words" else Strength.PLAIN
    kind = kind_of(slot_of(field))
    if kind is Kind.TEXT:
        is_right = {"email": shape == "email", "tel": shape == "digits"}.get(field.type or "", True)
        return Strength.PLAIN if is_right else Strength.NONE
    if kind in (Kind.TIME, Kind.DATE, Kind.DATE_AND_TIME) and shape == "number":
        return Strength.LIKELY if kind is Kind.TIME else Strength.ODD
    is_another = (kind is Kind.NUMBER and shape in ("day", "time", "digits")) or (kind, shape) == (
        Kind.DATE,
        "time",
    )
    return Strength.NONE if is_another else Strength.PLAIN
