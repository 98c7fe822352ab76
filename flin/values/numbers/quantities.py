"""Amounts, bounds and ranges: "2 people", "$50 to $100", "4 stars & up", "half a kilo"."""

import math
import re
from dataclasses import dataclass, replace

from flin.english.bounds import ABOVE, AT_LEAST, AT_MOST, BELOW
from flin.english.money import CURRENCY_SIGN
from flin.english.numbers import AROUND_A_NUMBER, JOINS_A_RANGE, NOT_ZERO, NUMBER, ORDINAL_ENDING, ZERO
from flin.english.patterns import lazy_pattern
from flin.values.numbers.units import UNIT, UNITS, Unit, with_counted_units
from flin.words import letter_words

_LARGEST = 2**53  # beyond it a float drops digits, and the number is an identifier anyway
_AMOUNT = lazy_pattern(rf"((?:(?<![^ (<>=])(?<!\d )-)?{NUMBER}){ORDINAL_ENDING}?(?:\+?[ -]?({UNIT})\b)?")


@dataclass(frozen=True, slots=True)
class Quantity:
    """A closed interval; a single amount has `low == high`."""

    low: float
    high: float
    unit: Unit | None = None
    words: frozenset[str] = frozenset()  # what else the text says: "queen", "bed"

    @property
    def is_single(self) -> bool:
        return self.low == self.high

    @property
    def bounds(self) -> list[float]:
        return [bound for bound in (self.low, self.high) if math.isfinite(bound)]

    def converted(self, unit: Unit | None) -> "Quantity":
        """In the other unit, where both are known and measure the same thing."""
        if not unit or not self.unit or unit.dimension != self.unit.dimension:
            return self
        factor = self.unit.size / unit.size
        return replace(self, low=self.low * factor, high=self.high * factor, unit=unit)


def read_quantity(text: str) -> Quantity | None:
    """The one amount, bound or range in a `plain` text; None if it holds none, or several."""
    text = _tidied(text)
    amounts = list(_AMOUNT.finditer(text))
    if not amounts:
        is_zero = ZERO.fullmatch(text) and not NOT_ZERO.search(text)
        return Quantity(0, 0, words=_other_words(text.partition(" ")[2])) if is_zero else None
    if len(amounts) > 2 or any(abs(float(amount[1])) > _LARGEST for amount in amounts):
        return None
    rest = _AMOUNT.sub(lambda amount: " + " if "+" in amount[0] else " ", text)
    found = _bounded(_single(amounts[0]), rest) if len(amounts) == 1 else _pair(text, *amounts)
    return found and replace(found, words=_other_words(rest))


def excludes_its_bound(text: str) -> bool:
    """True of "more than 4", and not of "4 or more" or "no more than 4"."""
    return bool(re.match(rf"(?:{ABOVE}|{BELOW}) \d", text))


def _tidied(text: str) -> str:
    text = re.sub(rf"{CURRENCY_SIGN} ?|(?<=\d) out of (?:5|10)\b", "", text).replace("&", " and ")
    text = re.sub(r"\b(?:(\d+) )?([1357])/([2348])\b", _decimal_fraction, text)
    text = re.sub(r"(?<![\d,])(\d+),(\d\d?)\b(?!,)", r"\1.\2", text)
    return " ".join(with_counted_units(text).split())


def _decimal_fraction(match: re.Match[str]) -> str:
    numerator, denominator = int(match[2]), int(match[3])
    return f"{float(match[1] or 0) + numerator / denominator:f}" if numerator < denominator else match[0]


def _single(amount: re.Match[str]) -> Quantity:
    return Quantity(float(amount[1]), float(amount[1]), UNITS.get(amount[2]))


def _bounded(amount: Quantity, rest: str) -> Quantity:
    if AT_MOST.search(rest):
        return replace(amount, low=-math.inf)
    return replace(amount, high=math.inf) if AT_LEAST.search(rest) else amount


def _pair(text: str, first: re.Match[str], second: re.Match[str]) -> Quantity | None:
    start, end = _single(first), _single(second)
    gap = text[first.end() : second.start()].strip()
    if gap in ("", "and") and start.unit and end.unit and start.unit.size > end.unit.size:
        total = start.converted(end.unit).low + end.low  # "1 hour 30 minutes"
        return Quantity(total, total, end.unit) if start.unit.dimension == end.unit.dimension else None
    two_bounds = (AT_LEAST.search(text[: first.start()]) and AT_MOST.search(gap)) or (
        AT_MOST.search(text[: first.start()]) and AT_LEAST.search(gap)
    )
    is_list = gap.endswith("and") and "between" not in text
    if not two_bounds and (is_list or not JOINS_A_RANGE.fullmatch(gap)):
        return None
    low, high = sorted((start.converted(end.unit).low, end.low))
    if high >= 10_000 and high % 1000 == 0 and high / 10 <= low * 1000 < high and low < 1000 and low % 100:
        low *= 1000  # "50-80k"
    return Quantity(low, high, end.unit or start.unit)


def _other_words(rest: str) -> frozenset[str]:
    words = letter_words(AT_LEAST.sub(" ", AT_MOST.sub(" ", rest)))
    stems = {word.removesuffix("s") if len(word) > 3 else word for word in words}
    return frozenset(stems - AROUND_A_NUMBER)
