"""Puts an amount into a field's own unit, or says why it can't be."""

import math
import re
from decimal import Decimal

from flin.english.field_labels import IN_PERCENT, OF_A_DURATION, OF_MONEY
from flin.english.money import CURRENCY_FAMILIES, CURRENCY_SIGN, HUNDREDTHS
from flin.english.numbers import PERCENT
from flin.english.patterns import LETTER, any_of, lazy_pattern
from flin.english.units import SCALES_BY_DIMENSION
from flin.values.constraints import on_step
from flin.values.numbers.units import UNIT, UNITS, Unit, unit_named_in
from flin.values.records import Reading, Slot
from flin.values.text import label_words, written

CURRENCIES = {
    form: frozenset(codes)
    for names, codes in CURRENCY_FAMILIES.items()
    for name in names
    for form in (name, f"{name}s")
} | {code: frozenset({code}) for codes in CURRENCY_FAMILIES.values() for code in codes}
_HUNDREDTH = lazy_pattern(rf"(?<!per )(?<!{LETTER}){any_of(HUNDREDTHS)}(?!{LETTER})|(?<=\d)[pc]$")
_BRACKETED_UNIT = lazy_pattern(rf"[(\[](?:in )?({UNIT}|in)\.?[)\]]")
_ROUNDING = 0.025  # how far a converted amount may move to land on the field's step


def unit_of(slot: Slot) -> Unit | None:
    """An abbreviation counts in brackets, or alone beside the field: "Height (m)", but not "Price (min)"."""
    words = label_words(slot.label)
    match = _BRACKETED_UNIT.search(f"{slot.label} ({slot.suffix}) ({slot.hint})".lower())
    if not match or (match[1] == "min" and not OF_A_DURATION.search(words)):
        return unit_named_in(words) or (UNITS["year"] if words.split()[-1:] == ["age"] else None)
    return UNITS["inch" if match[1] == "in" else match[1]]


def in_fields_unit(amount: float, unit: Unit | None, text: str, slot: Slot) -> Reading:
    """`text` is the `plain` mention, which may say that the amount is money or a percentage."""
    shown, wanted = f"{slot.label} {slot.suffix} {slot.hint}".lower(), unit_of(slot)
    as_said = _written(amount)
    if re.search(PERCENT, text):
        return _percentage(amount, shown, slot)
    if (rescaled := _rescaled(amount, text, shown)) is not None:
        return Reading(_rounded(rescaled, slot))
    if unit and wanted and unit.dimension == wanted.dimension:
        return Reading(_converted(amount, unit.size / wanted.size, slot))
    said, taken = _currencies(text), _currencies(shown)
    is_money = bool(taken or OF_MONEY.search(label_words(slot.label)))
    if said and taken and said.isdisjoint(taken):
        return Reading(as_said, "the amount is in another currency")
    measures_otherwise = (wanted and not is_money) or (re.search(PERCENT, shown) and not taken)
    is_a_ratio = "/" in slot.label  # "L/100 km" names two units
    if (said and measures_otherwise) or (unit and not said and (wanted or taken) and not is_a_ratio):
        return Reading(as_said, "the amount is in another kind of unit")
    return Reading(_money(amount, text, shown) or as_said)


def _currencies(text: str) -> frozenset[str]:
    """Those that every sign, name and code in the text could stand for."""
    named = [
        CURRENCIES[word] for word in re.findall(f"{LETTER}+|{CURRENCY_SIGN}", text) if word in CURRENCIES
    ]
    return frozenset.intersection(*named) if named else frozenset()


def _money(amount: float, text: str, shown: str) -> str | None:
    said_in_cents, taken_in_cents = _HUNDREDTH.search(text), _HUNDREDTH.search(shown)
    if said_in_cents and not taken_in_cents:
        return f"{amount / 100:.2f}" if amount.is_integer() else _written(amount / 100)
    return _written(amount * 100) if taken_in_cents and not said_in_cents and _currencies(text) else None


def _percentage(amount: float, shown: str, slot: Slot) -> Reading:
    limits = slot.constraints
    if re.search(PERCENT, shown) or limits.max == "100":
        return Reading(_written(amount))
    if limits.max in ("1", "1.0"):
        return Reading(_written(amount / 100))
    # A slider's own scale is hidden, and 0 to 100 unless it says otherwise.
    fits = not limits.max if limits.type == "range" else IN_PERCENT.search(label_words(slot.label))
    is_percent = fits and not _currencies(shown) and not unit_of(slot)
    return Reading(_written(amount), None if is_percent else "a percentage, where the field takes an amount")


def _converted(amount: float, factor: float, slot: Slot) -> str:
    if math.isclose(math.log10(factor), round(math.log10(factor)), abs_tol=1e-9):
        return _written(amount * factor)
    return _rounded(amount * factor, slot)


def _rescaled(amount: float, text: str, shown: str) -> float | None:
    """A temperature or a speed, where the mention and the field each name a scale and the two differ."""
    for scales in SCALES_BY_DIMENSION.values():
        said, taken = ([scales[name] for name in scales if re.search(name, one)] for one in (text, shown))
        if len(said) == len(taken) == 1 and said != taken:
            (size, zero), (wanted_size, wanted_zero) = *said, *taken
            return (amount - zero) * size / wanted_size + wanted_zero
    return None


def _rounded(amount: float, slot: Slot) -> str:
    rounded = Decimal(f"{amount:.2f}" if abs(amount) >= 1 else f"{amount:.3g}")
    stepped = on_step(rounded, slot.constraints, slot.current)
    return written(stepped if math.isclose(stepped, rounded, rel_tol=_ROUNDING) else rounded)


def _written(amount: float) -> str:
    return written(round(amount, 6))
