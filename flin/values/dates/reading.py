"""What to type into a field that takes a date, a time or a part of one."""

import re
from collections.abc import Callable
from datetime import date, time

from flin.english.dates import DATE_WORDS, MONTH
from flin.english.patterns import lazy_pattern
from flin.values.constraints import is_in_range
from flin.values.dates.context import DateContext
from flin.values.dates.formats import ISO_DATE, ISO_MONTH, DateFormat, stated_format, write_time
from flin.values.dates.parts import day_for, parts_for
from flin.values.dates.periods import find_period
from flin.values.dates.times import Clock, moment_from, read_clock_from, read_clock_range
from flin.values.dates.weeks import read_week
from flin.values.kinds import Kind, ends_a_range, kind_of
from flin.values.records import ReadContext, Reading, Slot
from flin.values.text import label_words, plain

_TYPED_DATE = lazy_pattern(r"\d{1,4}(?:[-/.]\d{1,4}){1,2}")


def read_date_or_time(mention: str, slot: Slot, context: ReadContext) -> Reading:
    kind = kind_of(slot)
    if kind is Kind.DATE_OR_TEXT:
        return _date_or_text(mention, slot, context)
    reader, name = _READERS[kind]
    return reader(mention, slot, context) or Reading(mention, f"not {name}")


def read_day(mention: str, slot: Slot, context: ReadContext) -> Reading | None:
    """The full date that the mention holds, in the field's format. For 30 February, `day` is None."""
    found = day_for(mention, slot, context)
    if not found:
        return None
    if not found.day:
        return Reading(mention, found.doubt)
    stated = stated_format(slot, context)
    stated = None if slot.type == "datetime-local" else stated
    wanted = stated if stated and len(stated.parts) > 1 and "d" in stated.parts else ISO_DATE
    unknown_order = wanted.guessed and found.day.day != found.day.month
    doubt = found.doubt or ("the field doesn't show the order of day and month" if unknown_order else None)
    return Reading(wanted.write(found.day), doubt, found.day)


def day_meant(text: str, slot: Slot, context: ReadContext) -> date | None:
    """The day to pick if the field turns out to have a calendar: the text names it surely, and no more."""
    kind = kind_of(slot)
    is_a_date = kind is Kind.DATE or (kind in (Kind.TEXT, Kind.DATE_OR_TEXT) and _is_only_a_date(plain(text)))
    reading = read_day(text, slot, context) if is_a_date and slot.type != "password" else None
    return reading.day if reading and not reading.doubt else None


def _is_only_a_date(text: str) -> bool:
    """A lone number or month could be a price or a name, and "5th Avenue" is no date."""
    return not (DATE_WORDS.sub("", text) or re.fullmatch(rf"[\W\d]{{,5}}|\d+|{MONTH}", text))


def clock_for(mention: str, slot: Slot, context: ReadContext) -> Clock | None:
    """The time that a mention names; of a range, the end that belongs to this field."""
    text = plain(mention)
    ends = read_clock_range(text)
    # "10 to 7" is one time, where "9 to 5" is two.
    is_minutes = re.match(r"(?:at )?(?:5|10|15|20|25)(?: min\w*)? (?:to|till?) ", text)
    return ends[ends_a_range(slot)] if ends and not is_minutes else read_clock_from(context.now, text)


def _date(mention: str, slot: Slot, context: ReadContext) -> Reading | None:
    reading = read_day(mention, slot, context)
    takes_any_format = slot.type != "date" and not stated_format(slot)
    if takes_any_format and re.fullmatch(r"[12]\d{3}", mention):
        return Reading(mention)  # a year is all that was given
    if reading and reading.day and takes_any_format and _TYPED_DATE.fullmatch(mention.strip()):
        return Reading(mention, day=reading.day)
    return reading


def _date_or_text(mention: str, slot: Slot, context: ReadContext) -> Reading:
    if not _is_only_a_date(plain(mention)):
        return Reading(mention)
    return _date(mention, slot, context) or Reading(mention)


def _date_range(mention: str, slot: Slot, context: ReadContext) -> Reading | None:
    period = find_period(plain(mention), DateContext.of(slot, context))
    if not period:
        return _date(mention, slot, context)
    wanted = stated_format(slot, context) or ISO_DATE
    join = re.search(r" (?:-|–|to) ", slot.hint)
    text = (join[0] if join else " - ").join(wanted.write(day) for day in (period.first, period.last))
    return Reading(text, period.doubt, period.first)


def _time(mention: str, slot: Slot, context: ReadContext) -> Reading | None:
    clock = clock_for(mention, slot, context)
    return _allowed(lambda time: write_time(time, slot.hint), clock, slot) if clock else None


def _allowed(write: Callable[[time], str], clock: Clock, slot: Slot) -> Reading:
    """A bare "9" is in whichever half of the day the field allows."""
    clocks = [clock] if clock.settled else [clock, Clock(clock.other_half)]
    texts = [write(one.time) for one in clocks]
    return Reading(next((text for text in texts if is_in_range(text, slot)), texts[0]))


def _date_and_time(mention: str, slot: Slot, context: ReadContext) -> Reading | None:
    if moment := moment_from(context.now, plain(mention)):
        mention = f"{moment:%Y-%m-%d %I:%M}{'am' if moment.hour < 12 else 'pm'}"
    day, clock = read_day(mention, slot, context), clock_for(mention, slot, context)
    if not day or not day.day:
        return day
    join = "T" if slot.type == "datetime-local" else " "
    if not clock:
        return Reading(day.text + ("T00:00" if join == "T" else ""), "no time is named", day.day)
    text = _allowed(lambda time: f"{day.text}{join}{write_time(time, slot.hint)}", clock, slot).text
    return Reading(text, day.doubt, day.day)


def _month_and_year(mention: str, slot: Slot, context: ReadContext) -> Reading | None:
    parts = parts_for(mention, slot, Kind.MONTH_AND_YEAR, context)
    stated = stated_format(slot, context)
    if not parts or not parts.year or not parts.month:
        return None
    if slot.type == "month":
        stated = ISO_MONTH
    elif not stated and parts.day:  # passports and licences expire too
        if re.fullmatch(rf"[2-9]\d\W*(?:{MONTH})|(?:{MONTH})\W*[2-9]\d", plain(mention)):
            return Reading(mention, "the number could be a day or a year")
        return _date(mention, slot, context)
    elif not stated and _TYPED_DATE.fullmatch(mention.strip()):
        return Reading(mention)
    is_expiry = re.search(r"exp|valid", label_words(slot.label))
    by_length = {4: "{mm}{yy}", 6: "{mm}{yyyy}"}.get(slot.max_length or 0, "{mm}/{yy}")
    wanted = stated or (DateFormat(by_length) if is_expiry else ISO_MONTH)
    return Reading(wanted.write(date(parts.year, parts.month, 1)), parts.doubt)


def _date_part(mention: str, slot: Slot, context: ReadContext) -> Reading | None:
    kind = kind_of(slot)
    parts = parts_for(mention, slot, kind, context)
    if not parts:
        return None
    number, highest = {Kind.DAY: (parts.day, 31), Kind.MONTH: (parts.month, 12)}.get(kind, (parts.year, 9999))
    if not number or number > highest:
        return None
    if kind is Kind.YEAR:
        is_short = slot.max_length == 2 or re.search(r"\byy\b", label_words(f"{slot.label} {slot.hint}"))
        return Reading(f"{number % 100:02}" if is_short else str(number), parts.doubt)
    return Reading(str(number) if slot.type == "number" and not slot.hint else f"{number:02}", parts.doubt)


def _time_part(mention: str, slot: Slot, context: ReadContext) -> Reading | None:
    if plain(mention).isdigit():
        return Reading(plain(mention))
    clock = clock_for(mention, slot, context)
    return (
        Reading(f"{clock.time:%H}" if kind_of(slot) is Kind.HOUR else f"{clock.time:%M}") if clock else None
    )


_READERS: dict[Kind, tuple[Callable[[str, Slot, ReadContext], Reading | None], str]] = {
    Kind.DATE: (_date, "a date"),
    Kind.DATE_RANGE: (_date_range, "a date"),
    Kind.DATE_AND_TIME: (_date_and_time, "a date and time"),
    Kind.MONTH_AND_YEAR: (_month_and_year, "a month and year"),
    Kind.WEEK: (read_week, "a week"),
    Kind.DAY: (_date_part, "a day of the month"),
    Kind.MONTH: (_date_part, "a month"),
    Kind.YEAR: (_date_part, "a year"),
    Kind.TIME: (_time, "a time"),
    Kind.HOUR: (_time_part, "an hour"),
    Kind.MINUTE: (_time_part, "a minute"),
}
