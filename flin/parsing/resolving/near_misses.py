"""Tells an option that is only near the one named from a synonym or a typo. The networks take both for it."""

import re

from rapidfuzz.distance import OSA

from flin.english.bounds import AT_LEAST, AT_MOST
from flin.english.field_labels import SORTS
from flin.english.variants import AROUND_A_NAME, COMPASS_POINTS, MODEL_VARIANTS, SAMPLE_NAMES
from flin.parsing.resolving.choosing import Choice
from flin.parsing.resolving.mentions import Mention
from flin.parsing.resolving.spellings import has_digits, is_among, is_said, name_words, similarity
from flin.parsing.texts.cache import Texts
from flin.schema import Action
from flin.values import label_words, sorts_the_other_way

_DETAILS = re.compile(r"(?<=\w) ?(?:[(\[<·|]| [-–—] ).*")  # "John Smith (Sales)"
_LONGEST_NAME = 5  # words
# The least similarity of two words that mean the same. Two surnames reach 0.5, and two kinds of thing 0.7.
_SYNONYMS, _SAME_NAME = 0.55, 0.75
_LIKE_A_NAME = 0.33  # the mean similarity of a first or last name to others


def is_only_near(mention: Mention, choice: Choice, action: Action, texts: Texts) -> bool:
    if _sorts_wrongly(mention, choice, action):
        return True
    fields = {word for parameter in action.parameters for word in name_words(parameter.name)}
    said, offered = name_words(mention.text), name_words(choice.label)
    name = _DETAILS.sub("", choice.label)
    if len(name_words(name)) > _LONGEST_NAME or name[:1].isdigit():
        return False
    if _is_a_model(name) and not has_digits(mention.text):  # the head may stop short of the number
        said += name_words("".join(re.findall(r"^ \w*\d\w*", mention.after)))
    extra = [word for word in said if word not in fields and not is_among(word, offered, texts)]
    unsaid = [word for word in name_words(name) if not is_said(word, said, texts)]
    if len(unsaid) < len(name_words(name)) and _is_another_variant(mention, name, choice.is_settled, fields):
        return True
    if len(extra) != 1 or not unsaid or len(said) > _LONGEST_NAME:
        return False
    if has_digits(extra[0]):
        is_reckoned = choice.is_settled and extra[0].isdecimal()
        return not is_reckoned and any(_is_another_number(extra[0], word, name) for word in unsaid)
    unsaid = [word for word in unsaid if not has_digits(word) and word not in fields]
    if len(unsaid) != 1 or (
        choice.is_settled and not (_is_a_model(name) and said[0] == extra[0] and said[-1] in offered)
    ):
        return False
    return _is_another_name(mention, extra[0], unsaid[0], name, texts)


def _sorts_wrongly(mention: Mention, choice: Choice, action: Action) -> bool:
    """Unless the form has a field of its own for the direction."""
    others = (one for one in action.parameters if one is not mention.parameter)
    is_a_sort = SORTS.search(label_words(mention.slot.label))
    if not is_a_sort or any("scending" in f"{one.name} {one.values}".lower() for one in others):
        return False
    return choice.is_ruled_out or sorts_the_other_way(
        mention.before, mention.text, mention.after, choice.label
    )


def _is_a_model(name: str) -> bool:
    """A word and then a number, as in "Pixel 8", but no bound, as in "Under 8"."""
    lead = re.match(r"([^\W\d_][^\d$€£]*)\d", name.lower())
    return lead is not None and not (AT_LEAST.search(lead[1]) or AT_MOST.search(lead[1]))


def _is_another_variant(mention: Mention, name: str, is_settled: bool, fields: set[str]) -> bool:
    """The head may stop short of the word that tells. In "plus a case" and "max 500" it is no such word."""
    following = re.match(r" (\w+)\b(?! (?:an?|the|my|one|two|\W?\d+)\b)", mention.after.lower())
    preceding = re.search(r"(\w+) $", mention.before.lower())
    words, own = name_words(mention.text), set(name_words(name))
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
    is_one_number = sum(map(has_digits, name_words(name))) == 1
    same_letters = re.sub(r"\d+", "0", said) == re.sub(r"\d+", "0", offered)
    return (
        is_one_number
        and has_digits(offered)
        and (_is_a_model(name) or (same_letters and not said.isdecimal()))
    )


def _is_another_name(mention: Mention, said: str, offered: str, name: str, texts: Texts) -> bool:
    """One word stands in for another: John Brown for John Smith, or Mark for Mary."""
    own = name_words(name)
    if len(own) == 1:
        return OSA.distance(said, offered) == 1 and similarity([said], [offered], texts) < _SAME_NAME
    is_proper = "@" in name or not any(word.islower() for word in name.split() if word not in AROUND_A_NAME)
    if not is_proper or not any(is_said(word, name_words(mention.text), texts) for word in own):
        return False
    if similarity(own, SAMPLE_NAMES, texts) > _LIKE_A_NAME:
        return True
    is_capitalised = said.capitalize() in (mention.text if mention.span[0] else mention.text[1:])
    return similarity([said], [offered], texts) < (
        _SAME_NAME if is_capitalised or _is_a_model(name) else _SYNONYMS
    )
