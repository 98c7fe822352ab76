"""Tells an option that is only near the one named from a synonym or a typo, which the networks don't."""

import re

from rapidfuzz.distance import OSA

from flin.english.bounds import AT_LEAST, AT_MOST
from flin.english.field_labels import SORTS
from flin.english.variants import AROUND_A_NAME, COMPASS_POINTS, MODEL_VARIANTS, SAMPLE_NAMES
from flin.parsing.resolving.choosing import Choice
from flin.parsing.resolving.mentions import Mention
from flin.parsing.resolving.spellings import has_digits, is_among, is_said, similarity, telling_words
from flin.parsing.texts.cache import Texts
from flin.schema import Action
from flin.values import label_words, sorts_the_other_way, word_kinds

_DETAILS = re.compile(r"(?<=\w) ?(?:[(\[<·|]| [-–—] ).*")  # "John Smith (Sales)"
_LONGEST_NAME = 5  # words
# The least similarity of two words that mean the same. Two surnames reach 0.5, and two kinds of thing 0.7.
_SYNONYMS, _SAME_NAME = 0.55, 0.75
_LIKE_A_NAME = 0.33  # the mean similarity of a first or last name to others


def is_only_near(mention: Mention, choice: Choice, action: Action, texts: Texts) -> bool:
    if _sorts_wrongly(mention, choice, action):
        return True
    name = _DETAILS.sub("", choice.label)
    own, said = telling_words(name), telling_words(mention.text + _rest_of_name(mention, name))
    if max(len(own), len(said)) > _LONGEST_NAME or name[:1].isdigit():
        return False
    fields = {word for parameter in action.parameters for word in telling_words(parameter.name)}
    extra = [w for w in said if w not in fields and not is_among(w, telling_words(choice.label), texts)]
    unsaid = [word for word in own if not is_said(word, said, texts)]
    shares_a_word = len(unsaid) < len(own)
    if shares_a_word and _is_another_variant(mention, name, choice.is_settled, fields):
        return True
    if len(extra) != 1 or not unsaid:
        return False
    (word,) = extra
    if has_digits(word):
        is_a_count = word.isdecimal() and (choice.is_settled or not shares_a_word)
        return not is_a_count and _is_another_number(word, own, name)
    if choice.is_settled and not (_is_a_model(name) and said[0] == word and said[-1] in own):
        return False
    if len(own) == 1:  # Mark for Mary
        return (
            len(word) > 3 and OSA.distance(word, own[0]) == 1 and similarity([word], own, texts) < _SAME_NAME
        )
    replaced = [one for one in unsaid if not has_digits(one) and one not in fields]
    return shares_a_word and _is_another_name(mention, word, replaced, name, texts)


def _rest_of_name(mention: Mention, name: str) -> str:
    """The head may stop short of a model's number or a person's last name."""
    following = re.match(r" (\w+)", mention.after)
    if not following or has_digits(mention.text):
        return ""
    if has_digits(following[1]):
        return following[0] if _is_a_model(name) else ""
    is_a_name = mention.text.istitle() and following[1].istitle() and not word_kinds(following[1])
    return following[0] if is_a_name else ""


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
    words, own = telling_words(mention.text), set(telling_words(name))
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


def _is_another_number(said: str, own: list[str], name: str) -> bool:
    """An A52 for an A53, or a Pixel 8a for a Pixel 8. But a PS5 is a PlayStation 5."""
    numbers = list(filter(has_digits, own))
    if len(numbers) != 1 or re.sub(r"^\D+", "", said) == numbers[0]:
        return False
    same_letters = re.sub(r"\d+", "0", said) == re.sub(r"\d+", "0", numbers[0])
    return _is_a_model(name) or (same_letters and not said.isdecimal())


def _is_another_name(mention: Mention, said: str, replaced: list[str], name: str, texts: Texts) -> bool:
    """One word stands in for another: John Brown for John Smith, but not Express Shipping for Delivery."""
    is_proper = "@" in name or not any(word.islower() for word in name.split() if word not in AROUND_A_NAME)
    if not is_proper or not replaced:
        return False
    if similarity(telling_words(name.partition("@")[0]), SAMPLE_NAMES, texts) > _LIKE_A_NAME:
        return True
    is_capitalised = said.capitalize() in (mention.text if mention.span[0] else mention.text[1:])
    least = _SAME_NAME if is_capitalised or _is_a_model(name) else _SYNONYMS
    return len(replaced) == 1 and similarity([said], replaced, texts) < least
