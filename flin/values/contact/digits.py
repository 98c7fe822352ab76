"""Text for a field that wants digits, such as a phone number or a code."""

import re

from flin.english.field_labels import ONLY_DIGITS, TAKES_WORDS_TOO
from flin.english.numbers import EXTENSION_MARKS
from flin.english.patterns import LETTER, any_of, lazy_pattern
from flin.values.numbers.spoken import in_digits
from flin.values.records import Reading, Slot
from flin.values.text import label_words

# A page's pattern is only looked at. Running it could take for ever.
_PATTERN_OF_DIGITS = lazy_pattern(r"\^?(?:(?:\\d|\[0-9\]|\[\\d\])(?:[*+]|\{[\d,]+\})?)+\$?")
_WORD = lazy_pattern(rf"(?<!\w)(?!{any_of(EXTENSION_MARKS)}\b){LETTER}{{2,}}(?!\w)")


def wants_digits(slot: Slot) -> bool:
    label, constraints = label_words(slot.label), slot.constraints
    if _PATTERN_OF_DIGITS.fullmatch(constraints.pattern):
        return True
    by_markup = slot.type == "tel" or constraints.inputmode in ("numeric", "tel")
    return bool(by_markup or (not slot.type and ONLY_DIGITS.search(label))) and not TAKES_WORDS_TOO.search(
        label
    )


def read_digits(mention: str, slot: Slot) -> Reading:
    """Spoken digits are written out."""
    text = _spoken_digits(mention) if _WORD.search(mention) else mention
    takes_no_marks = _PATTERN_OF_DIGITS.fullmatch(slot.constraints.pattern)
    text = _without_marks(text) if takes_no_marks else fitted(text, slot)
    if _WORD.search(text) or not re.search(r"\d", text) or (takes_no_marks and not text.isdigit()):
        return Reading(mention, "words, where the field takes digits")
    return Reading(text)


def fitted(code: str, slot: Slot) -> str:
    """A number or a code gives up its spaces and dashes, if only that makes it fit."""
    bare = code if slot.type == "password" else _without_marks(code)
    is_code = re.search(r"\d", code) and not re.search(rf"{LETTER}{{3}}", code)
    return bare if is_code and len(bare) <= (slot.max_length or 0) < len(code) else code


def _without_marks(code: str) -> str:
    return re.sub(r"[ ()]|(?<=.)-", "", code)


def _spoken_digits(mention: str) -> str:
    return re.sub(r"(?<=[\d+]) (?=[\d-])", "", re.sub(r"^plus\b", "+", in_digits(mention)))
