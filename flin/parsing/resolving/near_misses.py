"""Tells an option that is only near the one named from a synonym or a typo. The networks take both for it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz.distance import OSA

from flin.english.bounds import AT_LEAST, AT_MOST
from flin.english.variants import AROUND_A_NAME, COMPASS_POINTS, MODEL_VARIANTS, SAMPLE_NAMES, WORD_ENDINGS
from flin.parsing.resolving.choosing import Choice
from flin.parsing.resolving.mentions import Mention
from flin.parsing.texts.cache import Texts
from flin.schema import Action
from flin.values import canonical_word, label_words, sorts_the_other_way

_WORD = re.compile(r"[^\W_]+")
_DETAILS = re.compile(r"(?<=\w) ?(?:[(\[<·|]| [-–—] ).*")  # "John Smith (Sales)"
_LONGEST_NAME = 5  # words
# The least similarity of two words that mean the same. Two surnames reach 0.5, and two kinds of thing 0.7.
_SYNONYMS, _SAME_NAME = 0.55, 0.75
_LIKE_A_NAME = 0.33  # the mean similarity of a first or last name to others


def is_only_near(mention: Mention, choice: Choice, action: Action, texts: Texts) -> bool:
    if re.search(r"sort|\border\b", label_words(mention.slot.label)) and _sorts_wrongly(
        mention, choice, action
    ):
        return True
    fields = {word for parameter in action.parameters for word in _words(parameter.name)}
    said, offered = _words(mention.text), _words(choice.label)
    name = _DETAILS.sub("", choice.label)
    if len(_words(name)) > _LONGEST_NAME or name[:1].isdigit():
        return False
    if _is_a_model(name) and not _has_digits(mention.text):  # the head may stop short of the number
        said += _words("".join(re.findall(r"^ \w*\d\w*", mention.after)))
    extra = [word for word in said if word not in fields and not _is_among(word, offered, texts)]
    unsaid = [word for word in _words(name) if not _is_said(word, said, texts)]
    if len(unsaid) < len(_words(name)) and _is_another_variant(mention, name, choice.is_settled, fields):
        return True
    if len(extra) != 1 or not unsaid or len(said) > _LONGEST_NAME:
        return False
    if _has_digits(extra[0]):
        is_reckoned = choice.is_settled and extra[0].isdecimal()
        return not is_reckoned and any(_is_another_number(extra[0], word, name) for word in unsaid)
    unsaid = [word for word in unsaid if not _has_digits(word) and word not in fields]
    if len(unsaid) != 1 or (
        choice.is_settled and not (_is_a_model(name) and said[0] == extra[0] and said[-1] in offered)
    ):
        return False
    return _is_another_name(mention, extra[0], unsaid[0], name, texts)


def _words(text: str) -> list[str]:
    return [canonical_word(word) for word in _WORD.findall(text.lower()) if word not in AROUND_A_NAME]


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def _sorts_wrongly(mention: Mention, choice: Choice, action: Action) -> bool:
    """Unless the form has a field of its own for the direction."""
    others = (one for one in action.parameters if one is not mention.parameter)
    if any("scending" in f"{one.name} {one.values}".lower() for one in others):
        return False
    return choice.is_ruled_out or sorts_the_other_way(
        mention.before, mention.text, mention.after, choice.label
    )


def _is_among(word: str, others: list[str], texts: Texts) -> bool:
    is_run_together = len(word) > 3 and not _has_digits(word) and word in "".join(others)
    return is_run_together or any(word == other or _is_spelling(word, other, texts) for other in others)


def _is_said(word: str, said: list[str], texts: Texts) -> bool:
    is_split = any(word == first + second for first, second in pairwise(said))
    return is_split or any(_is_among(one, [word], texts) for one in said)


def _is_spelling(one: str, other: str, texts: Texts) -> bool:
    """Whether one is the other shortened, inflected or mistyped. But a letter also turns Mark into Mary."""
    short, long = sorted((one, other), key=len)
    ending = long.removeprefix(short)
    if _has_digits(one + other):
        return short.isdecimal() and len(ending) > 1 and ending.isalpha()  # "256" and "256gb", but no "8a"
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


def _is_a_model(name: str) -> bool:
    """A word and then a number, as in "Pixel 8", but no bound, as in "Under 8"."""
    lead = re.match(r"([^\W\d_][^\d$€£]*)\d", name.lower())
    return lead is not None and not (AT_LEAST.search(lead[1]) or AT_MOST.search(lead[1]))


def _is_another_variant(mention: Mention, name: str, is_settled: bool, fields: set[str]) -> bool:
    """The head may stop short of the word that tells. In "plus a case" and "max 500" it is no such word."""
    following = re.match(r" (\w+)\b(?! (?:an?|the|my|one|two|\W?\d+)\b)", mention.after.lower())
    preceding = re.search(r"(\w+) $", mention.before.lower())
    words, own = _words(mention.text), set(_words(name))
    after_its_word = {
        second
        for first, second in zip(words, [*words[1:], following and following[1]], strict=False)
        if first in own
    }
    variants = after_its_word & MODEL_VARIANTS - own - fields
    if _is_a_model(name):
        return bool(variants or own & MODEL_VARIANTS - after_its_word - set(words))
    before_its_word = {
        first
        for first, second in zip([preceding and preceding[1], *words], words, strict=False)
        if second in own
    }
    return not is_settled and bool(variants - {"plus", "max"} or before_its_word & COMPASS_POINTS - own)


def _is_another_number(said: str, offered: str, name: str) -> bool:
    """An A52 for an A53, or a Pixel 8a for a Pixel 8."""
    is_one_number = sum(map(_has_digits, _words(name))) == 1
    same_letters = re.sub(r"\d+", "0", said) == re.sub(r"\d+", "0", offered)
    return (
        is_one_number
        and _has_digits(offered)
        and (_is_a_model(name) or (same_letters and not said.isdecimal()))
    )


def _is_another_name(mention: Mention, said: str, offered: str, name: str, texts: Texts) -> bool:
    """One word stands in for another: John Brown for John Smith, or Mark for Mary."""
    own = _words(name)
    if len(own) == 1:
        return OSA.distance(said, offered) == 1 and _similarity([said], [offered], texts) < _SAME_NAME
    is_proper = "@" in name or not any(word.islower() for word in name.split() if word not in AROUND_A_NAME)
    if not is_proper or not any(_is_said(word, _words(mention.text), texts) for word in own):
        return False
    if _similarity(own, SAMPLE_NAMES, texts) > _LIKE_A_NAME:
        return True
    is_capitalised = said.capitalize() in (mention.text if mention.span[0] else mention.text[1:])
    return _similarity([said], [offered], texts) < (
        _SAME_NAME if is_capitalised or _is_a_model(name) else _SYNONYMS
    )


def _similarity(words: Sequence[str], others: Sequence[str], texts: Texts) -> float:
    return float((texts.vectors(words) @ texts.vectors(others).T).mean())
