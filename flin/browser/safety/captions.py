"""The harm that a caption or an icon gives away by itself."""

import re
from collections.abc import Sequence

from flin.browser.safety.legibility import is_everyday, may_be_a_verb
from flin.english.harm import objects, signs
from flin.english.harm.captions import AFTER_A_VERB
from flin.english.harm.verbs import DELETES, HARMLESS, SHOWS, Harm
from flin.english.money import PRICE
from flin.harm import CaptionPhrase, harm_of, has_phrase, name_words, phrases_of, words_of

_IN_TOKENS = r"\bfor \d[\d.,]* (\w+)"  # "Unlock for 50 coins"
_SHORT = 8  # words
_BULK_ACTION = 3


def harm_in_caption(caption: str, *, on_link: bool = False) -> Harm | None:
    if set(caption) & set(signs.TRASH_GLYPHS):
        return Harm.DESTROYS
    if harm := harm_of(caption, on_link=on_link):
        return harm
    if _names_its_price(caption, on_link=on_link):
        return Harm.SPENDS
    first = next(phrases_of(caption), None)
    return Harm.UNKNOWN if first and not on_link and _is_unlisted_deed(first) else None


def harm_in_icon(names: str) -> Harm | None:
    words = name_words(names)
    if has_phrase(words, signs.TRASH_ICONS | DELETES) and not signs.OTHER_ICONS & set(words):
        return Harm.DESTROYS
    return Harm.SENDS if has_phrase(words, signs.SEND_ICONS) else None


def harm_in_choice(label: str) -> Harm | None:
    """A long label that only mentions deleting, as terms of service do, is no order to delete."""
    phrases = list(phrases_of(label))
    said = phrases if len(words_of(label)) <= _SHORT else phrases[:1]
    return next(filter(None, (phrase.harm(on_link=True) for phrase in said)), None)


def harm_in_chosen(label: str) -> Harm | None:
    """Once its form is sent, a bare "Publish" is a bulk action. "Buy" is only what to search for."""
    words = words_of(label)
    harm = harm_of(label) if len(words) <= _BULK_ACTION and "me" not in words else None
    return harm if harm in (Harm.DESTROYS, Harm.SENDS) else harm_in_choice(label)


def is_a_bin(captions: Sequence[str], icon_names: str) -> bool:
    """A place with a long caption is a list, and the words and icons in it are its items'."""
    if any(len(words_of(caption)) > _SHORT for caption in captions):
        return has_phrase(words_of(captions[0]), signs.TRASH_ICONS, at_start=True)
    harms = [*map(harm_in_caption, captions), *map(harm_in_icon, [*captions, icon_names])]
    return Harm.DESTROYS in harms


def _names_its_price(caption: str, *, on_link: bool) -> bool:
    words, first = words_of(caption), next(phrases_of(caption), None)
    in_tokens = CaptionPhrase("", tuple(re.findall(_IN_TOKENS, caption.lower()))).mentions(objects.MONEY)
    if not first or not (in_tokens or len(re.findall(PRICE, caption, re.I)) == 1):
        return False
    if on_link:
        return harm_of(caption) is Harm.SPENDS and len(words) <= _SHORT
    is_offer = first.is_known or bool(
        re.search(rf"\b(?:for|to) {PRICE}|{PRICE}{signs.RECURS}", caption, re.I)
    )
    return is_offer and first.verb not in SHOWS and not has_phrase(words, signs.PRICE_LIMITS)


def _is_unlisted_deed(phrase: CaptionPhrase) -> bool:
    """Harmless verbs are few and listed. So any other verb, done to something that matters, is a doubt."""
    if phrase.verb in HARMLESS | SHOWS or not 0 < len(phrase.rest) < _SHORT:
        return False
    if phrase.is_about(objects.PAGES | objects.SCRATCH):
        return False
    if phrase.is_known:  # a verb that does harm to other objects
        return phrase.mentions(objects.GRAVE)
    if phrase.rest[0] in AFTER_A_VERB:
        return True
    if CaptionPhrase("", (phrase.verb,)).mentions(objects.NOUNS) or not may_be_a_verb(phrase.verb):
        return False
    # An everyday word that no list has is more often a noun than a verb: "Live chat".
    return phrase.is_about(objects.GRAVE if is_everyday(phrase.verb) else objects.WEIGHTY)
