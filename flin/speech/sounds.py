"""Splits a command into what was said: words, letters, numbers and the names of symbols."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from flin.command.words import Span, quoted_spans, word_spans
from flin.english import speech
from flin.english.numbers import REPEATED_DIGITS
from flin.values.numbers.spoken import groups_of, spoken_length

_SPELLED_WITH_DASHES = re.compile(r"(?:[A-Za-z\d]-){2,}[A-Za-z]?\d{0,4}")  # as Whisper writes S-M-I-T-H
_PHRASES = frozenset({*speech.SYMBOLS, *speech.CAPITALS, *speech.SMALL_LETTERS})


class Sort(Enum):
    WORD = auto()
    LETTER = auto()
    CAPITALISED = auto()  # "capital maple"
    NUMBER = auto()
    SYMBOL = auto()
    BREAK = auto()  # punctuation, quoted text, a secret's placeholder, or either end of the command


@dataclass(frozen=True, slots=True)
class Sound:
    sort: Sort
    said: str = ""  # in lower case
    typed: str = ""
    span: Span = (0, 0)
    groups: tuple[str, ...] = ()  # of a number in words: "nineteen ninety" has 19 and 90

    @property
    def may_begin_a_value(self) -> bool:
        is_a_lead = self.sort is Sort.WORD and self.said in speech.LEADS_UP_TO_A_VALUE
        return self.sort is not Sort.BREAK and not is_a_lead


class Sounds(list[Sound]):
    def at(self, place: int) -> Sound:
        return self[place] if 0 <= place < len(self) else Sound(Sort.BREAK)

    def span_of(self, places: range) -> Span:
        return self[places[0]].span[0], self[places[-1]].span[1]

    def joined(self, places: range) -> str:
        return "".join(self[place].typed for place in places)

    def word_before(self, place: int) -> str:
        """Past an "is" or a pause: "code" in "the code is, 42"."""
        skipped = {"is", "was", "to", "as", ",", ":"}
        return next(
            (one.said for one in self[max(place - 3, 0) : place][::-1] if one.said not in skipped), ""
        )


def words_of(command: str) -> Sounds:
    """Each as a word or a break."""
    quotes, words = quoted_spans(command), Sounds()
    for start, end in word_spans(command):
        text = command[start:end]
        if text.startswith("{{") or any(opening <= start and end <= closing for opening, closing in quotes):
            words.append(Sound(Sort.BREAK, "", text, (start, end)))
        else:
            sort = Sort.WORD if text[0].isalnum() else Sort.BREAK
            words.append(Sound(sort, text.lower().replace("’", "'"), text, (start, end)))
    return words


def sounds_of(words: Sounds) -> Sounds:
    return Sounds(_sounds(words))


def phrase_at(words: Sequence[Sound], place: int, phrases: frozenset[str] | tuple[str, ...]) -> int:
    """How many words the longest of the phrases takes up here."""
    said = [word.said for word in words[place : place + 3]]
    return next((count for count in range(len(said), 0, -1) if " ".join(said[:count]) in phrases), 0)


def _sounds(words: Sounds) -> Iterator[Sound]:
    # A capital inside a sentence makes a number a name: Formula One.
    numerals = ["" if place and one.typed.istitle() else one.said for place, one in enumerate(words)]
    place = 0
    while place < len(words):
        count, sound = _number(words, numerals, place) or _named(words, place) or _single(words, place)
        taken = range(place, place + count)
        yield replace(sound, said=" ".join(words[one].said for one in taken), span=words.span_of(taken))
        place += count


def _number(words: Sounds, numerals: list[str], place: int) -> tuple[int, Sound] | None:
    if not (count := spoken_length(numerals, place)):
        return None
    groups = groups_of(numerals[place : place + count])
    return (count, Sound(Sort.NUMBER, typed="".join(groups), groups=groups)) if groups else None


def _named(words: Sounds, place: int) -> tuple[int, Sound] | None:
    """A symbol by its name, or a word with its case."""
    if not (count := phrase_at(words, place, _PHRASES)):
        return None
    name, after = " ".join(one.said for one in words[place : place + count]), words.at(place + count)
    if name in speech.SYMBOLS:
        return count, Sound(Sort.SYMBOL, typed=speech.SYMBOLS[name])
    if after.said == ",":  # Whisper's, at the pause
        count, after = count + 1, words.at(place + count + 1)
    if after.sort is not Sort.WORD or not after.said[0].isalpha():
        return None
    text = after.said.replace("-", "") if _SPELLED_WITH_DASHES.fullmatch(after.said) else after.said
    if name in speech.CAPITALS:
        return count + 1, Sound(Sort.CAPITALISED, typed=text.capitalize())
    return (count + 1, Sound(Sort.LETTER, typed=text)) if len(text) == 1 else None


def _single(words: Sounds, place: int) -> tuple[int, Sound]:
    word, after = words[place], words.at(place + 1)
    if word.said in REPEATED_DIGITS and _is_one_letter(after) and after.said not in "ai":
        return 2, Sound(Sort.LETTER, typed=after.said * REPEATED_DIGITS[word.said])
    if _SPELLED_WITH_DASHES.fullmatch(word.said):
        bare = word.said.replace("-", "")
        if not bare.isdigit():
            return 1, Sound(Sort.LETTER, typed=bare)
        if len(bare) > 3 and len(word.said) == 2 * len(bare) - 1:
            return 1, Sound(Sort.NUMBER, typed=bare, groups=tuple(bare))
    if word.said.isdecimal():
        return 1, replace(word, sort=Sort.NUMBER)
    if not _is_one_letter(word):
        return 1, word
    if [after.said, words.at(place + 2).said] == ["as", "in"] and words.at(place + 3).said[:1] == word.said:
        return 4, Sound(Sort.LETTER, typed=word.said)
    if after.said == "for" and (example := words.at(place + 2).said) in speech.PHONETIC_ALPHABET:
        return (3, Sound(Sort.LETTER, typed=word.said)) if example[0] == word.said else (1, word)
    return 1, word if _is_a_word(words, place) else replace(word, sort=Sort.LETTER)


def _is_one_letter(word: Sound) -> bool:
    return len(word.said) == 1 and word.said.isalpha()


def _is_a_word(words: Sounds, place: int) -> bool:
    """Whether an "a" is the article, or an "i" the pronoun."""
    before, word, after = words.at(place - 1), words[place], words.at(place + 1)
    if word.said == "i":
        return after.said in speech.AFTER_THE_PRONOUN_I
    if word.said != "a" or _is_one_letter(before) or before.said in speech.SYMBOLS:
        return False
    if after.said in speech.SYMBOLS:
        return after.said not in {"dot", "underscore"}
    is_announced = words.word_before(place) in {*speech.BEFORE_A_CODE, *speech.SPELLS_IT, "name", "type"}
    is_spelled = _is_one_letter(after) and (
        after.said in speech.TAKES_AN
        or (_is_one_letter(words.at(place + 2)) and before.said in {"is", "to", "enter"})
    )
    return not (is_announced or is_spelled)
