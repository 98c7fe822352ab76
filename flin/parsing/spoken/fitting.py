"""Once it is known which field took which words, writes them as that field needs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from flin.command.words import Span
from flin.english import speech
from flin.parsing.spoken.natures import WITHOUT_SPACES, Nature
from flin.speech.edits import Edit, Form
from flin.speech.hearing import Heard
from flin.speech.sounds import Sort, Sound

# British, Canadian and Irish postcodes, before and after their space.
_POSTCODE = re.compile(
    r"([A-Z]{1,2}\d[A-Z\d]?(?=\d[A-Z]{2}$)|[A-Z]\d[A-Z](?=\d[A-Z]\d$)|[A-Z]\d\d(?=\w{4}$))"
)


@dataclass(frozen=True, slots=True)
class Taken:
    """The words of the given command that a field took."""

    span: Span
    nature: Nature


def fitted(command: str, heard: Heard, edits: Sequence[Edit], taken: Sequence[Taken]) -> list[Edit]:
    kept = [edit for edit in edits if _stays(edit, taken)]
    has_no_case = bool(heard.edits) and not re.search(r"(?<!^)(?!I\b)[A-Z]", command)
    for one in taken:
        inside = [sound for sound in heard.sounds if one.span[0] <= sound.span[0] < one.span[1]]
        own = [edit for edit in kept if edit.touches(one.span)]
        if not inside or any(sound.sort is Sort.BREAK and not sound.said for sound in inside):
            continue  # quoted
        if one.nature in WITHOUT_SPACES and (string := _string(inside, own, one.nature)):
            kept = [*(edit for edit in kept if edit not in own), Edit(one.span, string, Form.FITTED)]
        elif one.nature is Nature.URL:  # such a field refuses an address with no scheme, which nobody says
            kept = [_with_scheme(edit) if edit.span == one.span else edit for edit in kept]
        elif one.nature is Nature.NAME:
            names = _name(inside, own, has_no_case=has_no_case)
            kept = [*(edit for edit in kept if not any(edit.touches(new.span) for new in names)), *names]
    return sorted(kept, key=lambda edit: edit.span)


def _stays(edit: Edit, taken: Sequence[Taken]) -> bool:
    """Free text keeps the words that were said: "Fifty Shades" has no 50 in it."""
    if edit.form in {Form.SILENCE, Form.FITTED}:
        return True
    if edit.form is Form.MARK:
        beside = {one.nature for one in taken if edit.touches((one.span[0], one.span[1] + 1))}
        if edit.typed == "&" or Nature.SEARCH in beside:
            return edit.typed == "&"
        return Nature.PROSE in beside or not edit.typed.isspace()
    taker = next((one for one in taken if edit.touches(one.span)), None)
    if taker is None:
        return edit.form not in {Form.EMAIL, Form.PASSWORD} or edit.typed.count(".") > 1 or not taken
    is_whole = edit.span[0] <= taker.span[0] and taker.span[1] <= edit.span[1]
    match taker.nature:
        case Nature.PROSE:
            return is_whole and edit.form in {Form.EMAIL, Form.STRING} and not edit.typed.isdigit()
        case Nature.SEARCH:
            is_a_title = edit.typed.isdigit() and len(edit.typed) < 4
            return (edit.form is Form.STRING and not is_a_title) or (is_whole and edit.form is Form.EMAIL)
    return True


def _with_scheme(edit: Edit) -> Edit:
    return edit if "://" in edit.typed else replace(edit, typed=f"https://{edit.typed}")


def quotes_around_dictation(edits: Sequence[Edit], taken: Sequence[Taken]) -> list[Edit]:
    """Punctuation that is dictated inside a message ends no clause of the command."""
    marks = [edit.span for edit in edits if edit.form is Form.MARK]
    return [
        Edit((edge, edge), '"', Form.SILENCE)
        for one in taken
        if one.nature is Nature.PROSE
        and any(one.span[0] < start and end < one.span[1] for start, end in marks)
        for edge in one.span
    ]


def _string(sounds: list[Sound], edits: list[Edit], nature: Nature) -> str | None:
    """With no spaces, if any part of it was said as a number, a letter or a symbol."""
    if any(edit.form in {Form.EMAIL, Form.FITTED, Form.PASSWORD} for edit in edits):
        return None
    letters = [one.said in speech.PHONETIC_ALPHABET for one in sounds]
    is_phonetic = nature is not Nature.USER and sum(letters) > 1
    is_spoken = any(one.groups or one.sort in {Sort.SYMBOL, Sort.CAPITALISED} for one in sounds)
    # Whisper writes SPRING25 as "spring 25".
    is_split = [one.sort for one in sounds] == [Sort.WORD, Sort.NUMBER] and not sounds[0].typed.isupper()
    is_a_coupon = nature is Nature.COUPON and is_split and sounds[0].may_begin_a_value
    if not (is_spoken or is_a_coupon or is_phonetic or (edits and sounds[0].sort is Sort.LETTER)):
        return None
    if len(sounds) == 1 and not edits and nature in {Nature.USER, Nature.PASSWORD}:
        return None  # a user may be called "seven"
    pieces = (
        one.said[0] if is_phonetic and is_letter else one.typed
        for one, is_letter in zip(sounds, letters, strict=True)
        if one.said != ","
    )
    text = "".join(pieces)
    if nature is Nature.POSTCODE:
        return _POSTCODE.sub(r"\1 ", text.upper(), count=1) if _POSTCODE.match(text.upper()) else text.upper()
    has_its_case = any(one.sort is Sort.CAPITALISED for one in sounds)
    return text.upper() if nature in {Nature.CODE, Nature.COUPON} and not has_its_case else text


def _name(sounds: list[Sound], edits: list[Edit], *, has_no_case: bool) -> list[Edit]:
    """A spelled name has one capital, as has each word of a name from a recogniser that writes none."""
    names = [
        Edit(edit.span, edit.typed.title(), Form.FITTED)
        for edit in edits
        if re.fullmatch(r"[^\W\d](?:[^\W\d]|['-]){2,}", edit.typed) and edit.typed not in {"USA", "UAE"}
    ]
    for place, sound in enumerate(sounds if has_no_case else ()):
        is_small = place > 0 and sound.said in speech.SMALL_IN_A_NAME
        is_free = not any(edit.touches(sound.span) for edit in edits)
        if is_free and sound.sort is Sort.WORD and not is_small and re.fullmatch(r"[^\d@.]+", sound.said):
            names.append(Edit(sound.span, re.sub(r"'S\b", "'s", sound.said.title()), Form.FITTED))
    return names
