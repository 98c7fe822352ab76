"""E-mail addresses, web addresses and the names of files: "dana dot lee at example dot com"."""

import re
from collections.abc import Iterator

from flin.english import speech
from flin.speech.edits import Edit, Form
from flin.speech.sounds import Sort, Sound, Sounds

UNCLEAR_START = "it is unclear where the spoken address begins"
_WRITTEN_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}")
_JOINS = frozenset("._-+")
_SHORT = 4  # digits. A longer number is a value of its own.


def email_edits(sounds: Sounds) -> Iterator[Edit]:
    for place, sound in enumerate(sounds):
        if sound.said != "at" and sound.typed != "@":
            continue
        start, end = _name_start(sounds, place), _host_end(sounds, place + 1)
        is_a_site = sounds.joined(range(place + 1, end)).lower().startswith("www.")
        if not end or is_a_site or start == place or not _is_a_mailbox(sounds, range(start, place)):
            continue
        # "My email is dana lee at" may be danalee's, dana.lee's or lee's.
        has_two_words = (
            _is_part(sounds.at(start - 1)) and sounds.word_before(start - 1) in speech.BEFORE_AN_EMAIL
        )
        start -= has_two_words
        typed = f"{sounds.joined(range(start, place))}@{sounds.joined(range(place + 1, end))}".lower()
        # In "flat five dana at", the number may as well end what came before.
        is_unclear = has_two_words or any(
            sounds[one].sort is Sort.NUMBER and sounds[one + 1].sort is Sort.WORD
            for one in range(start, place - 1)
        )
        yield Edit(sounds.span_of(range(start, end)), typed, Form.EMAIL, UNCLEAR_START if is_unclear else "")


def web_edits(sounds: Sounds) -> Iterator[Edit]:
    reached = 0
    for place, sound in enumerate(sounds):
        if place < reached:
            continue
        if sound.said == "dot" and _ending_length(sounds, place + 1, files=True):
            start = max(_name_start(sounds, place), reached)
            end = start < place and _host_end(sounds, start, files=True)
        elif sound.said == "localhost" or _WRITTEN_HOST.fullmatch(sound.said):
            start, end = place, place + 1
        else:  # "go to slash settings"
            start, end = place, sound.typed == "/" and sounds.at(place - 1).said in {"to", "open"} and place
        if not end:
            continue
        places = range(_scheme_start(sounds, start), _path_end(sounds, end))
        if len(places) > 1:
            reached = places.stop
            yield Edit(sounds.span_of(places), sounds.joined(places), Form.STRING)


def _is_a_mailbox(sounds: Sounds, name: range) -> bool:
    """Not so in "find shoes at example.com", or "write to me at example.com"."""
    if len(name) > 1 or not sounds[name.start].said.isalpha():
        return sounds[name.start].sort is not Sort.NUMBER or len(name) > 1
    if sounds[name.start].said in speech.PRONOUNS:
        return sounds.at(name.start - 1).said in {"is", "as", "using", "email", "address"}
    said = [one.said for one in sounds]
    looks_there = not speech.LOOKS_SOMEWHERE.isdisjoint(said[: name.stop])
    return not looks_there or bool(speech.NAMES_AN_EMAIL.search(" ".join(said)))


def _is_part(sound: Sound) -> bool:
    is_long = sound.sort is Sort.NUMBER and len(sound.typed) > _SHORT
    is_plain = sound.sort in {Sort.WORD, Sort.LETTER, Sort.NUMBER} and "@" not in sound.said
    return is_plain and not is_long and sound.may_begin_a_value


def _name_start(sounds: Sounds, end: int) -> int:
    """Where the name that stops before `end` begins; `end` if there is none."""
    last, before = sounds.at(end - 1), sounds.at(end - 2)
    is_joined = before.typed in _JOINS and last.sort is not Sort.BREAK
    if not (_is_part(last) or is_joined or last.said in speech.PRONOUNS or last.said in {"contact", "mail"}):
        return end
    start = end - 1
    while step := _step_back(sounds, start):
        start -= step
    return start


def _step_back(sounds: Sounds, place: int) -> int:
    further, before, first = (sounds.at(place - back) for back in (2, 1, 0))
    if before.sort is Sort.SYMBOL:
        is_joined = before.typed in _JOINS and (_is_part(further) or further.said in {"dot", "a"})
        return 2 * is_joined
    if not _is_part(before):
        return 0
    if first.sort is Sort.NUMBER or first.sort is before.sort is Sort.LETTER:
        return 1
    if before.sort is Sort.NUMBER:  # "bulbs four me"
        is_inside = len(before.typed) == 1 and _is_part(further)
        return 2 * is_inside
    return int(before.sort is Sort.LETTER and further.sort is not Sort.LETTER)  # "j smith"


def _ending_length(sounds: Sounds, place: int, *, files: bool) -> int:
    """Of "com", or of "u k"."""
    endings = speech.ENDINGS_OF_HOSTS | speech.ENDINGS_OF_FILES if files else speech.ENDINGS_OF_HOSTS
    for count in (4, 3, 2, 1):
        said = [sounds.at(one) for one in range(place, place + count)]
        is_spelled = count == 1 or all(one.sort is Sort.LETTER for one in said)
        ending = "".join(one.said for one in said).rpartition(".")[2]
        # Without an "at" before it, "dot in" or "dot me" is likelier a dot and a word.
        if is_spelled and ending in endings and not (files and ending in speech.LEADS_UP_TO_A_VALUE):
            return count
    return 0


def _host_end(sounds: Sounds, start: int, *, files: bool = False) -> int:
    """Where the host that begins at `start` stops; 0 if none begins there."""
    end, place, words = 0, start, 0
    while (sound := sounds.at(place)).typed in _JOINS or _is_part(sound) or sound.said == "mail":
        if (
            sound.said == "dot"
            and place > start
            and (count := _ending_length(sounds, place + 1, files=files))
        ):
            place = end = place + 1 + count
        elif _WRITTEN_HOST.fullmatch(sound.said):
            place = end = place + 1
        else:
            words = 0 if sound.sort is Sort.SYMBOL else words + (sound.sort is Sort.WORD)
            place += 1
        if words > 2 or (place == end and sounds.at(place).said != "dot"):  # "hot mail", but no more
            break
    return end


def _scheme_start(sounds: Sounds, host: int) -> int:
    for start in range(max(host - 8, 0), host):
        if sounds.joined(range(start, host)).lower() in {"http://", "https://"}:
            return start
    return host


def _path_end(sounds: Sounds, place: int) -> int:
    if sounds.at(place).said == "colon" and sounds.at(place + 1).sort is Sort.NUMBER:
        place += 2
    joins = {"/"}
    while (mark := sounds.at(place)).sort is Sort.SYMBOL and mark.typed in joins:
        if sounds.at(place + 1).sort is Sort.BREAK:
            break
        place, joins = place + 2, {"/", *_JOINS}
        while sounds.at(place).sort is sounds.at(place - 1).sort is Sort.LETTER:
            place += 1
    return place
