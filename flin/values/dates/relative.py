"""Days counted from today, or from an earlier field's date: "Friday", "in three days", "tomorrow"."""

import re
from datetime import timedelta

from flin.english.dates import DURATION, RELATIVE_DAYS, STEP, STEPS, WEEKDAY, WEEKDAYS
from flin.english.patterns import any_of
from flin.english.times import PART_OF_DAY
from flin.values.dates.context import DateContext, shifted
from flin.values.dates.found import WRONG_WEEKDAY, FoundDay


def by_weekday(text: str, context: DateContext) -> FoundDay | None:
    match = re.search(rf"\b(?:({STEP}|past) )?({WEEKDAY})\b( week| after next)?", text)
    if not match:
        return None
    step, weekday, today = match[1], WEEKDAYS[match[2]], context.today
    if (also := by_relative_word(text, context)) and also.day and not re.search(r"\b(?:now|from|week)", text):
        return FoundDay(also.day, WRONG_WEEKDAY if also.day.weekday() != weekday else None)
    this_week = today + timedelta(weekday - today.weekday())
    if weeks := re.search(r"\b(?<!last )(\d\d?) weeks?( ago)?", text):
        return FoundDay(this_week + timedelta(weeks=int(weeks[1]) * (-1 if weeks[2] else 1)))
    if week := re.search(rf"\b({STEP}) (?:1 )?week\b", text):
        return FoundDay(this_week + timedelta(weeks=STEPS[week[1]]))
    if step in ("last", "previous", "past") or (context.past and not step):
        return FoundDay(today - timedelta((today.weekday() - weekday - 1) % 7 + 1))
    if step == "next" and this_week + timedelta(7) > context.start:
        return FoundDay(this_week + timedelta(7))
    earliest = today if step == "this" and not context.after else context.start + timedelta(1)
    return FoundDay(earliest + timedelta((weekday - earliest.weekday()) % 7 + (7 if match[3] else 0)))


def by_duration(text: str, context: DateContext) -> FoundDay | None:
    """For example "in three days", "a week ago", and after an earlier date, "three nights"."""
    match = re.search(DURATION, text)
    if not match or re.search(r"\b(?:last|past|next) $", text[: match.start()]):
        return None
    amount, unit = float(match["amount"]), match["unit"]
    if re.search(r"\b(?:ago|back|earlier)\b", text[match.end() :]):
        return FoundDay(shifted(context.today, -amount, unit))
    if re.search(r"\b(?:in|within) (?:about )?$", text[: match.start()]):
        return FoundDay(shifted(context.today, amount, unit))
    if context.after or re.search(r"\b(?:later|after|time)\b", text):
        return FoundDay(shifted(context.start, amount, unit))
    return None


def by_relative_word(text: str, context: DateContext) -> FoundDay | None:
    if match := re.search(rf"\b{any_of(RELATIVE_DAYS)}\b", text):
        return FoundDay(context.today + timedelta(RELATIVE_DAYS[match[0]]))
    if re.search(rf"\bthis (?:{PART_OF_DAY})\b", text):
        return FoundDay(context.today)
    if re.search(r"\blast (?:1 )?night\b", text):
        return FoundDay(context.today - timedelta(1))
    if match := re.search(r"\b(same|next|following) (?:day|morning)\b|\bday after$", text):
        return FoundDay(context.start + timedelta(match[1] != "same"))
    return None
