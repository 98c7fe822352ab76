"""Gives each end of a range of days to its field, with the month and year that the ends share."""

from dataclasses import replace
from itertools import pairwise

from flin.command.words import Command
from flin.parsing.mentions.spans import UNPLACED, Found
from flin.schema import Action
from flin.values import ReadContext, are_ends, find_range, lacks_a_part, read_range, slot_of, takes_a_day


def complete_range(
    command: Command, action: Action, found: list[Found], context: ReadContext
) -> tuple[list[Found], str | None]:
    """The mentions in page order, and any doubt about the range."""
    slots = {place: slot_of(parameter) for place, parameter in enumerate(action.parameters if found else ())}
    for first, last in pairwise(place for place, slot in slots.items() if takes_a_day(slot)):
        ends = {one.place: one for one in found if one.place in (first, last)}
        could_be_places = not ends and action.parameters[first].type != "date"
        if could_be_places or not are_ends(slots[first], slots[last]):
            continue
        phrase = _phrase(command, list(ends.values()), found)
        text = _text(command, phrase) if phrase else _joined(command, list(ends.values()))
        if not text or not (period := read_range(text, slots[first], context)):
            continue
        words = phrase.words if phrase else range(0)
        kept = [one for one in found if one.place not in ends and not (phrase and one.overlaps(phrase))]
        kept += [
            replace(ends.get(place, Found(place, words)), reads_as=str(day), read_by_rule=words)
            for place, day in ((first, period.first), (last, period.last))
        ]
        doubt = period.doubt and f"{action.parameters[first].name}: {period.doubt}"
        return sorted(kept, key=lambda one: (one.place, one.words.start)), doubt
    return found, None


def _phrase(command: Command, ends: list[Found], found: list[Found]) -> Found | None:
    """A range that holds the ends found so far, and no other field's mention."""
    if not (span := find_range(command.text)):
        return None
    phrase = Found(UNPLACED, command.words_in(span))
    # The head takes a bare first day for a count, as it is in "for 2 - 14 May".
    first_day = phrase.words[:1] if command.canonical[phrase.words.start - 1] != "for" else None
    touched = [one for one in found if one.place != UNPLACED and one.overlaps(phrase)]
    others = (one for one in touched if one not in ends and one.words != first_day)
    return phrase if set(ends) <= set(touched) and not any(others) else None


def _joined(command: Command, ends: list[Found]) -> str | None:
    """Ends that stand apart: "in on the 10th and out on 14 May"."""
    texts = [_text(command, end) for end in ends]
    return " to ".join(texts) if len(texts) == 2 and lacks_a_part(*texts) else None


def _text(command: Command, found: Found) -> str:
    return command.text[slice(*command.span_of(found.words))]
