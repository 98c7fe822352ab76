"""A mention as it is read: whole, and with the words on each side that belong to no other."""

from collections.abc import Iterator
from dataclasses import dataclass

from flin.command.words import Command, Span
from flin.parsing.mentions.spans import UNPLACED, Found, exact_span
from flin.schema import Action, Parameter
from flin.values import Slot, slot_of, widened


@dataclass(frozen=True, slots=True)
class Mention:
    found: Found
    parameter: Parameter
    slot: Slot
    span: Span
    text: str  # its own words, or what they come to: "2027-05-10" for the "10th" of "10th to 14th May"
    before: str
    after: str
    sharers: list[Parameter]  # all that have this mention, in page order


def whole_mentions(command: Command, action: Action, found: list[Found]) -> Iterator[Mention]:
    placed = [one for one in found if one.place != UNPLACED]
    spans = [command.span_of(one.words) for one in placed]
    for one in placed:
        parameter, text = action.parameters[one.place], command.text
        start, end = exact_span(command, one, parameter, found)
        first = max((other[1] for other in spans if other[1] <= start), default=0)
        last = min((other[0] for other in spans if other[0] >= end), default=len(text))
        sharers = [action.parameters[other.place] for other in placed if other.words == one.words]
        slot = slot_of(parameter)
        if len(sharers) == 1 and (start, end) not in command.quotes:
            lead, trail = widened(text[first:start], text[start:end], text[end:last], slot, parameter.values)
            start, end = start - lead, end + trail
        reads_as = one.reads_as or text[start:end]
        yield Mention(
            one, parameter, slot, (start, end), reads_as, text[first:start], text[end:last], sharers
        )
