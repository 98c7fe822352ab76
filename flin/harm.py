"""Reads a caption as verbs and objects, and looks them up in the table of harmful deeds."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cache

from flin.english.harm.captions import ADVERBS, CONJUNCTIONS, PREPOSITIONS, PRONOUNS, TAKE_A_PARTICLE
from flin.english.harm.verbs import DEEDS, DELETES, FOR_GOOD, HARMLESS, LEAD_INS, SHOWS, Deed, Harm
from flin.english.patterns import LETTER, any_of
from flin.english.word_forms import PLURAL_ENDINGS, possible_stems
from flin.words import split_camel_case

_WORD = re.compile(rf"{LETTER}+|\d\w*")
_BETWEEN_CLAUSES = re.compile(rf"[;:!?()|/&+·•–—]|,(?!\d)|\.(?!\w)| - |\b{any_of(CONJUNCTIONS)}\b", re.I)
_LONGEST_VERB = 3  # words


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def name_words(name: str) -> list[str]:
    """Of a class, an address or a field's name, which may be in camel case."""
    return words_of(split_camel_case(name))


def has_phrase(words: list[str], phrases: Set[str], *, at_start: bool = False) -> bool:
    text = f" {' '.join(words)} "
    return any(text.startswith(f" {one} ") if at_start else f" {one} " in text for one in phrases)


def _singulars(word: str) -> set[str]:
    return {word, *possible_stems(word, PLURAL_ENDINGS)}


@cache
def _deeds_by_verb() -> dict[str, list[Deed]]:
    table: dict[str, list[Deed]] = defaultdict(list, {verb: [] for verb in SHOWS | HARMLESS})
    for deed in DEEDS:
        for verb in deed.verbs:
            table[verb].append(deed)
    return dict(table)


@dataclass(frozen=True, slots=True)
class CaptionPhrase:
    """One clause of a caption."""

    verb: str  # its first word, if it has no known verb
    rest: tuple[str, ...]

    @property
    def is_known(self) -> bool:
        return self.verb in _deeds_by_verb()

    def mentions(self, things: Set[str]) -> bool:
        return any(_singulars(word) & things for word in self.rest)

    def is_about(self, things: Set[str]) -> bool:
        """By the last noun before a preposition: "Clear search history" is about history, not a search."""
        nouns = [word for word in self.rest if word not in ADVERBS and not word[0].isdigit()]
        links = (place for place, word in enumerate(nouns) if place and word in PREPOSITIONS)
        end = next((place for place in links if nouns[place - 1] not in TAKE_A_PARTICLE), len(nouns))
        heads = [*nouns[:end][-1:], *(nouns[-1:] if "from" in nouns else [])]  # and "from the cart"
        return any(_singulars(head) & things for head in heads)

    def does(self, deed: Deed) -> bool:
        if self.is_about(deed.but_not) or (deed.needs_object and not self.rest):
            return False
        return deed.to is None or self.mentions(deed.to)

    def harm(self, *, on_link: bool) -> Harm | None:
        if self.verb in SHOWS:
            return None
        is_urgent = "now" in self.rest  # "Buy now" may well buy, even as a link
        for deed in _deeds_by_verb().get(self.verb, ()):
            counts = deed.even_on_links or not on_link or (is_urgent and deed.harm is Harm.SPENDS)
            if counts and self.does(deed):
                return deed.harm
        if on_link and len(self.rest) > _LONGEST_VERB:  # a headline
            return None
        if DELETES & set(self.rest):
            return Harm.DESTROYS
        is_final = has_phrase(list(self.rest), FOR_GOOD) and self.verb != "dismiss"
        return Harm.UNKNOWN if is_final and not on_link else None


def phrases_of(caption: str) -> Iterator[CaptionPhrase]:
    is_a_yes = words_of(caption)[:1] in (["yes"], ["confirm"])
    for clause in _BETWEEN_CLAUSES.split(caption):
        for phrase in _phrases_in(words) if (words := words_of(clause)) else ():
            yield (
                CaptionPhrase(phrase.verb, ("it",)) if is_a_yes and not phrase.rest else phrase
            )  # "Yes, cancel"


def _phrases_in(words: list[str]) -> Iterator[CaptionPhrase]:
    if len(words) > 2 and words[1] in PRONOUNS:  # "Sign me up"
        words = [words[0], *words[2:]]
    while len(words) > 1 and (words[0] in LEAD_INS or words[0].isdigit()) and not _verb_size(words):
        # "Permanently close" is "close permanently".
        words = [*words[1:], words[0]] if words[0] in FOR_GOOD and words[-1] not in FOR_GOOD else words[1:]
    size = _verb_size(words) or 1
    yield CaptionPhrase(" ".join(words[:size]), tuple(words[size:]))
    if words[0] == "confirm" and words[1:]:  # "Confirm cancel order"
        yield from (phrase for phrase in _phrases_in(words[1:]) if phrase.is_known)


def _verb_size(words: list[str]) -> int:
    sizes = range(min(_LONGEST_VERB, len(words)), 0, -1)
    return next((size for size in sizes if " ".join(words[:size]) in _deeds_by_verb()), 0)


def harm_of(caption: str, *, on_link: bool = False) -> Harm | None:
    return next(filter(None, (phrase.harm(on_link=on_link) for phrase in phrases_of(caption))), None)


def harm_in_prose(text: str) -> Harm | None:
    """In a sentence, a verb may stand anywhere."""
    words = words_of(text)
    starts = (place for place, word in enumerate(words) if _deeds_by_verb().get(word))
    return next(filter(None, (harm_of(" ".join(words[place : place + 5])) for place in starts)), None)
