"""What to type into an open field."""

from dataclasses import replace

from flin.placeholders import may_hold_placeholder
from flin.values.colours import read_colour
from flin.values.constraints import refusal
from flin.values.contact.digits import fitted, read_digits, wants_digits
from flin.values.dates.reading import read_date_or_time
from flin.values.kinds import Kind, kind_of
from flin.values.numbers.reading import read_number
from flin.values.records import ReadContext, Reading, Slot


def read_value(mention: str, slot: Slot, context: ReadContext) -> Reading:
    """The mention as the field wants it. Text, and whatever can't be read, stays character for character."""
    if may_hold_placeholder(mention):
        return Reading(mention)
    reading = _read(mention, slot, context)
    return reading if reading.doubt else replace(reading, doubt=refusal(reading.text, slot))


def _read(mention: str, slot: Slot, context: ReadContext) -> Reading:
    kind = kind_of(slot)
    if kind is Kind.TEXT:
        return read_digits(mention, slot) if wants_digits(slot) else Reading(fitted(mention, slot))
    if kind is Kind.NUMBER:
        return read_number(mention, slot)
    if kind is Kind.COLOUR:
        return read_colour(mention)
    return read_date_or_time(mention, slot, context)
