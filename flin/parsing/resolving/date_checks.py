"""Follows the dates of one form in page order: each anchors the next, and may be at odds with it."""

import re
from dataclasses import replace
from datetime import date, timedelta

from flin.command.words import Span
from flin.schema import Parameter
from flin.values import NO_SUCH_DATE, ReadContext, ends_a_range, is_date_part, read_day, slot_of, word_kinds

_DAY_WORDS = {"month", "weekday", "relative_day", "numeric_date", "ordinal"}
_LONGEST_STAY = timedelta(days=270)
_NUMERIC_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")
_JOINS_PARTS = re.compile(r",? (?:of |the )?")


class DateChecks:
    def __init__(self, command: str, doubts: list[str]):
        self._command, self._doubts = command, doubts
        self._last_day: date | None = None
        self._parts: list[Span] = []

    def note(self, span: Span, parameter: Parameter, context: ReadContext) -> ReadContext:
        """A whole date anchors the dates after it, and may be in doubt even where selects took it."""
        mention, slot = self._command[slice(*span)], slot_of(parameter)
        # "Two" could be the 2nd, but not in a party's size.
        names_a_day = any(word_kinds(word) & _DAY_WORDS for word in mention.replace(",", " ").split())
        is_date = parameter.type == "date" or (names_a_day and parameter.type != "boolean")
        if not is_date or not (reading := read_day(mention, slot, context)):
            return context
        matters = reading.doubt == NO_SUCH_DATE or _NUMERIC_DATE.fullmatch(mention)
        if reading.doubt and matters and mention not in parameter.values:
            self._doubts.append(f"{parameter.name}: {reading.doubt}")
        if not (day := reading.day):
            return context
        if context.after and day - context.after > _LONGEST_STAY and str(day.year) not in mention:
            self._doubts.append(f"{parameter.name}: before the earlier date, or a year after it")
        elif self._last_day and day < self._last_day and ends_a_range(slot):
            self._doubts.append(f"{parameter.name}: before the earlier date")
        self._last_day = day
        return replace(context, after=day) if day >= context.now.date() else context

    def note_part(self, span: Span, parameter: Parameter, context: ReadContext) -> None:
        """A day, a month and a year can each be offered, and still make no date."""
        if not is_date_part(slot := slot_of(parameter)):
            return
        for other in self._parts:
            first, last = sorted((span, other))
            if _JOINS_PARTS.fullmatch(self._command[first[1] : last[0]]):
                span = first[0], last[1]
                reading = read_day(self._command[slice(*span)], slot, context)
                if reading and reading.doubt == NO_SUCH_DATE:
                    self._doubts.append(f"{parameter.name}: {reading.doubt}")
        self._parts.append(span)
