"""Options that are numbers, bounds or ranges, with or without units."""

import math
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from flin.values.numbers.conversion import unit_of
from flin.values.numbers.quantities import Quantity, excludes_its_bound, read_quantity
from flin.values.numbers.reading import amount_for
from flin.values.options.scores import CACHED_LISTS, FITS, IS, IS_NOT, LIKELY, NO_OPINION, TOUCHES
from flin.values.records import ReadContext, Slot
from flin.values.text import plain

_MOST_OTHER_WORDS = 3  # with more, the number is a detail of a name or a sentence
_ROUGHLY = 0.025  # a month of 30 days, a terabyte of 1,024 GB


def match_amounts(
    mention: str, labels: tuple[str, ...], slot: Slot, context: ReadContext
) -> list[float] | None:
    options = _read_options(labels)
    wanted = amount_for(mention, slot) if any(options) else None
    if not wanted or _is_incidental(plain(mention), wanted, f"{slot.label} {' '.join(labels)}".lower()):
        return None
    if excludes_its_bound(plain(mention)):
        wanted = _next_count(wanted, options)
    units = {option.unit for option in options if option}
    in_unit = {unit: wanted.converted(unit) for unit in units}
    scores = [
        _fit(in_unit[option.unit], option, converted=option.unit != wanted.unit) if option else NO_OPINION
        for option in options
    ]
    if max(scores) <= 0 and wanted.unit and units == {None} and not unit_of(slot):
        return None  # "a year" says nothing about a list of prices
    return _ranked(scores, options, wanted)


def _is_incidental(text: str, wanted: Quantity, page_text: str) -> bool:
    """Whether the number is only part of a phrase: "first thing", "back one page", "no glasses", "650b"."""
    if all(word in page_text for word in wanted.words):
        return False
    is_idiom = max(wanted.bounds) <= 1 and not re.fullmatch(r"(?:just |only |for )?[\d.]+ \w+", text)
    return (
        is_idiom
        or len(wanted.words) > _MOST_OTHER_WORDS
        or bool(re.search(r"\d(?!ish)[a-z]", text) and not wanted.unit)
    )


def _next_count(wanted: Quantity, options: tuple[Quantity | None, ...]) -> Quantity:
    """Among small counts "more than 4" starts at 5, unless the page has that very bound."""
    intervals = {(option.low, option.high) for option in options if option}
    stepped = replace(wanted, low=wanted.low + 1, high=wanted.high - 1)
    is_count = not wanted.unit and len(wanted.bounds) == 1 and wanted.bounds[0] <= 10
    is_offered = any(stepped.bounds[0] in interval for interval in intervals)
    return stepped if is_count and is_offered and (wanted.low, wanted.high) not in intervals else wanted


def _ranked(fits: list[float], options: tuple[Quantity | None, ...], wanted: Quantity) -> list[float]:
    """Only the best fit is the value: by its words, and then by how tightly it holds the amount."""
    fitting = {index: option for index, option in enumerate(options) if option and fits[index] > 0}
    ranks = {
        index: (
            -fits[index],
            -len(wanted.words & option.words),
            *_looseness(wanted.converted(option.unit), option),
        )
        for index, option in fitting.items()
    }
    best = min(ranks.values(), default=None)
    # A bare 7 is in "0-18 months" as much as in "6-8 years".
    unit_unknown = not wanted.unit and len({option.unit for option in fitting.values()} - {None}) > 1
    scores = list(fits)
    for index, option in fitting.items():
        says_otherwise = option.words and wanted.words and not wanted.words & option.words
        is_value = fits[index] > FITS and ranks[index] == best and not says_otherwise and not unit_unknown
        scores[index] = IS if is_value else min(fits[index], FITS)
    return scores


@lru_cache(maxsize=CACHED_LISTS)
def _read_options(labels: tuple[str, ...]) -> tuple[Quantity | None, ...]:
    """Each option keeps only the words that set it apart from the others."""
    options = [_read_option(plain(label)) for label in labels]
    found = [option for option in options if option]
    # "No preference" among colours and "PS5" among brands are not on a scale.
    if len(found) < len(labels) / 3 or not any(option.low or option.high for option in found):
        return (None,) * len(labels)
    common = {word for option in found[:3] for word in option.words if _is_common(word, found)}
    return tuple(option and replace(option, words=option.words - common) for option in options)


def _is_common(word: str, options: list[Quantity]) -> bool:
    return sum(word not in option.words for option in options) <= (len(options) > 2)


def _read_option(text: str) -> Quantity | None:
    # A surcharge is not the option's own amount: "3 days (+$5)", "Large - $12".
    priced = re.fullmatch(r"(.*[a-z)]) ?[-(:] ?\+? ?[$€£][\d.]+\)?", text)
    option = read_quantity(priced[1]) if priced and re.search(r"\d", priced[1]) else read_quantity(text)
    return option if option and len(option.words) <= _MOST_OTHER_WORDS else None


def _fit(wanted: Quantity, option: Quantity, converted: bool) -> float:
    """Anything above FITS is the value, unless another option does better."""
    if wanted.unit and option.unit and wanted.unit != option.unit:
        return NO_OPINION
    tolerance = _ROUGHLY if converted and wanted.unit and option.unit else 1e-9

    def same(one: float, other: float) -> bool:
        return math.isclose(one, other, rel_tol=tolerance)

    if wanted.is_single:
        return IS if option.low <= wanted.low <= option.high or same(wanted.low, option.low) else IS_NOT
    if option.is_single:
        if len(wanted.bounds) == 1 and same(wanted.bounds[0], option.low):
            return LIKELY  # "under 50" in a list of maximum prices
        return TOUCHES if wanted.low <= option.low <= wanted.high else IS_NOT
    return _fit_of_ranges(wanted, option, same)


def _fit_of_ranges(wanted: Quantity, option: Quantity, same: Callable[[float, float], bool]) -> float:
    def meets(one: float, other: float) -> bool:
        # Lists avoid overlap by a cent or a unit: "$50 - $99.99", "$101 - $200".
        return same(one, other) or (abs(one - other) <= 1 and min(one, other) >= 49)

    if meets(max(wanted.low, 0), max(option.low, 0)) and meets(wanted.high, option.high):
        return IS
    if min(wanted.high, option.high) <= max(wanted.low, option.low):
        return IS_NOT
    holds_it = option.low <= max(wanted.low, 0) and wanted.high <= option.high
    shares_an_end = any(meets(bound, end) for bound in wanted.bounds for end in option.bounds)
    return FITS if holds_it or shares_an_end else TOUCHES


def _looseness(wanted: Quantity, option: Quantity) -> tuple[float, float]:
    """Of the options that hold a number, the narrowest is best, and then the one whose bound is nearest."""
    width = option.high - option.low
    nearest = min(abs(bound - end) for bound in wanted.bounds or [0] for end in option.bounds)
    on_an_edge = math.isfinite(width) and nearest == 0 and not option.is_single
    # 50 belongs as much to "25 to 50" as to "50 to 100".
    return (sys.float_info.max if on_an_edge else width * (option.unit.size if option.unit else 1), nearest)
