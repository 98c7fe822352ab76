"""The words of dates. The readers in `values/dates/` hold the grammar that joins them."""

from flin.english.numbers import ORDINAL_ENDING, ORDINALS
from flin.english.patterns import any_of, lazy_pattern, listed
from flin.english.times import PART_OF_DAY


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
# How far "next" moves a week, a month or a year.
STEPS = {"this": 0, "current": 0, "next": 1, "following": 1, "coming": 1, "last": -1, "previous": -1}
PERIODS = listed("day night week fortnight month year")
RANGE_JOINERS = listed("to until til till through thru and -")

MONTH = any_of(MONTHS)
WEEKDAY = any_of(WEEKDAYS)
STEP = any_of(STEPS)
# All that a text may hold and still be nothing but a date.
DATE_WORDS = lazy_pattern(
    rf"\b(?:{MONTH}|{WEEKDAY}|{any_of(RELATIVE_DAYS)}|\d+{ORDINAL_ENDING}?|the|of|on|in|at|a|this|next|last|after"
    rf"|before|from|to|for|ago|later|(?:day|night|week|weekend|month|year)s?|{PART_OF_DAY}"
    r"|christmas|easter|thanksgiving|eve)\b|\W"
)
# A day as it stands in a command, in digits or in words.
DAY_NUMBER = rf"(?:\d\d?{ORDINAL_ENDING}?|(?:(?:twenty|thirty)[ -])?{any_of(ORDINALS)})"
DURATION = rf"(?P<amount>\d{{1,4}}(?:\.5)?)[ -]?(?P<unit>{any_of(PERIODS)})s?\b"
SEVERAL_YEARS = lazy_pattern(r"\b(?:or|and|to|between|before|after|since|newer|older)\b|\+|\d{4} ?- ?\d{4}")
BEFORE_A_PERIOD = r"(?:(?:in|for|on|over|during|since|within|from) )?(?:the )?"
