"""Whether two words of a name are the same word, however each is written."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz.distance import OSA

from flin.english.variants import AROUND_A_NAME
from flin.english.word_forms import WORD_ENDINGS
from flin.parsing.texts.cache import Texts
from flin.values import canonical_word
from flin.words import alphanumeric_words


def telling_words(text: str) -> list[str]:
    return [canonical_word(word) for word in alphanumeric_words(text.lower()) if word not in AROUND_A_NAME]


def has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def is_among(word: str, others: list[str], texts: Texts) -> bool:
    is_run_together = len(word) > 3 and not has_digits(word) and word in "".join(others)
    return is_run_together or any(word == other or _is_spelling(word, other, texts) for other in others)


def is_said(word: str, said: list[str], texts: Texts) -> bool:
    is_split = any(word == first + second for first, second in pairwise(said))
    return is_split or any(is_among(one, [word], texts) for one in said)


def _is_spelling(one: str, other: str, texts: Texts) -> bool:
    """Whether one is the other shortened, inflected or mistyped. But a letter also turns Mark into Mary."""
    short, long = sorted((one, other), key=len)
    ending = long.removeprefix(short)
    if has_digits(one + other):
        is_a_unit = ending != long and len(ending) > 1 and ending.isalpha()  # "256gb", but not "8a"
        return short.isdecimal() and is_a_unit
    if ending != long:  # a name may be cut short, but Chen doesn't grow into Cheng
        return one == short or ending in WORD_ENDINGS
    is_contracted = re.fullmatch(".*".join(short), long) and not re.search("[aeiouy]", short)  # "Ft", "Sr"
    if is_contracted or short[:6] == long[:6]:
        return True
    if len(short) < 3 or OSA.distance(one, other) > 1 + (len(short) > 6):
        return False
    # The vocabulary has a common word or name as one piece, and a misspelling as several.
    is_misspelt = any(len(texts.phrase(word).pieces) > 1 for word in (one, other))
    return is_misspelt or len(long) - len(short) == OSA.distance(one, other) == 1


def similarity(words: Sequence[str], others: Sequence[str], texts: Texts) -> float:
    return float((texts.vectors(words) @ texts.vectors(others).T).mean())
