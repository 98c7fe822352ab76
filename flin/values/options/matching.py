"""Which option of a closed field a mention is, where arithmetic or a table can tell."""

from functools import lru_cache

from flin.placeholders import may_hold_placeholder
from flin.values.options.amounts import match_amounts
from flin.values.options.clocks import match_clocks
from flin.values.options.codes import match_codes
from flin.values.options.days import match_days
from flin.values.options.orders import match_orders
from flin.values.options.scores import CACHED_LISTS, FITS, IS, NO_OPINION, without_ties
from flin.values.records import ReadContext, Slot
from flin.values.text import without_facet_count

# The narrower types come first: "7:30", "2XL" and "20 Sep" all hold numbers.
_MATCHERS = (match_orders, match_codes, match_days, match_clocks, match_amounts)
_LONGEST_VALUE = 120  # characters; anything longer is prose


def match_options(mention: str, labels: tuple[str, ...], slot: Slot, context: ReadContext) -> list[float]:
    """For each label: 1 if it is the value, up to 1 for a weaker fit, -1 if it is not, 0 for no opinion."""
    if len(mention) <= _LONGEST_VALUE and not may_hold_placeholder(mention):
        bare = _bare(labels)
        for matcher in _MATCHERS:
            scores = matcher(mention, bare, slot, context)
            if scores and any(scores):
                return without_ties(_trusting_the_words(mention, bare, scores), bare)
    return [NO_OPINION] * len(labels)


@lru_cache(maxsize=CACHED_LISTS)
def _bare(labels: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(without_facet_count(label) if len(label) <= _LONGEST_VALUE else "" for label in labels)


def _trusting_the_words(mention: str, labels: tuple[str, ...], scores: list[float]) -> list[float]:
    """A label that the mention repeats word for word is the value, whatever a reader made of it."""
    said = mention.strip().lower()
    repeats = [label.lower() == said for label in labels]
    if not any(repeats):
        return scores
    return [IS if repeat else min(score, FITS) for repeat, score in zip(repeats, scores, strict=True)]
