"""What to type into an open field."""

from flin.values.dates.reading import read_date_or_time
from flin.values.kinds import Kind, kind_of
from flin.values.numbers.reading import read_number
from flin.values.records import ReadContext, Reading, Slot


def read_value(mention: str, slot: Slot, context: ReadContext) -> Reading:
    """The mention as the field wants it. Text, and whatever can't be read, stays character for character."""
    kind = kind_of(slot)
    if kind is Kind.TEXT or "{{" in mention:
        return Reading(mention)
    if kind is Kind.NUMBER:
        return read_number(mention, slot)
    return read_date_or_time(mention, slot, context)
