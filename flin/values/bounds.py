"""Whether a number, a date or a time is given as a floor or as a ceiling."""

import math
import re

from flin.english.bounds import BEFORE_OR_AFTER, TRAILING_BOUND
from flin.english.dates import DURATION
from flin.english.field_labels import ENDS_A_WINDOW, STARTS_A_WINDOW
from flin.english.patterns import lazy_pattern
from flin.values.dates.times import read_clock, read_clock_range, shows_a_time, without_time
from flin.values.kinds import Kind, ends_a_range, kind_of
from flin.values.numbers.quantities import read_quantity
from flin.values.records import Slot
from flin.values.text import label_words, plain

_LEAD_WORDS = 3  # enough for "no more than"
_LIMIT_ON_TIME = lazy_pattern(rf"{BEFORE_OR_AFTER} ((?:\d|noon|mid).*)")
_LIMIT_ON_DAY = lazy_pattern(rf"{BEFORE_OR_AFTER}(?: the)? \||\| {BEFORE_OR_AFTER}\b")


def contradicts_bound(before: str, mention: str, after: str, slot: Slot) -> bool:
    """True of "over 100" for a maximum, and of "100 or less" for a minimum."""
    sides = set(re.findall(r"\b(min|max)(?:imum)?\b", label_words(slot.label)))
    if len(sides) != 1:
        return False
    # "To" may be a ceiling or mere grammar, so what comes before it settles nothing.
    lead = re.split(r"[\d,;]|\bto\b(?<!up to)|\band\b|\bfrom\b", before.lower())[-1].split()[-_LEAD_WORDS:]
    trail = TRAILING_BOUND.match(after.lower())
    said = read_quantity(plain(f"{' '.join(lead)} {mention}{trail[0] if trail else ''}"))
    return said is not None and math.isinf(said.high if sides == {"max"} else said.low)


def takes_limit_for_value(before: str, mention: str, value: str, slot: Slot) -> bool:
    """True of 8:00 PM for "before 8", unless the field is itself such a limit, as "Deliver by" is."""
    way = (
        _limit_on_day(before, mention)
        if kind_of(slot) is Kind.DATE
        else _limit_on_time(before, mention, value)
    )
    if not way:
        return False
    if way.startswith(("after", "later")):
        return not STARTS_A_WINDOW.search(label_words(slot.label))
    return not (ends_a_range(slot) or ENDS_A_WINDOW.search(label_words(slot.label)))


def _limit_on_day(before: str, mention: str) -> str | None:
    """Not in "two days after Easter" or "after three days", which name a day."""
    limit = _LIMIT_ON_DAY.search(f"{plain(before)} | {plain(mention)}")
    return (limit[1] or limit[2]) if limit and not re.search(DURATION, plain(mention)) else None


def _limit_on_time(before: str, mention: str, value: str) -> str | None:
    limit = _LIMIT_ON_TIME.search(plain(f"{before} {mention}"))
    if not limit or not shows_a_time(given := plain(value)) or without_time(given) or read_clock_range(given):
        return None
    named, chosen = read_clock(limit[2]), read_clock(given)
    return limit[1] if named and chosen and chosen.minutes in (named.minutes, named.other_half) else None
