"""Finishes a form: whether and how to submit it, its "confirm" fields, and what is still missing."""

import re
from dataclasses import replace

from flin.parsing.mentions.labels import Submit
from flin.results import Value
from flin.schema import Action, Target

_ASKS_FOR_BOTH = re.compile(
    r"\b(?:both|twice|each|all|too|fields|boxes|and (?:in |the )*(?:confirm|repeat|verif|re-?)\w*)\b", re.I
)
_ONLY_SHOWS = re.compile(r"^(?:search|find|calculate|show|apply filters?|filter)\b", re.I)
_WORD = re.compile(r"[^\W\d_]{3,}")
_FILLERS = {"the", "and", "for", "you", "your", "with", "now", "this"}


def should_submit(action: Action, wish: dict[Submit, float], threshold: float) -> bool:
    """A search only shows something, so giving it values asks for that. Any other form must be asked for."""
    if _ONLY_SHOWS.search(action.name) and not any(
        p.type in {"password", "email"} for p in action.parameters
    ):
        return wish["yes"] + wish["either"] / 4 > wish["no"]
    return wish["yes"] > max(wish["no"], threshold)


def with_confirmations(
    command: str, action: Action, values: list[Value], *, typing_only: bool
) -> list[Value]:
    """Repeats a value in its "confirm" field, unless the command asks to type in just the one field."""
    asks_for_both = _ASKS_FOR_BOTH.search(outside_mentions(command, values))
    if typing_only and len(values) == 1 and not asks_for_both:
        return values
    given = {value.parameter: value for value in values}
    pairs = [(p.repeats, p.name) for p in action.parameters if p.repeats]
    if asks_for_both:
        pairs += [pair[::-1] for pair in pairs]
    copies = [
        replace(given[full], parameter=empty) for full, empty in pairs if full in given and empty not in given
    ]
    order = {parameter.name: place for place, parameter in enumerate(action.parameters)}
    return sorted(values + copies, key=lambda value: order[value.parameter])


def named_button(command: str, action: Action, values: list[Value]) -> Target | None:
    """Another of the form's buttons, if the command names it more fully than the main one."""
    said = _words(outside_mentions(command, values))
    most, chosen = len(said & _words(action.button or action.name)), None
    for button in action.other_buttons:
        words = _words(button.caption)
        if len(said & words) > most and 2 * len(said & words) >= len(words):
            most, chosen = len(said & words), button.target
    return chosen


def outside_mentions(command: str, values: list[Value], filler: str = " ") -> str:
    for value in values:
        start, end = value.span
        command = command[:start] + filler * (end - start) + command[end:]
    return command


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower())) - _FILLERS
