"""Holidays that people name in place of a date."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from flin.values.patterns import lazy_pattern

_MONDAY, _THURSDAY = 0, 3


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


# The longer name of two comes first. Those that differ by country are the American ones.
_HOLIDAYS: dict[str, Callable[[int], date]] = {
    "(christmas|xmas) eve": _fixed(12, 24),
    "christmas|xmas": _fixed(12, 25),
    "boxing day": _fixed(12, 26),
    "new years? eve|nye": _fixed(12, 31),
    "(?<!chinese )(?<!lunar )new years?": _fixed(1, 1),
    "valentines?": _fixed(2, 14),
    "(st|saint) (patrick|paddy)s?": _fixed(3, 17),
    "april fools?": _fixed(4, 1),
    "juneteenth": _fixed(6, 19),
    "independence day": _fixed(7, 4),
    "halloween": _fixed(10, 31),
    "veterans day": _fixed(11, 11),
    "good friday": _after_easter(-2),
    "easter monday": _after_easter(1),
    "easter": _after_easter(0),
    "(mlk|martin luther king) day": lambda year: nth_weekday(year, 1, _MONDAY, 3),
    "presidents day": lambda year: nth_weekday(year, 2, _MONDAY, 3),
    "memorial day": lambda year: nth_weekday(year, 5, _MONDAY, -1),
    "labou?r day": lambda year: nth_weekday(year, 9, _MONDAY, 1),
    "thanksgiving": lambda year: nth_weekday(year, 11, _THURSDAY, 4),
    "black friday": lambda year: nth_weekday(year, 11, _THURSDAY, 4) + timedelta(1),
    "cyber monday": lambda year: nth_weekday(year, 11, _THURSDAY, 4) + timedelta(4),
}
_ANY = lazy_pattern("|".join(rf"\b(?P<h{index}>{name})\b" for index, name in enumerate(_HOLIDAYS)))


def holiday_in(text: str) -> Callable[[int], date] | None:
    """The holiday that a `plain` text names, as a function from a year to its date."""
    match = _ANY.search(re.sub(r"['.]", "", text))
    return list(_HOLIDAYS.values())[int(match.lastgroup[1:])] if match and match.lastgroup else None
