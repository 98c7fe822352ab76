"""Hesitations, and punctuation that is said aloud."""

from collections.abc import Iterator

from flin.english import speech
from flin.speech.edits import Edit, Form
from flin.speech.sounds import Sort, Sound, Sounds, phrase_at

_PAUSES = frozenset(",.?!")


def hesitation_places(words: Sounds) -> list[range]:
    """Each with the commas around it."""
    found: list[range] = []
    for place, word in enumerate(words):
        before, after = words.at(place - 1).said, words.at(place + 1).said
        is_a_name = word.typed.isupper() or (word.typed.istitle() and place and not {before, after} & _PAUSES)
        if word.said in speech.HESITATIONS and not (
            is_a_name or (before in {"type", "word"} and after in {"in", "into"})
        ):
            start, end = place - (before == ","), place + 1
            while words.at(end).said in {",", ".", "…"}:
                end += 1
            found.append(range(start, end))
    return found


def silence(words: Sounds, places: range) -> Edit:
    """Takes the words out, and leaves one space between those around them."""
    is_inside = places.start > 0 and places.stop < len(words)
    start = words.at(places.start - 1).span[1]
    end = words[places.stop].span[0] if places.stop < len(words) else words[-1].span[1]
    return Edit((start, end), " " if is_inside else "", Form.SILENCE)


def quote_edits(words: Sounds) -> Iterator[Edit]:
    """A quote needs both its ends, since "get a quote" opens none."""
    opening, place = None, 0
    while place < len(words):
        if count := phrase_at(words, place, speech.CLOSES_A_QUOTE):
            if opening and opening.stop < place:
                start, end = words[opening.stop].span[0], words[place - 1].span[1]
                yield Edit((words[opening.start].span[0], start), '"', Form.SILENCE)
                yield Edit((end, words[place + count - 1].span[1]), '"', Form.SILENCE)
            opening = None
        elif count := phrase_at(words, place, speech.OPENS_A_QUOTE):
            opening = range(place, place + count + (words.at(place + count).said == ","))
        place += count or 1


def mark_edits(sounds: Sounds) -> Iterator[Edit]:
    names = speech.PUNCTUATION
    if any(sound.said in names and _is_a_mark(sounds, place) for place, sound in enumerate(sounds)):
        names |= speech.PUNCTUATION_AMONG_MORE
    for place, sound in enumerate(sounds):
        if sound.said in names and _is_a_mark(sounds, place):
            yield _mark(sounds, place)


def _is_a_mark(sounds: Sounds, place: int) -> bool:
    before, after = sounds.at(place - 1), sounds.at(place + 1)
    is_a_noun = before.said in speech.BEFORE_A_MARKS_NAME or after.said in speech.AFTER_A_MARKS_NAME
    return place > 0 and not is_a_noun and before.said not in {":", "="}


def _mark(sounds: Sounds, place: int) -> Edit:
    """It takes the place of any mark that the recogniser wrote beside its name."""
    sound = sounds[place]
    if sound.typed == "&":
        return Edit(sound.span, "&", Form.MARK)
    first = place - _is_a_pause(sounds[place - 1])
    last = place + _is_a_pause(sounds.at(place + 1))
    is_a_break = sound.typed.isspace() and last + 1 < len(sounds)
    end = sounds[last + 1].span[0] if is_a_break else sounds[last].span[1]
    return Edit((sounds.at(first - 1).span[1], end), sound.typed, Form.MARK)


def _is_a_pause(sound: Sound) -> bool:
    return sound.sort is Sort.BREAK and sound.said in _PAUSES
