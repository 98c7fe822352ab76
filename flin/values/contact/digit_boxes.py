"""A phone number, card number or code over a row of boxes."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from flin.english.field_labels import COUNTRY_CODE, EXTENSION, TAKES_DIGITS
from flin.values.records import Slot
from flin.values.text import label_words, plain

# By the number of digits and of boxes: North American phone numbers, SSNs, ZIP+4, sort codes and cards.
_USUAL_WIDTHS = {
    (10, 3): [3, 3, 4],
    (10, 2): [3, 7],
    (9, 3): [3, 2, 4],
    (9, 2): [5, 4],
    (6, 3): [2, 2, 2],
    (16, 4): [4, 4, 4, 4],
    (15, 3): [4, 6, 5],
    (15, 4): [4, 4, 4, 3],
}


def split_digits(mention: str, slots: Sequence[Slot]) -> list[str] | None:
    labels = [label_words(slot.label) for slot in slots]
    characters = re.sub(r"[\s-]", "", mention)
    if all(slot.max_length == 1 for slot in slots) and len(characters) == len(slots):
        return list(characters)
    number = re.fullmatch(r"(\+?[\d ()./-]+?)(?:,? ?(?:x|ext\.?|extension) ?(\d+))?", plain(mention))
    is_row = all(0 < (slot.max_length or 0) <= 8 for slot in slots) or any(map(TAKES_DIGITS.search, labels))
    if not number or not is_row or any(re.search(r"\b(confirm|repeat|min|max)", label) for label in labels):
        return None
    if EXTENSION.search(labels[-1]):
        boxes = _cut(number[1], slots[:-1])
        return boxes and [*boxes, number[2] or ""]
    if COUNTRY_CODE.search(labels[0]):
        code, national = _country_code(number[1])
        boxes = _cut(national, slots[1:])
        return boxes and [code, *boxes]
    if len(slots) == 2 and not slots[0].max_length and "area" not in labels[0]:
        return None  # a home and a mobile number, say
    return _cut(number[1], slots) or _cut(re.sub(r"^\+?1\D*", "", number[1]), slots)


def _country_code(number: str) -> tuple[str, str]:
    if not number.startswith("+"):
        return "", number
    import phonenumbers

    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return "", number
    return f"+{parsed.country_code}", phonenumbers.national_significant_number(parsed)


def _cut(number: str, slots: Sequence[Slot]) -> list[str] | None:
    if len(slots) == 1:
        return [number]
    groups = re.findall(r"\d+", number)
    digits, limits = "".join(groups), [slot.max_length or 0 for slot in slots]
    if any(limit >= len(digits) for limit in limits[:1]):
        return None  # the first field takes it whole
    usual = _USUAL_WIDTHS.get((len(digits), len(slots)), [])
    for widths in (limits, [len(group) for group in groups], usual):
        if len(widths) == len(slots) and sum(widths) == len(digits) and _fits(widths, limits):
            return [digits[start:end] for start, end in pairwise(accumulate(widths, initial=0))]
    return None


def _fits(widths: list[int], limits: list[int]) -> bool:
    return all(0 < width <= (limit or width) for width, limit in zip(widths, limits, strict=True))
