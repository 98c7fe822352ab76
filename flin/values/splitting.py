"""One mention over several fields: a phone number over boxes, a name, an address, a date, a range."""

import re
from collections.abc import Sequence
from dataclasses import replace

from flin.placeholders import may_hold_placeholder
from flin.values.contact.addresses import split_address
from flin.values.contact.digit_boxes import split_digits
from flin.values.contact.names import split_name
from flin.values.dates.context import DateContext
from flin.values.dates.formats import write_time
from flin.values.dates.parts import parts_for
from flin.values.dates.periods import find_period
from flin.values.dates.times import read_clock_range
from flin.values.kinds import Kind, kind_of
from flin.values.numbers.quantities import read_quantity
from flin.values.reading import read_value
from flin.values.records import ReadContext, Slot
from flin.values.text import plain, written

_PARTS = {Kind.DAY, Kind.MONTH, Kind.YEAR, Kind.DATE, Kind.TIME, Kind.HOUR, Kind.MINUTE}


def split_over(mention: str, slots: Sequence[Slot], context: ReadContext) -> list[str] | None:
    """What to type into each field, "" where the mention has nothing for it; None if they are no such set."""
    if len(slots) < 2 or may_hold_placeholder(mention):
        return None
    return (
        _date_boxes(mention, _with_implied_parts(slots, context), context)
        or split_name(mention, slots)
        or split_address(mention, slots)
        or split_digits(mention, slots)
        or _range_ends(mention, slots, context)
    )


def _with_implied_parts(slots: Sequence[Slot], context: ReadContext) -> Sequence[Slot]:
    """Short boxes under one label, such as "Date of birth", hold its parts in the usual order."""
    kinds = {kind_of(slot) for slot in slots}
    if any((slot.max_length or 10) > 4 for slot in slots):
        return slots
    if kinds == {Kind.MONTH_AND_YEAR} and len(slots) == 2:
        order = ["month", "year"]
    elif kinds == {Kind.DATE} and len(slots) == 3:
        order = ["day", "month", "year"] if context.day_first else ["month", "day", "year"]
        order = ["year", "month", "day"] if slots[0].max_length == 4 else order
    else:
        return slots
    return [replace(slot, label=f"{slot.label} {part}") for slot, part in zip(slots, order, strict=True)]


def _date_boxes(mention: str, slots: Sequence[Slot], context: ReadContext) -> list[str] | None:
    kinds = [kind_of(slot) for slot in slots]
    if len(set(kinds)) < len(kinds) or not _PARTS.issuperset(kinds) or re.fullmatch(r"\d\d?", plain(mention)):
        return None
    if set(kinds) == {Kind.MONTH, Kind.YEAR}:
        parts = parts_for(mention, slots[0], Kind.MONTH_AND_YEAR, context)
        mention = f"{parts.month}/{parts.year}" if parts and parts.month else ""
    # The order of the boxes is the page's word on the order of day and month.
    elif context.day_first is None and {Kind.DAY, Kind.MONTH} <= set(kinds) and kinds[0] is not Kind.YEAR:
        context = replace(context, day_first=kinds.index(Kind.DAY) < kinds.index(Kind.MONTH))
    readings = [read_value(mention, slot, context) for slot in slots]
    unread = any(reading.doubt and reading.text == mention for reading in readings)
    return None if unread else [reading.text for reading in readings]


def _range_ends(mention: str, slots: Sequence[Slot], context: ReadContext) -> list[str] | None:
    if len(slots) != 2:
        return None
    text, kinds = plain(mention), {kind_of(slot) for slot in slots}
    if kinds == {Kind.TIME} and (clocks := read_clock_range(text)):
        return [write_time(clock.time, slot.hint) for clock, slot in zip(clocks, slots, strict=True)]
    is_numeric = Kind.DATE not in kinds and re.fullmatch(r"(?:from |between )?\d+\D+\d+", text)
    if kinds <= {Kind.DATE, Kind.DATE_OR_TEXT} and not is_numeric:
        period = find_period(text, DateContext.of(slots[0], context))
        if period:
            days = (period.first, period.last)
            dated = [replace(slot, type="date") for slot in slots]
            return [read_value(str(day), slot, context).text for day, slot in zip(days, dated, strict=True)]
    amounts = read_quantity(text)
    if not amounts or len(set(amounts.bounds)) < 2 or len(amounts.words) > 1:
        return None
    is_numbers = kinds <= {Kind.NUMBER, Kind.YEAR, Kind.DATE_OR_TEXT}
    return [written(bound) for bound in amounts.bounds] if is_numbers else None
