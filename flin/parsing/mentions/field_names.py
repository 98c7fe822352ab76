"""Sets aside mentions that name or count what a list is about, and choose nothing from it."""

from dataclasses import replace

from flin.command.words import Command
from flin.english.fillers import ARTICLES
from flin.parsing.mentions.spans import UNPLACED, Found
from flin.parsing.texts.cache import Texts
from flin.schema import Action


def without_field_names(command: Command, action: Action, found: list[Found], texts: Texts) -> list[Found]:
    """Neither "a room" nor "two rooms" is a Room type. The second asks for what has no field."""
    kept = []
    for one in found:
        if one.place == UNPLACED or action.is_menu or not action.parameters[one.place].options:
            kept.append(one)
            continue
        parameter = action.parameters[one.place]
        said = [word for word in command.canonical[one.words.start : one.words.stop] if word not in ARTICLES]
        name = set(texts.phrase(parameter.name).words)
        offered = {word for label in parameter.values for word in texts.phrase(label).words}
        if _counts_them(said, name, offered):
            kept.append(replace(one, place=UNPLACED))
        elif not (said and set(said) < name and offered.isdisjoint({*said, "yes", "true", "1"})):
            kept.append(one)
    return kept


def _counts_them(said: list[str], name: set[str], offered: set[str]) -> bool:
    is_count = len(said) == 2 and said[0].isdecimal() and said[0] != "1" and said[1].endswith("s")
    return is_count and {said[1][:-1]} < name and not any(word[:1].isdigit() for word in offered)
