"""Typed readers: they turn a mention into the value that a field wants. They know no HTML and no model."""

from flin.values.bounds import contradicts_bound, takes_limit_for_value
from flin.values.dates.days import NO_SUCH_DATE
from flin.values.dates.locales import day_first_in, is_locale
from flin.values.dates.reading import day_meant, read_day
from flin.values.kinds import ends_a_range, is_date_part
from flin.values.options.matching import match_options
from flin.values.phrases import find_phrase
from flin.values.reading import read_value
from flin.values.records import ReadContext, Reading, Slot, slot_of
from flin.values.splitting import split_over
from flin.values.text import without_facet_count
from flin.values.words import WORD_KINDS, canonical_word, word_kinds

__all__ = [
    "NO_SUCH_DATE",
    "WORD_KINDS",
    "ReadContext",
    "Reading",
    "Slot",
    "canonical_word",
    "contradicts_bound",
    "day_first_in",
    "day_meant",
    "ends_a_range",
    "find_phrase",
    "is_date_part",
    "is_locale",
    "match_options",
    "read_day",
    "read_value",
    "slot_of",
    "split_over",
    "takes_limit_for_value",
    "without_facet_count",
    "word_kinds",
]
