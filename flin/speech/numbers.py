"""Writes a run of numbers in digits, as what the words around it say it is."""

import re
from collections.abc import Iterator

from flin.english import speech
from flin.english.dates import MONTHS
from flin.english.places import DWELLINGS
from flin.speech.edits import Edit, Form
from flin.speech.sounds import Sort, Sounds

_LONG = 8  # digits, as a phone number has


def number_edits(sounds: Sounds) -> Iterator[Edit]:
    for place, sound in enumerate(sounds):
        if not sound.groups or not (written := _written(sounds, place)):
            continue
        before = sounds.at(place - 1)
        if before.said == "plus" and written[0].isdigit() and len(written[0]) >= _LONG:
            yield Edit((before.span[0], sound.span[1]), f"+{written[0]}", written[1])
        else:
            yield Edit(sound.span, *written)


def _written(sounds: Sounds, place: int) -> tuple[str, Form] | None:
    sound, before = sounds[place], sounds.word_before(place)
    groups = sound.groups
    if _is_in_an_address(sounds, place):
        return sound.typed, Form.AMOUNT
    if len(groups) == 1:  # the networks know "two" as well as 2
        return None if sound.said.isalpha() else (sound.typed, Form.AMOUNT)
    if not sound.typed.isdigit():
        return " ".join(groups), Form.AMOUNT
    if date := _date(sounds, place):
        return date, Form.AMOUNT
    if before not in speech.BEFORE_A_CODE and (clock := _clock(sounds, place)):
        return clock, Form.CLOCK
    if len(groups) > 2 and not _CLOCK.fullmatch(" ".join(groups)):
        return sound.typed, Form.STRING
    # Two numbers may be a count and a size: "two twelve inch pizzas".
    is_one = before in speech.BEFORE_A_CODE or "0" in groups or (int(groups[0]) > 12 and len(groups[1]) > 1)
    return sound.typed, Form.AMOUNT if is_one else Form.IF_SHOWN


_CLOCK = re.compile(r"(?:(\d+) )??(1?\d|2[0-3]) (0 \d|[1-5]\d)")


def _clock(sounds: Sounds, place: int) -> str | None:
    if not (said := _CLOCK.fullmatch(" ".join(sounds[place].groups))):
        return None
    count, hour, minutes = said.groups()
    has_half = sounds.at(place + 1).said in speech.AFTER_A_TIME
    is_announced = not {sounds.at(place - 1).said, sounds.word_before(place)}.isdisjoint(speech.BEFORE_A_TIME)
    if not has_half and not (is_announced and count in {None, "0"}):
        return None
    lead = "" if count is None else count if count == "0" else f"{count} "
    return f"{lead}{hour}:{minutes.replace(' ', '')}"


def _date(sounds: Sounds, place: int) -> str | None:
    said = re.sub(r"\b0 ", "0", " ".join(sounds[place].groups))
    year = r"(?:19|20) ?\d\d"
    cues = {sounds.word_before(place), sounds.at(place - 2).said}
    if sounds.at(place - 1).said in MONTHS and (found := re.fullmatch(rf"([0-3]?\d) ({year})", said)):
        return f"{found[1]} {found[2].replace(' ', '')}"
    if cues & speech.BEFORE_AN_EXPIRY and (found := re.fullmatch(rf"(0?\d|1[0-2]) ({year}|\d\d)", said)):
        return f"{found[1]:0>2}/{found[2].replace(' ', '')}"
    if cues & speech.BEFORE_A_DATE and (found := re.fullmatch(rf"([0-3]?\d) ([0-3]?\d) ({year})", said)):
        return f"{found[1]}/{found[2]}/{found[3].replace(' ', '')}"
    return None


def _is_in_an_address(sounds: Sounds, place: int) -> bool:
    """A house's number stands before the name of a street, and a flat's after the word for it."""
    if sounds.at(place - 1).said in DWELLINGS.split("|"):
        return True
    for ahead in range(place + 1, place + 5):
        word = sounds.at(ahead)
        if word.said in speech.STREETS and ahead > place + 1:
            return True
        is_a_name = word.sort is Sort.WORD and word.said not in speech.LEADS_UP_TO_A_VALUE
        if not is_a_name or word.said in speech.AFTER_A_TIME:
            break
    return False
