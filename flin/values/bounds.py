"""Whether a number is given as a floor or as a ceiling."""

import math
import re

from flin.values.patterns import lazy_pattern
from flin.values.quantities import read_quantity
from flin.values.records import Slot
from flin.values.text import label_words, plain

_TRAILING_BOUND = lazy_pattern(
    r"(?: ?\w+)? (?:or|and) (?:more|up|over|above|higher|less|under|below|lower)\b"
)
_LEAD_WORDS = 3  # enough for "no more than"


def contradicts_bound(before: str, mention: str, after: str, slot: Slot) -> bool:
    """True of "over 100" for a maximum, and of "100 or less" for a minimum."""
    sides = set(re.findall(r"\b(min|max)(?:imum)?\b", label_words(slot.label)))
    if len(sides) != 1:
        return False
    # "To" may be a ceiling or mere grammar, so what comes before it settles nothing.
    lead = re.split(r"[\d,;]|\bto\b(?<!up to)|\band\b|\bfrom\b", before.lower())[-1].split()[-_LEAD_WORDS:]
    trail = _TRAILING_BOUND.match(after.lower())
    said = read_quantity(plain(f"{' '.join(lead)} {mention}{trail[0] if trail else ''}"))
    return said is not None and math.isinf(said.high if sides == {"max"} else said.low)
