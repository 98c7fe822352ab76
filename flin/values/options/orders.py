"""Sort orders. Encoders place "low to high" and "high to low" almost on top of each other."""

import re
from dataclasses import dataclass
from functools import lru_cache

from flin.english.field_labels import SORTS
from flin.english.patterns import lazy_pattern
from flin.english.sorting import (
    AROUND_AN_ORDER,
    CUES,
    DIRECTION_AFTER,
    DIRECTION_BEFORE,
    NAMES_AN_ORDER,
    SUBJECTS,
    UP,
    USUAL_DIRECTIONS,
)
from flin.values.options.scores import CACHED_LISTS, FITS, IS, IS_NOT, LIKELY, NO_OPINION
from flin.values.records import ReadContext, Slot
from flin.values.text import label_words

_CUE = lazy_pattern(
    r"\b(?:(?P<degree>most|more|least|less) )?(?:"
    + "|".join(f"(?P<c{index}>{pattern})" for index, (pattern, _, _) in enumerate(CUES))
    + r")\b"
)


@dataclass(frozen=True, slots=True)
class _Order:
    subjects: frozenset[str]
    direction: int | None


def match_orders(
    mention: str, labels: tuple[str, ...], slot: Slot, context: ReadContext
) -> list[float] | None:
    options = _read_options(labels, bool(SORTS.search(label_words(slot.label))))
    wanted = _read_order(mention) if options else None
    if not wanted or not wanted.direction:
        return None
    return [_compare(wanted, option) for option in options]


def sorts_the_other_way(before: str, mention: str, after: str, label: str) -> bool:
    """True of "lowest rating" for "Customer rating": an order that names no direction has the usual one."""
    option = _read_order(label)
    usual = {USUAL_DIRECTIONS[subject] for subject in option.subjects & USUAL_DIRECTIONS.keys()}
    lead, trail = DIRECTION_BEFORE.search(before.lower()), DIRECTION_AFTER.match(after.lower())
    wanted = _read_order(f"{lead[0] if lead else ''}{mention}{trail[0] if trail else ''}")
    is_about_it = wanted.direction and wanted.subjects & option.subjects
    return bool(is_about_it and usual and not option.direction and wanted.direction not in usual)


def direction_in(text: str) -> tuple[int | None, str]:
    """The way that a text asks to sort, and its other words."""
    return _read_order(text).direction, _CUE.sub(" ", label_words(text))


def _compare(wanted: _Order, option: _Order) -> float:
    shared = wanted.subjects & option.subjects
    if not option.direction:
        return FITS if shared else NO_OPINION
    if shared or not option.subjects:
        says_more = shared and wanted.subjects - shared  # "biggest price cuts" is not about price
        return IS_NOT if option.direction != wanted.direction else LIKELY if says_more else IS
    if not wanted.subjects:
        return FITS if option.direction == wanted.direction else IS_NOT
    return NO_OPINION


@lru_cache(maxsize=CACHED_LISTS)
def _read_options(labels: tuple[str, ...], named_as_sort: bool) -> tuple[_Order, ...]:
    """Nothing, unless the list is one of orders: "Low" and "High" may be priorities."""
    looks_like_orders = any(NAMES_AN_ORDER.search(words) for words in map(label_words, labels))
    return tuple(map(_read_order, labels)) if named_as_sort or looks_like_orders else ()


def _read_order(text: str) -> _Order:
    words = label_words(text.replace("↑", " asc").replace("↓", " desc"))
    others = set(_CUE.sub(" ", words).split()) - AROUND_AN_ORDER
    subjects = {SUBJECTS.get(word, word.removesuffix("s")) for word in others}
    direction = UP if "alphabetic" in words else None
    if cue := _CUE.search(words):
        _, subject, direction = CUES[int((cue.lastgroup or "c0")[1:])]
        subjects |= {subject} - {""}
        direction *= -1 if cue["degree"] in ("least", "less") else 1
    # "Cheapest last" turns the order round; "cheapest first, dearest last" doesn't.
    turned = re.search(r"\brevers|\bbackwards", words) and not re.search(r"\bz\b", words)
    ends_on_it = re.search(r"\b(?:last|bottom)$", words) and len(_CUE.findall(words)) == 1
    return _Order(frozenset(subjects), direction and (-direction if turned or ends_on_it else direction))
