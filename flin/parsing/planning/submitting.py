"""Finishes a form: whether to submit it, and its "confirm" fields."""

from dataclasses import replace

from flin.english.field_labels import ONLY_SHOWS
from flin.english.qualifiers import ASKS_FOR_BOTH
from flin.parsing.mentions.labels import Submit
from flin.results import Value
from flin.schema import Action


def only_shows(action: Action) -> bool:
    """It is a search, a filter or a calculator."""
    is_private = any(parameter.type in {"password", "email"} for parameter in action.parameters)
    return bool(ONLY_SHOWS.search(action.name)) and not is_private


def should_submit(action: Action, wish: dict[Submit, float], threshold: float) -> bool:
    """Giving a search its values asks for it to be run. Any other form must be asked for."""
    if only_shows(action):
        return wish["yes"] + wish["either"] / 4 > wish["no"]
    return wish["yes"] > max(wish["no"], threshold)


def with_confirmations(
    command: str, action: Action, values: list[Value], *, typing_only: bool
) -> list[Value]:
    """Repeats a value in its "confirm" field, unless the command asks to type in just the one field."""
    asks_for_both = ASKS_FOR_BOTH.search(outside_mentions(command, values))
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


def outside_mentions(command: str, values: list[Value], filler: str = " ") -> str:
    for value in values:
        start, end = value.span
        command = command[:start] + filler * (end - start) + command[end:]
    return command
