"""Sort orders. Encoders place "low to high" and "high to low" almost on top of each other."""

import re
from dataclasses import dataclass
from functools import lru_cache

from flin.values.judges.scores import CACHED_LISTS, FITS, IS, IS_NOT, LIKELY, NO_OPINION
from flin.values.patterns import lazy_pattern
from flin.values.records import ReadContext, Slot
from flin.values.text import label_words
from flin.values.vocabulary import listed

_UP, _DOWN = 1, -1
# A word, what it sorts by if it says, and which way. The first in a text decides: "high to low" is down.
_CUES = [
    (r"cheap\w*|inexpensive|affordable|budget|best price", "price", _UP),
    (r"expensive|pric[ei]y|priciest|pricier|dearest|costl\w+", "price", _DOWN),
    (r"new|newe\w+|newly|latest|recent\w*|freshest", "date", _DOWN),
    (r"old|olde\w+|earliest|soonest|chronological\w*", "date", _UP),
    (r"a (?:to )?z", "name", _UP),
    (r"z (?:to )?a", "name", _DOWN),
    (r"(?:best|top|better)(?= (?:\w+ )?(?:rat|review|scor))", "rating", _DOWN),
    (r"worst", "rating", _UP),
    (r"near\w*|close\w*", "distance", _UP),
    (r"f[au]rthest", "distance", _DOWN),
    (r"asc|ascending|increasing|low|lowe\w+|small\w*|short\w*|least|fewest|lightest", "", _UP),
    (r"desc|descending|decreasing|high|highe\w+|larg\w+|big\w*|long\w*|most|greatest|heaviest", "", _DOWN),
]
_CUE = lazy_pattern(
    r"\b(?:(?P<degree>most|more|least|less) )?(?:"
    + "|".join(f"(?P<c{index}>{pattern})" for index, (pattern, _, _) in enumerate(_CUES))
    + r")\b"
)
_SUBJECTS = {
    word: subject
    for subject, words in {
        "price": "price prices priced cost costs fare fares rent",
        "date": "date dates added posted published listed",
        "name": "name names title titles alphabetical alphabetically alphabetic alphabet",
        "rating": "rating ratings rated star stars score",
        "reviews": "review reviews reviewed",
        "popularity": "popular popularity",
    }.items()
    for word in listed(words)
}
_FILLER = frozenset(
    listed(
        "sort sorted order ordered by to from the a first last on top at bottom in of ones one show me put "
        "them it items products results list start starting with reverse reversed please and"
    )
)


@dataclass(frozen=True, slots=True)
class _Order:
    subjects: frozenset[str]
    direction: int | None


def judge_orders(
    mention: str, labels: tuple[str, ...], slot: Slot, setting: ReadContext
) -> list[float] | None:
    options = _read_options(labels, bool(re.search(r"sort|\border\b", label_words(slot.label))))
    wanted = _read_order(mention) if options else None
    if not wanted or not wanted.direction:
        return None
    return [_compare(wanted, option) for option in options]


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
    looks_like_orders = any(
        re.search(
            r"(?:low|high|new|old|cheap)\w* (?:to|first|price|low|high)|scending"
            r"|\ba (?:to )?z\b|(?:new|old|cheap)est",
            words,
        )
        for words in map(label_words, labels)
    )
    return tuple(map(_read_order, labels)) if named_as_sort or looks_like_orders else ()


def _read_order(text: str) -> _Order:
    words = label_words(text.replace("↑", " asc").replace("↓", " desc"))
    others = set(_CUE.sub(" ", words).split()) - _FILLER
    subjects = {_SUBJECTS.get(word, word.removesuffix("s")) for word in others}
    direction = _UP if "alphabetic" in words else None
    if cue := _CUE.search(words):
        _, subject, direction = _CUES[int((cue.lastgroup or "c0")[1:])]
        subjects |= {subject} - {""}
        direction *= -1 if cue["degree"] in ("least", "less") else 1
    # "Cheapest last" turns the order round; "cheapest first, dearest last" doesn't.
    turned = re.search(r"\brevers|\bbackwards", words) and not re.search(r"\bz\b", words)
    ends_on_it = re.search(r"\b(?:last|bottom)$", words) and len(_CUE.findall(words)) == 1
    return _Order(frozenset(subjects), direction and (-direction if turned or ends_on_it else direction))
