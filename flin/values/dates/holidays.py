"""The date on which a named holiday falls."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from flin.english.holidays import DAYS_AFTER_EASTER, ON_A_FIXED_DAY, ON_A_WEEKDAY
from flin.english.patterns import lazy_pattern


def nth_weekday(year: int, month: int, weekday: int, nth: int) -> date:
    """The second Tuesday, say, of a month; the last one for an `nth` of -1."""
    first = date(year, month, 1)
    first += timedelta((weekday - first.weekday()) % 7)
    days = [day for week in range(5) if (day := first + timedelta(weeks=week)).month == month]
    return days[-1] if nth == -1 else days[min(nth, len(days)) - 1]


def _fixed(month: int, day: int) -> Callable[[int], date]:
    return lambda year: date(year, month, day)


def _after_easter(days: int) -> Callable[[int], date]:
    def in_year(year: int) -> date:
        from dateutil.easter import easter

        sunday: date = easter(year)
        return sunday + timedelta(days)

    return in_year


def _on_weekday(month: int, weekday: int, nth: int, days_after: int) -> Callable[[int], date]:
    return lambda year: nth_weekday(year, month, weekday, nth) + timedelta(days_after)


_HOLIDAYS = (
    {name: _fixed(*day) for name, day in ON_A_FIXED_DAY.items()}
    | {name: _after_easter(days) for name, days in DAYS_AFTER_EASTER.items()}
    | {name: _on_weekday(*rule) for name, rule in ON_A_WEEKDAY.items()}
)
_ANY = lazy_pattern("|".join(rf"\b(?P<h{index}>{name})\b" for index, name in enumerate(_HOLIDAYS)))


def holiday_in(text: str) -> Callable[[int], date] | None:
    """The holiday that a `plain` text names, as a function from a year to its date."""
    match = _ANY.search(re.sub(r"['.]", "", text))
    return list(_HOLIDAYS.values())[int(match.lastgroup[1:])] if match and match.lastgroup else None
