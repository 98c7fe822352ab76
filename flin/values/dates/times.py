"""Times of day: "7:30pm", "quarter to 7", "8 in the evening", "noon"."""

import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import product

from flin.english.patterns import lazy_pattern
from flin.english.times import AFTERNOON_OR_LATER, AROUND_A_TIME, HALF_OF_DAY, MORNING, TWELVE_O_CLOCK
from flin.english.units import DAY_MINUTES
from flin.values.numbers.units import duration_in_minutes

HALF_DAY = DAY_MINUTES // 2

_HOUR = rf"(?:\d\d?|{TWELVE_O_CLOCK})"
_RELATIVE = lazy_pattern(
    rf"\b(?P<minutes>quarter|half|\d\d?)(?: min\w*)? "
    rf"(?P<way>past|after|to|till?|before) (?P<hour>{_HOUR})(?!\d)"
    rf"|\bhalf (?P<half_past>\d\d?)\b"
)
_CLOCK = lazy_pattern(r"(?<![\d/.:-])(\d\d?)(?:[:.h ]?([0-5]\d))?(?::[0-5]\d)?(?![\d/:]|st|nd|rd|th|[-.]\d)")
# A time that shows itself to be one, even inside a longer mention.
_EVIDENT = lazy_pattern(
    rf"(?:\b(?:at|around) |@ ?)?(?:\b(?:quarter|half|\d\d?(?: min\w*|(?= past))) "
    rf"(?:past|to) {_HOUR}\b(?: ?{HALF_OF_DAY})?"
    rf"|(?<![\d/.])\d\d?(?:[:.]?\d\d| [0-5]\d(?= ?{HALF_OF_DAY}))?(?::\d\d)? ?"
    rf"(?:{HALF_OF_DAY}|o'? ?clock|(?=in the (?:morn|aftern|even)|at night|tonight))"
    rf"|(?<!\d)\d\d?:\d\d(?::\d\d)?|\b(?:12 )?(?:{TWELVE_O_CLOCK})\b)"
    r"|(?:\b(?:at|around) |@ ?)\d\d?(?:[. ][0-5]\d)?(?:ish)?\b(?![/.-]\d)"
    r"|(?<=morning )\d\d?$|(?<=evening )\d\d?$"
)
_RANGE = lazy_pattern(r"(.*?\d.*?|.*?noon|.*?midnight) ?(?:-|\b(?:to|until|till|and)\b) ?(.+)")


@dataclass(frozen=True, slots=True)
class Clock:
    minutes: int  # since midnight
    settled: bool = True  # False for a bare "7": `minutes` is then the likelier half of the day

    @property
    def time(self) -> time:
        return time(*divmod(self.minutes, 60))

    @property
    def other_half(self) -> int:
        return (self.minutes + HALF_DAY) % DAY_MINUTES


def read_clock(text: str) -> Clock | None:
    """The time in a `plain` text. A bare number counts only if the text holds nothing else."""
    if evident := _EVIDENT.search(text):
        whole = _clock_in(text, text, alone=True)
        return whole or _clock_in(evident[0], text, alone=False)
    return _clock_in(text, text, alone=True)


def read_clock_from(now: datetime, text: str) -> Clock | None:
    """As `read_clock`, and also "now" and "in half an hour"."""
    moment = moment_from(now, text)
    return Clock(moment.hour * 60 + moment.minute) if moment else read_clock(text)


def moment_from(now: datetime, text: str) -> datetime | None:
    """The moment that "now", "in half an hour" or "10 minutes ago" names, within a day."""
    if text in ("now", "right now"):
        return now
    match = re.fullmatch(r"in (.+)|(.+) (?:from now|later|ago)", text)
    wait = duration_in_minutes(match[1] or match[2]) if match else None
    if wait is None or wait >= DAY_MINUTES:
        return None
    return now + timedelta(minutes=-wait if text.endswith("ago") else wait)


def read_clock_range(text: str) -> tuple[Clock, Clock] | None:
    """For example "9am - 12pm" or "9 to 5". An end that doesn't say its half keeps the range short."""
    text = re.sub(r"^(?:[^\d(]*\(|between )|\b\d+-\d+-\d+\b", "", text)  # a caption, or a date's hyphens
    match = _RANGE.fullmatch(text)
    start, end = (read_clock(match[1]), read_clock(match[2])) if match else (None, None)
    if not start or not end:
        return None
    starts = [start.minutes] if start.settled or not end.settled else [start.minutes, start.other_half]
    ends = [end.minutes] if end.settled else [end.minutes, end.other_half]
    first, last = min(product(starts, ends), key=lambda pair: (pair[1] - pair[0] - 1) % DAY_MINUTES)
    return Clock(first), Clock(last)


def shows_a_time(text: str) -> bool:
    return bool(_EVIDENT.search(text))


def without_time(text: str) -> str:
    return " ".join(_EVIDENT.sub(" ", text).split())


def _clock_in(text: str, context: str, alone: bool) -> Clock | None:
    text = re.sub(rf"\b(?:12 )?({TWELVE_O_CLOCK})(?:ish)?\b", r"\1", text)
    if match := _RELATIVE.search(text):
        hour, offset = match["hour"] or match["half_past"], _offset(match)
    elif match := _CLOCK.search(text):
        hour, offset = match[1], int(match[2] or 0)
    elif match := re.search(rf"\b(?:{TWELVE_O_CLOCK})\b", text):
        hour, offset = match[0], 0
    else:
        return None
    if abs(offset) > 59 or (
        alone and AROUND_A_TIME.sub("", text[: match.start()] + " " + text[match.end() :])
    ):
        return None
    on_the_hour = _on_the_hour(hour, context)
    return on_the_hour and Clock((on_the_hour.minutes + offset) % DAY_MINUTES, on_the_hour.settled)


def _offset(match: re.Match[str]) -> int:
    amount = match["minutes"] or "half"
    minutes = {"quarter": 15, "half": 30}.get(amount) or int(amount)
    return minutes if match["way"] in (None, "past", "after") else -minutes


def _on_the_hour(spoken: str, context: str) -> Clock | None:
    if not spoken.isdigit():
        return Clock(0 if spoken == "midnight" else HALF_DAY)
    hour = int(spoken)
    if hour > 24:
        return None
    if hour > 12 or hour == 0:
        return Clock(hour % 24 * 60)
    early = hour % 12 * 60
    small_hours = "night" in context and (hour == 12 or hour < 5) and not re.search(r"p ?m\b", context)
    if MORNING.search(context) or small_hours:
        return Clock(early)
    if AFTERNOON_OR_LATER.search(context):
        return Clock(early + HALF_DAY)
    if spoken.startswith("0"):
        return Clock(early)
    # People book more at 7 and 8 in the evening than in the morning, and the other way round from 9.
    return Clock(early if 9 <= hour <= 11 else early + HALF_DAY, settled=False)
