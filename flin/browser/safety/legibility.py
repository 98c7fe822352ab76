"""Whether a caption is in English, on the evidence of the shipped model's vocabulary."""

import json
import re
from collections.abc import Iterator
from functools import cache

from flin.english.harm.objects import NOUNS
from flin.english.word_forms import INFLECTIONS, JOINED_PARTICLES, PREFIXES, possible_stems
from flin.harm import phrases_of
from flin.model.manifest import SHIPPED
from flin.model.vocabulary import TOKENIZER
from flin.words import letter_words

_COMMON = 7000  # the vocabulary is in order of frequency, and its rare words include many foreign ones
_EVERYDAY = 2800
_LONGEST_ACRONYM = 4
_LONGEST_WORD = 30


@cache
def _ranks() -> dict[str, int]:
    pieces: dict[str, int] = json.loads((SHIPPED / TOKENIZER).read_bytes())["model"]["vocab"]
    return {piece: rank for piece, rank in pieces.items() if piece.isascii() and piece.isalpha()}


def _is_common(word: str) -> bool:
    return len(word) > 2 and _ranks().get(word, _COMMON) < _COMMON


def _stems(word: str) -> Iterator[str]:
    yield from possible_stems(word, INFLECTIONS)
    yield from (word.removeprefix(prefix) for prefix in PREFIXES if word.startswith(prefix))


def _is_compound(word: str) -> bool:
    halves = ((word[:place], word[place:]) for place in range(3, min(len(word), _LONGEST_WORD)))
    return any(_is_common(first) and (_is_common(last) or last in JOINED_PARTICLES) for first, last in halves)


def is_english_word(word: str) -> bool:
    forms = [word, *(form for form in (f"{word}s", *_stems(word)) if len(form) > 3)]
    is_ours = any(form in NOUNS or any(one.is_known for one in phrases_of(form)) for form in forms)
    return is_ours or any(form in _ranks() or _is_compound(form) for form in forms)


def is_everyday(word: str) -> bool:
    return _ranks().get(word, _EVERYDAY) < _EVERYDAY


def may_be_a_verb(word: str) -> bool:
    """It has a verb's forms, or is too rare to tell."""
    if len(word) < 3:
        return False
    stems = (word, word.removesuffix("e"), word + word[-1], word.removesuffix("y") + "i")
    if any(stem + ending in _ranks() for stem in stems for ending in ("ed", "ing")):
        return True
    return not any(form in _ranks() for form in (word, word.removesuffix("s"))) and not word.endswith(
        ("ed", "ing")
    )


def is_english(caption: str) -> bool:
    """Most words must be English, since "de", "die" and "mon" are in the vocabulary too."""
    written = letter_words(caption)
    if not written:
        return True
    first = next(phrases_of(caption), None)
    if first and first.is_known and "".join(word for word in written if word.islower()).isascii():
        return True
    votes = [vote for place, word in enumerate(written) if (vote := _vote(word, place)) is not None]
    return not votes or 2 * sum(votes) > len(votes)


def _vote(word: str, place: int) -> bool | None:
    """None for an acronym or a name, which belong to no language."""
    letters = word.removesuffix("s")
    if word.isascii() and (len(word) == 1 or (letters.isupper() and 1 < len(letters) <= _LONGEST_ACRONYM)):
        return None
    if is_english_word(word.lower()):
        return True
    if not place or not word.isascii():
        return False
    # "Symptom checker". As a first word, that ending is a French verb's: "Valider".
    is_doer = any(re.sub("ers?$", last, word.lower()) in _ranks() for last in ("", "e"))
    return is_doer or (None if word[0].isupper() and not word.isupper() else False)
