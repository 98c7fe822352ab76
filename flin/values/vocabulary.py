"""The English words for months, weekdays and small numbers."""

import re
from collections.abc import Iterable


def listed(words: str) -> tuple[str, ...]:
    return tuple(words.split())


def any_of(words: Iterable[str]) -> str:
    """A pattern for any one of the words, the longest first."""
    return "(?:" + "|".join(re.escape(word) for word in sorted(words, key=lambda w: (-len(w), w))) + ")"


def _numbered(names: tuple[str, ...], start: int) -> dict[str, int]:
    return {form: number for number, name in enumerate(names, start) for form in (name, name[:3])}


# Spelled out because the `calendar` module's names follow the process's locale.
MONTH_NAMES = listed("january february march april may june july august september october november december")
WEEKDAY_NAMES = listed("monday tuesday wednesday thursday friday saturday sunday")
MONTHS = _numbered(MONTH_NAMES, 1) | {"sept": 9, "febuary": 2}
WEEKDAYS = _numbered(WEEKDAY_NAMES, 0) | {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
RELATIVE_DAYS = (
    dict.fromkeys(listed("today todays tonight tonite now"), 0)
    | dict.fromkeys(listed("tomorrow tommorow tomorow tommorrow tmrw tmr tmw"), 1)
    | {"yesterday": -1}
)

_SMALL = [*range(1, 20), *range(20, 100, 10)]
_CARDINALS = listed(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_ORDINALS = listed(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth "
    "fiftieth sixtieth seventieth eightieth ninetieth"
)
SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
CARDINALS = {"zero": 0} | dict(zip(_CARDINALS, _SMALL, strict=True)) | SCALES
ORDINALS = dict(zip(_ORDINALS, _SMALL, strict=True))

MONTH = any_of(MONTHS)
WEEKDAY = any_of(WEEKDAYS)
ORDINAL_ENDING = "(?:st|nd|rd|th)"
NUMBER = r"\d+(?:\.\d+)?"
CURRENCY_SIGN = "[$€£¥₹]"
