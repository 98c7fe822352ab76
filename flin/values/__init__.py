"""Typed readers: they turn a mention into the value that a field wants. They know no HTML and no model."""

from flin.values.bounds import contradicts_bound, takes_limit_for_value
from flin.values.constraints import refusal
from flin.values.dates.found import NO_SUCH_DATE, WRONG_WEEKDAY
from flin.values.dates.locales import day_first_in, is_locale
from flin.values.dates.ranges import are_ends, find_range, lacks_a_part, read_range, takes_a_day
from flin.values.dates.reading import day_meant, read_day
from flin.values.extents import widened
from flin.values.kinds import ends_a_range, is_date_part, is_dated, looks_back
from flin.values.numbers.arithmetic import read_change
from flin.values.options.matching import match_options
from flin.values.options.orders import direction_in, sorts_the_other_way
from flin.values.phrases import find_phrase
from flin.values.reading import read_value
from flin.values.records import ReadContext, Reading, Slot, slot_of
from flin.values.splitting import split_over
from flin.values.text import label_words, plain, without_facet_count
from flin.values.words import WORD_KINDS, canonical_word, word_kinds

__all__ = [
    "NO_SUCH_DATE",
    "WORD_KINDS",
    "WRONG_WEEKDAY",
    "ReadContext",
    "Reading",
    "Slot",
    "are_ends",
    "canonical_word",
    "contradicts_bound",
    "day_first_in",
    "day_meant",
    "direction_in",
    "ends_a_range",
    "find_phrase",
    "find_range",
    "is_date_part",
    "is_dated",
    "is_locale",
    "label_words",
    "lacks_a_part",
    "looks_back",
    "match_options",
    "plain",
    "read_change",
    "read_day",
    "read_range",
    "read_value",
    "refusal",
    "slot_of",
    "sorts_the_other_way",
    "split_over",
    "takes_a_day",
    "takes_limit_for_value",
    "widened",
    "without_facet_count",
    "word_kinds",
]
