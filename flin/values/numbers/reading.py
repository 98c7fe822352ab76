"""The amount that a mention gives to one field."""

import math
import re

from flin.english.field_labels import START_OF_RANGE
from flin.english.money import CURRENCY_SIGN
from flin.english.numbers import NUMBER, ONE_THING
from flin.english.patterns import LETTER
from flin.values.kinds import ends_a_range
from flin.values.numbers.arithmetic import is_a_share, worked_out
from flin.values.numbers.conversion import in_fields_unit, unit_of
from flin.values.numbers.parties import Who, count_party, includes_the_speaker, who_is_counted
from flin.values.numbers.quantities import Quantity, read_quantity
from flin.values.records import Reading, Slot
from flin.values.text import label_words


def amount_for(mention: str, slot: Slot) -> Quantity | None:
    """The party, amount or range that the mention holds, in the field's unit if its label names one."""
    amount = _amount_as_said(mention, slot)
    return amount and amount.converted(unit_of(slot))


def _amount_as_said(mention: str, slot: Slot) -> Quantity | None:
    text, label = worked_out(mention), label_words(slot.label)
    who = who_is_counted(label)
    found = read_quantity(text)
    if found and not found.is_single:
        return _own_end(found, slot)
    if not who and (named := _counted_by_name(text, label)):
        return named
    people = count_party(text, who or Who.ANYONE) if who or includes_the_speaker(text) else None
    if people is not None:
        return Quantity(people, people)
    if not found and ONE_THING.fullmatch(text) and not re.search(r"\d", text) and _shares_a_noun(text, label):
        return Quantity(1, 1)
    return found


def read_number(mention: str, slot: Slot) -> Reading:
    text = worked_out(mention)
    if re.fullmatch(r"\+?\d+(?:(?:[ -]\d+){2,}| \d{3,})", text):
        return Reading(re.sub(r"\D", "", text))
    # Digits are kept as typed, since "02134" and "19.90" are not improved by arithmetic.
    if typed := re.fullmatch(rf"{CURRENCY_SIGN}?(-?{NUMBER})", text):
        reading = in_fields_unit(float(typed[1]), None, text, slot) if text != typed[1] else Reading(text)
        is_unchanged = math.isclose(float(reading.text), float(typed[1]), abs_tol=1e-6)
        return Reading(typed[1], reading.doubt) if is_unchanged else reading
    amount = _amount_as_said(mention, slot)
    if not amount or is_a_share(mention):
        return Reading(mention, "not a number")
    reading = in_fields_unit(float(amount.bounds[0]), amount.unit, text, slot)
    return Reading(reading.text, "a range, not one number") if len(set(amount.bounds)) > 1 else reading


def _own_end(found: Quantity, slot: Slot) -> Quantity:
    """Of "between 50 and 100", a minimum takes the 50 and a maximum the 100."""
    is_start, is_end = bool(START_OF_RANGE.search(label_words(slot.label))), ends_a_range(slot)
    if len(found.bounds) < 2 or is_start == is_end:
        return found
    bound = found.high if is_end else found.low
    return Quantity(bound, bound, found.unit)


def _counted_by_name(text: str, label: str) -> Quantity | None:
    """Of "2 rooms for 3 people", a field called Rooms takes the 2."""
    counts = re.findall(rf"({NUMBER})[ -]({LETTER}+)", text)
    own = [float(number) for number, noun in counts if len(number) < 16 and _shares_a_noun(noun, label)]
    return Quantity(own[0], own[0]) if len(counts) > 1 and len(own) == 1 else None


def _shares_a_noun(text: str, label: str) -> bool:
    if re.search(r"\b(?:quantity|qty)\b", label):
        return True
    return any(len(word) > 2 and f"{word.removesuffix('s')}s" in label.split() for word in text.split())
