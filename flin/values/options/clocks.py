"""Options that are times of day, stretches of the day, or the hour, minute or half of a time."""

import re
from functools import lru_cache

from flin.english.units import DAY_MINUTES
from flin.values.dates.reading import clock_for
from flin.values.dates.times import HALF_DAY, Clock, read_clock, read_clock_range, shows_a_time
from flin.values.kinds import Kind, kind_of
from flin.values.options.scores import CACHED_LISTS, FITS, IS, IS_NOT, LIKELY, NO_OPINION
from flin.values.records import ReadContext, Slot
from flin.values.text import plain

_Window = tuple[int, int]  # its first minute and its length


def match_clocks(
    mention: str, labels: tuple[str, ...], slot: Slot, context: ReadContext
) -> list[float] | None:
    windows = _read_windows(labels)
    kind = kind_of(slot)
    if not any(windows):
        is_part = kind in (Kind.HOUR, Kind.MINUTE) and not plain(mention).isdigit()
        clock = clock_for(mention, slot, context) if is_part else None
        return _match_part(clock, labels, kind) if clock else None
    if (ends := read_clock_range(plain(mention))) and _window(*ends) in windows:
        return [IS if window == _window(*ends) else IS_NOT if window else NO_OPINION for window in windows]
    clock = clock_for(mention, slot, context)
    if not clock:
        return None
    hits = [_holds(window, clock.minutes) for window in windows]
    runner_up = FITS if any(hits) else LIKELY
    scores = []
    for window, hit in zip(windows, hits, strict=True):
        other = not clock.settled and _holds(window, clock.other_half)
        scores.append(IS if hit else runner_up if other else IS_NOT if window else NO_OPINION)
    return scores


@lru_cache(maxsize=CACHED_LISTS)
def _read_windows(labels: tuple[str, ...]) -> tuple[_Window | None, ...]:
    texts = [plain(label) for label in labels]
    on_24_hours = any(re.search(r"\b(?:1[3-9]|2[0-3]):\d\d", text) for text in texts)
    return tuple(_read_window(text, on_24_hours) for text in texts)


def _read_window(text: str, on_24_hours: bool) -> _Window | None:
    if half := re.fullmatch(r"([ap])m", text):
        return (0 if half[1] == "a" else HALF_DAY, HALF_DAY)
    if not shows_a_time(text) or re.search(r"\b(?:gmt|utc|before|after)\b", text):
        return None
    if on_24_hours and not re.search(r"[ap]m", text):
        text = re.sub(r"(?<![\d:])(\d{1,2}:\d\d)", lambda time: _with_half(time[0]), text)
    if ends := read_clock_range(text):
        return _window(*ends)
    clock = read_clock(text)
    return (clock.minutes, 1) if clock else None


def _with_half(time: str) -> str:
    return f"{time}am" if int(time.partition(":")[0]) < 12 else f"{time}pm"


def _window(start: Clock, end: Clock) -> _Window:
    return start.minutes, (end.minutes - start.minutes) % DAY_MINUTES


def _holds(window: _Window | None, minute: int) -> bool:
    return window is not None and (minute - window[0]) % DAY_MINUTES < window[1]


def _match_part(clock: Clock, labels: tuple[str, ...], kind: Kind) -> list[float]:
    numbers = [
        int(match[1]) if (match := re.fullmatch(r":?(\d\d?)", label.strip())) else None for label in labels
    ]
    hour = (
        clock.time.hour if any(number and number > 12 for number in numbers) else clock.time.hour % 12 or 12
    )
    wanted = hour if kind is Kind.HOUR else clock.time.minute
    return [NO_OPINION if number is None else IS if number == wanted else IS_NOT for number in numbers]
