"""Gives one mention to several fields, where they hold parts of one value or the command asks for it."""

import re
from dataclasses import replace

from flin.command.words import Command
from flin.english.numbers import ORDINAL_ENDING
from flin.english.qualifiers import ASKS_FOR_ALL
from flin.model.vocabulary import Array
from flin.parsing.mentions.spans import UNPLACED, Found
from flin.schema import Action, Parameter
from flin.values import ReadContext, is_date_part, match_options, read_day, slot_of, split_over

_CLAIMED = 0.5
_HINTED = 0.02
_NEIGHBOURS = 2


def share_mentions(
    command: Command, action: Action, found: list[Found], claims: Array, context: ReadContext
) -> list[Found]:
    """`claims` says how likely each word is to belong to each parameter. Returns mentions in page order."""
    shared = list(found)
    for span in found:
        if span.place != UNPLACED:
            taken = {other.place for other in shared}
            free = {
                place: claim
                for place, claim in enumerate(claims[:, span.words].mean(axis=1))
                if place not in taken
            }
            shared += [replace(span, place=place) for place in _sharers(command, action, span, free, context)]
    return sorted(shared, key=lambda span: (span.place, span.words.start))


def _sharers(
    command: Command, action: Action, span: Found, free: dict[int, float], context: ReadContext
) -> list[int]:
    parameters, owner = action.parameters, action.parameters[span.place]
    mention = command.text[slice(*command.span_of(span.words))]
    rivals = [place for place, claim in free.items() if claim > _CLAIMED]
    near = sorted((p for p in free if abs(p - span.place) <= _NEIGHBOURS), key=lambda p: abs(p - span.place))
    if parts := _date_parts(mention, owner, {place: parameters[place] for place in near}, free, context):
        return parts
    boxes = sorted(place for place in [span.place, *rivals] if parameters[place].is_open)
    if span.place in boxes and split_over(mention, [slot_of(parameters[place]) for place in boxes], context):
        return [place for place in boxes if place != span.place]
    if ASKS_FOR_ALL.search(command.text):
        return rivals
    return [place for place in rivals if _complement(owner, parameters[place])]


def _date_parts(
    mention: str, owner: Parameter, near: dict[int, Parameter], claims: dict[int, float], context: ReadContext
) -> list[int]:
    """A whole date, or a card's expiry, fills the day, month and year fields that stand together."""
    if not _holds_several_parts(mention, owner, context):
        return []
    if not owner.options and not is_date_part(slot_of(owner)):
        return []
    parts, seen = [], {owner.values or owner.name}
    for place, parameter in near.items():
        slot = slot_of(parameter)
        likely = claims[place] > _CLAIMED or (
            is_date_part(slot) and (claims[place] > _HINTED or parameter.options)
        )
        fits = (
            1 in match_options(mention, parameter.values, slot, context)
            if parameter.options
            else is_date_part(slot)
        )
        if likely and fits and (parameter.values or parameter.name) not in seen:
            parts.append(place)
            seen.add(parameter.values or parameter.name)
    return parts


def _holds_several_parts(mention: str, owner: Parameter, context: ReadContext) -> bool:
    if re.fullmatch(r"\d\d?/\d{2,4}|[^\W\d]+\.?,? \d{4}", mention):
        return True
    if re.fullmatch(rf"(?:the )?\d+{ORDINAL_ENDING}?", mention):
        return False
    reading = read_day(mention, slot_of(owner), context)
    return reading is not None and (not reading.doubt or not mention.isalpha())


def _complement(first: Parameter, second: Parameter) -> bool:
    """Two fields that ask different things may have one answer. Look-alikes and twins may not."""
    if first.is_open or second.is_open:
        return first.repeats == second.name or second.repeats == first.name
    return set(first.values).isdisjoint(second.values) and first.name.split()[:2] != second.name.split()[:2]
