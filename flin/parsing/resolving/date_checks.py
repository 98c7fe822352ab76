"""Follows the dates of one form in page order: each anchors the next, and may be at odds with it."""

import re
from dataclasses import replace
from datetime import date, timedelta

from flin.command.words import Span
from flin.english.bookings import BOOKING_FIELDS, BOOKS, LOOKS_UP_THE_PAST, REPORTS
from flin.parsing.checking.reasons import OUT_OF_ORDER
from flin.parsing.resolving.mentions import Mention
from flin.schema import Action
from flin.values import (
    NO_SUCH_DATE,
    WRONG_WEEKDAY,
    ReadContext,
    Reading,
    ends_a_range,
    is_date_part,
    is_dated,
    label_words,
    looks_back,
    read_day,
    word_kinds,
)

_DAY_WORDS = {"month", "weekday", "relative_day", "numeric_date", "ordinal"}
_LONGEST_STAY = timedelta(days=270)
_NUMERIC_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")
_JOINS_PARTS = re.compile(r",? (?:of |the )?")


def is_a_report(action: Action) -> bool:
    return bool(REPORTS.search(label_words(f"{action.name} {action.button}")))


def _names_a_day(mention: Mention) -> bool:
    """A "two" could be the 2nd, but not in a party's size."""
    if mention.parameter.type in ("date", "boolean"):
        return mention.parameter.type == "date"
    return any(word_kinds(word) & _DAY_WORDS for word in mention.text.replace(",", " ").split())


class DateChecks:
    def __init__(self, command: str, action: Action, doubts: list[str]):
        self._command, self._action, self._doubts = command, action, doubts
        self._last_day: date | None = None
        self._parts: list[Span] = []

    def note(self, mention: Mention, context: ReadContext, *, is_verbatim: bool) -> ReadContext:
        """A whole date anchors the dates after it, and may be in doubt even where selects took it."""
        parameter, slot, text = mention.parameter, mention.slot, mention.text
        if is_date_part(slot):
            self._note_part(mention, context)
        is_rewritten = parameter.options or parameter.type == "date" or not is_verbatim
        may_be_a_day = _names_a_day(mention) and (is_rewritten or is_dated(slot))
        if not may_be_a_day or not (reading := read_day(text, slot, context)):
            return context
        is_offered = text in parameter.values
        if is_dated(slot) and not is_offered:
            self._check_day(mention, reading, context)
        if not is_rewritten or not (parameter is mention.sharers[-1] or mention.found.reads_as):
            return context
        if (
            reading.doubt
            and not is_offered
            and (reading.doubt == NO_SUCH_DATE or _NUMERIC_DATE.fullmatch(text))
        ):
            self._doubt(mention, reading.doubt)
        return self._follow(mention, reading.day, context) if reading.day else context

    def _follow(self, mention: Mention, day: date, context: ReadContext) -> ReadContext:
        if context.after and day - context.after > _LONGEST_STAY and str(day.year) not in self._command:
            self._doubt(mention, f"{OUT_OF_ORDER}, or a year after it")
        elif self._last_day and day < self._last_day and ends_a_range(mention.slot):
            self._doubt(mention, OUT_OF_ORDER)
        self._last_day = day
        return replace(context, after=day) if day >= context.now.date() else context

    def _note_part(self, mention: Mention, context: ReadContext) -> None:
        """A day, a month and a year can each be offered, and still make no date."""
        span = mention.span
        for other in self._parts:
            first, last = sorted((span, other))
            if _JOINS_PARTS.fullmatch(self._command[first[1] : last[0]]):
                span = first[0], last[1]
                if reading := read_day(self._command[slice(*span)], mention.slot, context):
                    self._check_day(mention, reading, context)
        self._parts.append(span)

    def _check_day(self, mention: Mention, reading: Reading, context: ReadContext) -> None:
        if reading.doubt in (NO_SUCH_DATE, WRONG_WEEKDAY):
            self._doubt(mention, reading.doubt)
        is_past = reading.day is not None and reading.day < context.now.date()
        if is_past and not looks_back(mention.slot) and self._books_ahead():
            self._doubt(mention, "a past date, in a form that books ahead")

    def _books_ahead(self) -> bool:
        action = self._action
        captions = [label_words(text) for text in (action.name, action.button)]
        if is_a_report(action) or any(map(LOOKS_UP_THE_PAST.search, captions)):
            return False
        labels = (label_words(parameter.name) for parameter in action.parameters)
        return any(map(BOOKS.search, [*captions, *self._command.lower().split()[:1]])) or any(
            map(BOOKING_FIELDS.search, labels)
        )

    def _doubt(self, mention: Mention, doubt: str) -> None:
        self._doubts.append(f"{mention.parameter.name}: {doubt}")
