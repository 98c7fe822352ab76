"""The runs of a command's words that give an open field its value, as written or as a typed reader has it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from flin.command.words import Command
from flin.inputs.examples import folded
from flin.schema import Parameter
from flin.values import ReadContext, read_day, read_value, slot_of, split_over

Wanted = tuple[Parameter, str | bool]  # a parameter and one value for it

_LONGEST_READ = 10  # words
_MOST_BOXES = 4


def runs_of(command: Command, longest: int) -> Iterator[tuple[range, str]]:
    """Every run of at most `longest` words, with its text."""
    count = len(command.words)
    for first in range(count):
        for stop in range(first + 1, min(first + longest, count) + 1):
            yield range(first, stop), command.text[slice(*command.span_of(range(first, stop)))]


def readings_of(command: Command, wanted: Sequence[Wanted], place: int, context: ReadContext) -> list[range]:
    """Where the command gives the open value `wanted[place]`. `wanted` is in page order."""
    parameter, value = wanted[place][0], folded(str(wanted[place][1]))
    written = [words for words, text in runs_of(command, len(value)) if folded(text) == value]
    read = [
        words
        for words, text in runs_of(command, _LONGEST_READ)
        if folded(read_value(text, slot_of(parameter), context).text) == value
    ]
    return list(dict.fromkeys(written + read)) or list(_spread(command, wanted, place, context))


def contexts_of(wanted: Sequence[Wanted], context: ReadContext) -> Iterator[ReadContext]:
    """What each value is read against: as in parsing, a date anchors those after it ("for two nights")."""
    for parameter, value in wanted:
        yield context
        is_date = parameter.type == "date" or not str(value).isdecimal()
        reading = read_day(value, slot_of(parameter), context) if is_date and isinstance(value, str) else None
        if reading and reading.day and reading.day >= context.now.date():
            context = replace(context, after=reading.day)


def _spread(command: Command, wanted: Sequence[Wanted], place: int, context: ReadContext) -> Iterator[range]:
    """One mention may fill several boxes that stand together, as a phone number does."""
    boxes = [other for other, (parameter, _) in enumerate(wanted) if parameter.is_open]
    groups = (
        boxes[first : first + size] for size in range(2, _MOST_BOXES + 1) for first in range(len(boxes))
    )
    for group in {tuple(group): None for group in groups if place in group}:
        slots = [slot_of(wanted[box][0]) for box in group]
        values = [folded(str(wanted[box][1])) for box in group]
        for words, text in runs_of(command, _LONGEST_READ):
            if [folded(part) for part in split_over(text, slots, context) or ()] == values:
                yield words
