"""Questions as they are shown or spoken, each with what waits for its answer."""

from collections.abc import Sequence
from dataclasses import replace

from flin.command.words import plain_words
from flin.conversation.holding import is_private
from flin.conversation.things import Thing
from flin.conversation.turn import Response, Turn
from flin.english.conversation import NO, WHEN, YES
from flin.memory import Asked, Choice, Deed, Move, Setting
from flin.results import Result

MOST_CHOICES = 8
_MOST_SPOKEN = 5
_LONGEST = 60


def listed(names: Sequence[str], last: str = "and", most: int = _MOST_SPOKEN) -> str:
    shown = [short(name) for name in names[:most]]
    shown += [f"{len(names) - most} more"] if len(names) > most else []
    return f" {last} ".join(filter(None, (", ".join(shown[:-1]), *shown[-1:])))


def short(text: str) -> str:
    text = " ".join(text.split()).strip("*:? ")
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST].rstrip()}…"


def yes_or_no(turn: Turn, result: Result, deed: Deed, question: str = "") -> Response:
    if result.status == "no_match":
        return Response(result)
    question = question or f"Do you want to {told(turn, deed)}?"
    return Response(replace(result, question=question, choices=(YES, NO)), Asked("yes", deed))


def which(result: Result, noun: str, choices: Sequence[Choice]) -> Response:
    labels = tuple(choice.label for choice in choices)
    question = f"Which {short(noun)}: {listed(labels, 'or', MOST_CHOICES)}?"
    asked = Asked("which", choices[0].deed, choices=tuple(choices))
    return Response(replace(result, question=question, choices=labels), asked)


def what_value(turn: Turn, result: Result, deed: Deed, field: Thing, lead: str = "") -> Response:
    assert field.parameter
    name, labels = short(field.name), field.parameter.values
    choices = tuple(dict.fromkeys(labels)) if len(labels) <= MOST_CHOICES else ()
    noun = name[0].lower() + name[1:] if name[1:2].islower() else name
    if (kind := field.parameter.type) in ("date", "time") and WHEN.isdisjoint(plain_words(name)):
        noun += f" {kind}"
    question = f"Which {noun}" if labels else f"What {noun}"
    if field.name.rstrip("* ").endswith("?"):
        question = name
    elif len(name.split()) > 3 or len(name) < 3 or name.casefold() == "from":
        question = f"What for “{name}”"
    if field.parameter.type == "boolean":
        question, choices = f"Tick “{name}”", (YES, NO)
    elif 1 < len(choices) <= _MOST_SPOKEN:
        question += f": {listed(choices, 'or')}"
    asked = Asked("value", deed, turn.things.spot_of(field), is_secret=is_private(field.parameter))
    return Response(replace(result, question=f"{lead}{question}?", choices=choices), asked)


def told(turn: Turn, deed: Deed) -> str:
    parts = [*(_setting(turn, one) for one in deed.settings), *map(move_told, deed.moves)]
    where = f" for {short(deed.row)}" if deed.row and not any(deed.row in part for part in parts) else ""
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:]))) + where


def move_told(move: Move) -> str:
    if move.op == "press" or not move.target:
        return f"{move.op.replace('_', ' ')} {move.value}".strip()
    return f"{move.op.replace('_', ' ')} {short(move.target.name)}".strip()


def _setting(turn: Turn, setting: Setting) -> str:
    field, name = turn.things.find(setting.field), short(setting.field.name)
    if field and field.parameter and field.parameter.type == "boolean":
        return f"{'tick' if setting.value else 'untick'} {name}"
    if setting.value is None:
        return f"fill in {name}"
    return f"set {name} to {listed(setting.value)}" if setting.value else f"empty {name}"
