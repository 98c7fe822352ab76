"""Numbers as they are said in a row: "two oh two", "double five", "nineteen ninety"."""

import re
from collections.abc import Sequence

from flin.english.numbers import CARDINALS, ORDINALS, REPEATED_DIGITS, SCALES
from flin.english.patterns import any_of
from flin.english.speech import ZEROS
from flin.values.text import plain

_SCALES = SCALES.keys() - {"dozen"}
_SMALL = CARDINALS.keys() - SCALES.keys()
_DIGITS = {word for word in _SMALL if CARDINALS[word] < 10} | ZEROS
_TENS = {word for word in _SMALL if CARDINALS[word] >= 20}
_DIGIT = any_of(_DIGITS)


def spoken_length(words: Sequence[str], start: int) -> int:
    """How many of these lower-case words, from `start` on, make a run of numbers."""
    further, before = ("", "", *words[max(start - 2, 0) : start])[-2:]
    if (
        before in SCALES
        or (before == "and" and further in SCALES)
        or (before == "point" and further != "exclamation")
    ):
        return 0  # the rest of "a hundred and twenty", or of "point five"
    end = start
    while end < len(words) and _goes_on(words, start, end):
        end += 1
    return 0 if all(word in ZEROS or word in REPEATED_DIGITS for word in words[start:end]) else end - start


def groups_of(words: Sequence[str]) -> tuple[str, ...]:
    """The numbers of a run, in digits. A zero is a group of its own. Empty if the run makes no numbers."""
    numbers = in_digits(" ".join(words).replace("-", " ")).split()
    groups = [one for number in numbers for one in (number if re.fullmatch(r"0\d+", number) else [number])]
    return tuple(groups) if all(re.fullmatch(r"\d+(?:\.\d+)?", group) for group in groups) else ()


def in_digits(said: str) -> str:
    """As `plain`, but "oh" is 0 and "double five" is 5 5."""
    text = re.sub(rf"\b{any_of(ZEROS)}\b", "zero", said.lower())
    for word, times in REPEATED_DIGITS.items():
        text = re.sub(rf"\b{word} (\w+)", r"\1, " * times, text)
    # "Eight hundred five five five" is no 805.
    text = re.sub(rf"\b(hundred|thousand) (?={_DIGIT}(?:,| {_DIGIT}\b))", r"\1, ", text)
    return " ".join(filter(None, map(plain, text.split(", "))))


def _goes_on(words: Sequence[str], start: int, place: int) -> bool:
    word, before = words[place], words[place - 1] if place > start else ""
    after, further = (*words[place + 1 : place + 3], "", "")[:2]
    if word in _TENS and 0 < ORDINALS.get(after, 0) < 10:
        return False  # "twenty first"
    if word in REPEATED_DIGITS:
        return after in _DIGITS
    if word in ZEROS:
        # At the very start it is an exclamation, unless several digits follow.
        is_a_digit = before or (after in _SMALL | ZEROS and (place or further in _SMALL | ZEROS))
        return (
            after != "clock" and bool(is_a_digit) and (word != "o" or after in _DIGITS or before in _DIGITS)
        )
    if not before or _is_small(word):
        return _is_small(word)
    if word == "and":
        return (
            before in _SCALES
            and _is_small(after)
            and (further not in _SCALES or _is_larger(before, further, words, start))
        )
    if word == ",":  # a pause between groups of digits, and not a list
        return place - start > 1 and {words[place - 2], before, after, further} <= {
            *_DIGITS,
            *REPEATED_DIGITS,
        }
    return word in _SCALES or (word == "point" and after in _DIGITS)


def _is_small(word: str) -> bool:
    tens, dash, units = word.partition("-")
    return tens in _TENS and units in _DIGITS if dash else word in _SMALL


def _is_larger(scale: str, following: str, words: Sequence[str], start: int) -> bool:
    """It goes on in "two hundred and five thousand", but not in "between one hundred and two hundred"."""
    return SCALES[scale] != SCALES[following] and "between" not in words[max(start - 1, 0) : start]
