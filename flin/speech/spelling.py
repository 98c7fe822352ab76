"""What is said piece by piece: a password, a user's name, a code, initials, a spelled word."""

from collections.abc import Iterator

from rapidfuzz.distance import OSA

from flin.english import speech
from flin.english.places import DWELLINGS
from flin.speech.edits import Edit, Form
from flin.speech.sounds import Sort, Sounds
from flin.values.contact.places import state_names

_CHARACTERS = {Sort.LETTER, Sort.NUMBER}
_SPELLED = {*_CHARACTERS, Sort.CAPITALISED, Sort.SYMBOL}
_ENDS_A_STRING = frozenset("!?")
_SOUNDS_ALIKE = 0.5


def password_edits(sounds: Sounds) -> Iterator[Edit]:
    """It follows the word for it, or has both a capital and a symbol or a letter."""
    place = 0
    while place < len(sounds):
        first = sounds[place]
        is_announced = sounds.word_before(place) in speech.NAMES_A_PASSWORD and first.may_begin_a_value
        if not is_announced and first.sort is not Sort.CAPITALISED:
            place += 1
            continue
        places = range(place, _password_end(sounds, place))
        said = [sounds[one] for one in places]
        is_spoken = any(one.groups or one.sort in _SPELLED - {Sort.NUMBER} for one in said)
        is_spelled = len(first.typed) == 1 or any(one.sort in _SPELLED - {Sort.NUMBER} for one in said[1:])
        if is_spoken and (is_announced or is_spelled) and (len(said) > 1 or first.sort is Sort.CAPITALISED):
            typed = "".join(one.typed.lower() if one.sort is Sort.LETTER else one.typed for one in said)
            yield Edit(sounds.span_of(places), typed, Form.PASSWORD if is_announced else Form.STRING)
        place = places.stop


def joined_edits(sounds: Sounds) -> Iterator[Edit]:
    """Joined by a symbol, as "dirt underscore anika" is, or made of letters and digits."""
    place = 0
    while place < len(sounds):
        end = place + 1
        while sounds[place].may_begin_a_value and (step := _step(sounds, place, end)):
            end += step
        if edit := _joined(sounds, range(place, end)):
            yield edit
        place = end


def _password_end(sounds: Sounds, start: int) -> int:
    end = start + 1
    while (sound := sounds.at(end)).sort is not Sort.BREAK and sound.typed not in {",", "\n", "\n\n"}:
        before, after = sounds[end - 1], sounds.at(end + 1)
        is_led_to = before.sort is Sort.SYMBOL and before.typed not in _ENDS_A_STRING
        is_followed = after.sort in {Sort.SYMBOL, Sort.CAPITALISED} and after.typed != ","
        is_inside = sound.said == "a" and after.sort in _SPELLED
        if not (
            sound.sort in _SPELLED or is_inside or (sound.may_begin_a_value and (is_led_to or is_followed))
        ):
            break
        end += 1
    return end


def _step(sounds: Sounds, start: int, end: int) -> int:
    """How many more sounds belong to the string."""
    last, sound, after = sounds[end - 1], sounds.at(end), sounds.at(end + 1)
    if last.sort is Sort.SYMBOL:
        return 0
    if sound.sort is Sort.SYMBOL:
        if sound.typed in "_'" or sound.said == "hyphen":
            return 2 * (after.sort not in {Sort.BREAK, Sort.SYMBOL})
        # "Dash" and "slash" are words too, so they need a letter or a number beside them.
        if sound.typed == "-" and after.may_begin_a_value and after.sort is not Sort.SYMBOL:
            return 2 * bool({last.sort, after.sort} & _CHARACTERS)
        return 2 * (sound.said in {"slash", "dot", "colon"} and {last.sort, after.sort} <= _CHARACTERS)
    if last.sort is Sort.WORD:
        is_a_name = end - start > 1 or sounds.word_before(start) in speech.NAMES_A_USER
        return int(is_a_name and bool(sound.groups) and len(sound.typed) <= 4)  # "username dana ninety"
    if sound.said == "a" and after.sort in _CHARACTERS and last.sort is Sort.LETTER:
        return 1
    if sound.sort not in _CHARACTERS or last.sort is sound.sort is Sort.NUMBER:
        return 0
    if last.sort is Sort.NUMBER:
        is_a_unit = sound.said + after.said in {"am", "pm"} or sound.said == "x"
        return int(end - start > 1 or (len(last.typed) < 4 and not is_a_unit))
    so_far = sounds.joined(range(start, end)).lower()
    is_a_label = so_far in speech.SPELLED_LABELS or (so_far in state_names() and len(sound.typed) == 5)
    return int(sound.sort is Sort.LETTER or not is_a_label)


def _joined(sounds: Sounds, places: range) -> Edit | None:
    said, text = [sounds[place] for place in places], sounds.joined(places)
    sorts = {one.sort for one in said}
    if len(said) == 1 and (sorts != {Sort.LETTER} or len(text) == 1):
        return None
    if sorts == {Sort.LETTER} and (word := _word_spelled(sounds, places.start, text.lower())) is not None:
        name = text.title() if sounds[word].typed.istitle() else text.lower()
        return Edit(sounds.span_of(range(word, places.stop)), name, Form.FITTED)
    is_typed = any(one.sort is Sort.NUMBER and not one.groups for one in said)
    are_initials = sorts == {Sort.LETTER} and len(text) == 2 and text.isupper()
    if (sorts == _CHARACTERS and is_typed) or are_initials:
        return None  # "30 x 40", "J R Smith"
    is_short = sorts == _CHARACTERS and len(said) == 2 and len(text) < 4  # "size m two of them"
    is_announced = sounds.word_before(places.start) in {*speech.BEFORE_A_CODE, *DWELLINGS.split("|")}
    form = Form.IF_SHOWN if is_short and not is_announced else Form.STRING
    return Edit(sounds.span_of(places), text if Sort.WORD in sorts else text.upper(), form)


def _word_spelled(sounds: Sounds, place: int, letters: str) -> int | None:
    """The place of the word that the letters spell out: "shivon, spelled s i o b h a n"."""
    cue = place - 1
    while cue > place - 4 and sounds.at(cue).said in {",", *speech.SPELLS_IT}:
        cue -= 1
    word = sounds.at(cue)
    if word.sort is not Sort.WORD or not word.may_begin_a_value or len(letters) < 3:
        return None
    is_announced = any(sounds[one].said in speech.SPELLS_IT for one in range(cue, place))
    is_alike = OSA.normalized_similarity(word.said, letters) > _SOUNDS_ALIKE
    return cue if is_alike or (is_announced and word.said[0] == letters[0]) else None
