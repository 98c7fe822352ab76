"""Runs the finders of spoken forms, the surest first. What one takes, the later ones don't see."""

import re
from dataclasses import dataclass, replace

from flin.english import speech
from flin.english.numbers import CARDINALS
from flin.speech.addresses import email_edits, web_edits
from flin.speech.edits import Edit
from flin.speech.marks import hesitation_places, mark_edits, quote_edits, silence
from flin.speech.numbers import number_edits
from flin.speech.sounds import Sort, Sound, Sounds, sounds_of, words_of
from flin.speech.spelling import joined_edits, password_edits

_FINDERS = (email_edits, web_edits, password_edits, joined_edits, number_edits, mark_edits)
_PHRASES = (*speech.SYMBOLS, *speech.CAPITALS, *speech.CLOSES_A_QUOTE)
_SIGNS = frozenset(
    {*CARDINALS, *speech.HESITATIONS, *speech.NAMES_A_COUPON, *(phrase.split()[-1] for phrase in _PHRASES)}
)
_SPELLED_OR_AT = re.compile(r"(?<![\w'’])\w[ -]\w\b| as in | at \S+\.\w|mail.* at ")


@dataclass(frozen=True, slots=True)
class Heard:
    sounds: Sounds
    edits: list[Edit]


def heard_in(command: str) -> Heard | None:
    """None, and at once, for most typed commands."""
    lower = command.lower()
    if _SIGNS.isdisjoint(re.findall("[a-z]+", lower)) and not _SPELLED_OR_AT.search(lower):
        return None
    words = words_of(command)
    hesitant = {place for places in hesitation_places(words) for place in places}
    if len(hesitant) == len(words):
        return None
    edits = [silence(words, places) for places in _runs(hesitant)]
    words = Sounds(word for place, word in enumerate(words) if place not in hesitant)
    quotes = list(quote_edits(words))
    for opening, closing in zip(quotes[::2], quotes[1::2], strict=True):
        words = _without(words, replace(opening, span=(opening.span[0], closing.span[1])))
    sounds = left = sounds_of(words)
    for finder in _FINDERS:
        for edit in list(finder(left)):
            edits.append(edit)
            left = _without(left, edit)
    return Heard(sounds, edits + quotes)


def _runs(places: set[int]) -> list[range]:
    starts = sorted(place for place in places if place - 1 not in places)
    ends = sorted(place + 1 for place in places if place + 1 not in places)
    return [range(start, end) for start, end in zip(starts, ends, strict=True)]


def _without(sounds: Sounds, edit: Edit) -> Sounds:
    """Of what is taken, only the half of the day still bears on its neighbour."""
    said = edit.typed.lower() if edit.typed.lower() in speech.AFTER_A_TIME else ""
    return Sounds(Sound(Sort.BREAK, said, span=one.span) if edit.touches(one.span) else one for one in sounds)
