"""The format that a field asks for, learnt from its hint, and dates and times written in it."""

import re
from dataclasses import dataclass
from datetime import date, time
from functools import lru_cache

from flin.english.dates import MONTH, MONTH_NAMES, WEEKDAY, WEEKDAY_NAMES
from flin.english.patterns import lazy_pattern
from flin.values.records import ReadContext, Slot


@dataclass(frozen=True, slots=True)
class DateFormat:
    template: str  # for `str.format`: "{mm}/{dd}/{yyyy}"
    guessed: bool = False  # learnt from an example such as 03/04/2019, which shows no order

    @property
    def parts(self) -> str:
        """The initials of its parts, in order: "mdy", "my"."""
        return "".join(re.findall(r"\{([dmy])", self.template))

    @property
    def day_first(self) -> bool | None:
        return None if self.guessed else {"dm": True, "md": False}.get(self.parts[:2])

    def write(self, day: date) -> str:
        month, weekday = MONTH_NAMES[day.month - 1].title(), WEEKDAY_NAMES[day.weekday()].title()
        return self.template.format(
            d=day.day,
            dd=f"{day.day:02}",
            m=day.month,
            mm=f"{day.month:02}",
            mmm=month[:3],
            mmmm=month,
            yy=f"{day.year % 100:02}",
            yyyy=f"{day.year:04}",
            www=weekday[:3],
            wwww=weekday,
        )


ISO_DATE = DateFormat("{yyyy}-{mm}-{dd}")
ISO_MONTH = DateFormat("{yyyy}-{mm}")

# With the French, Spanish, Italian and German letters for day and year.
_SYMBOLS = {symbol: symbol for symbol in ("d", "dd", "m", "mm", "mmm", "mmmm", "yy", "yyyy")} | {
    **dict.fromkeys(("jj", "tt", "gg"), "dd"),
    **dict.fromkeys(("aaaa", "jjjj", "y"), "yyyy"),
    "aa": "yy",
    "mon": "mmm",
}
_SYMBOL = "|".join(sorted(_SYMBOLS, key=len, reverse=True))
_GAP = r"(?: ?[-/.] ?|,? )"
_PATTERN = lazy_pattern(rf"(?<![a-z:'])(?:{_SYMBOL})(?:{_GAP}?(?:{_SYMBOL})){{0,2}}(?![a-z:])")
_EXAMPLE = lazy_pattern(
    rf"\b(?:{WEEKDAY},? )?(?:\d{{4}}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d{{4}}|\d\d)"
    rf"|(?:\d\d?{_GAP}{MONTH}|{MONTH} \d\d?)(?:{_GAP}\d{{4}})?)\b"
)


def stated_format(slot: Slot, context: ReadContext | None = None) -> DateFormat | None:
    """The date format that the hint or the label spells out or shows by example."""
    return (
        _from_pattern(slot.hint)
        or _from_example(slot.hint, context.day_first if context else None)
        or _from_pattern(slot.label, least_parts=2)
    )


@lru_cache(maxsize=1024)
def _from_pattern(text: str, least_parts: int = 1) -> DateFormat | None:
    for match in _PATTERN.finditer(text.lower()):
        found = DateFormat(re.sub(_SYMBOL, lambda symbol: f"{{{_SYMBOLS[symbol[0]]}}}", match[0]))
        if found.parts in ("dmy", "mdy", "ymd") or (
            found.parts in ("dm", "md", "my", "ym") and len(match[0]) > 3
        ):
            return found
        if least_parts == 1 and text.strip().lower() in ("dd", "mm", "yy", "yyyy"):
            return found
    return None


@lru_cache(maxsize=1024)
def _from_example(text: str, day_first: bool | None) -> DateFormat | None:
    match = _EXAMPLE.search(text.lower())
    if not match or len(text) - len(match[0]) > len("for example: ... 12:00 pm"):
        return None
    numbers = re.findall(r"\d+", match[0])
    small = sorted(int(number) for number in numbers)
    if len(numbers) == 3 and not (1 <= small[0] <= 12 and small[1] <= 31):
        return None  # "12-34-56" is a sort code
    order, guessed = _order_of_example(numbers, dotted="." in match[0], day_first=day_first)
    padded = all(len(number) > 1 for number in numbers) and (len(numbers) == 3 or numbers[0][0] == "0")
    parts = iter(order)

    def symbol(token: re.Match[str]) -> str:
        if token[0].isdigit():
            part = next(parts)
            return "{" + part * (len(token[0]) if part == "y" else 1 + padded) + "}"
        part = "m" if re.fullmatch(MONTH, token[0]) else "w"
        return "{" + part * (4 if token[0] in MONTH_NAMES + WEEKDAY_NAMES and len(token[0]) > 3 else 3) + "}"

    return DateFormat(re.sub(r"\d+|[^\W\d]+", symbol, match[0]), guessed)


def _order_of_example(numbers: list[str], dotted: bool, day_first: bool | None) -> tuple[str, bool]:
    if len(numbers) < 3:
        return "dy", False
    if len(numbers[0]) == 4:
        return "ymd", False
    if int(numbers[1]) > 12:
        return "mdy", False
    if int(numbers[0]) > 12 or dotted or day_first:
        return "dmy", False
    return "mdy", day_first is None


def write_time(moment: time, hint: str) -> str:
    """On the 12-hour clock, in the hint's own style, if the hint shows one; else as 19:30."""
    seconds = ":00" if re.search(r":(\d\d|mm):(\d\d|ss)", hint, re.IGNORECASE) else ""
    style = re.search(r"(\d\d?|hh?)(?:[:.]\w\w){0,2}( ?)(am|pm|a|tt)\b", hint, re.IGNORECASE)
    if not style:
        return f"{moment:%H:%M}{seconds}"
    width = 2 if style[1].lower() == "hh" or style[1].startswith("0") else 1
    half = "AM" if moment.hour < 12 else "PM"
    half = half.lower() if style[3] in ("am", "pm") else half
    return f"{moment.hour % 12 or 12:0{width}}:{moment.minute:02}{seconds}{style[2]}{half}"
