"""Moves the last value: "an hour later", "one more", "a size up"."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from flin.command.intent import Words
from flin.command.words import plain_words
from flin.conversation.changing import fields_set, request_for, revised, value_now
from flin.conversation.deeds import replayed
from flin.conversation.fitting import Fit, Strength, fit, shape_of, whole_words
from flin.conversation.follow_ups.revising import settled
from flin.conversation.phrasing import what_value
from flin.conversation.pointing import words_of
from flin.conversation.things import Thing
from flin.conversation.turn import Response, Turn
from flin.english.conversation import (
    AROUND_AN_AMOUNT,
    CALENDAR_STEPS,
    DIRECTIONS,
    IN_TIME,
    LENGTH_OF_TIME,
    SCALES,
)
from flin.english.numbers import NUMBER, PERCENT
from flin.parsing.narrowing.names import singular, stems_of
from flin.results import ActionRef, Result
from flin.values import Slot, day_meant, plain, slot_of
from flin.values.dates.times import read_clock
from flin.values.numbers.units import duration_in_minutes
from flin.values.text import written

_STEM = 4  # letters, so that "child" names Children
_LARGEST = 10**9


@dataclass(frozen=True, slots=True)
class Shift:
    way: int
    amount: float | None
    factor: float | None
    minutes: float | None
    calendar: tuple[str, int] | None
    is_in_time: bool  # "later", and not "longer"
    nouns: frozenset[str]


def shift(turn: Turn) -> Response | None:
    if not (change := _read(turn.intent.text)) or not turn.subject:
        return None
    fields = _fields(turn, change)
    if not fields:
        is_one_more = (
            change.way > 0 and change.amount in (None, 1) and not (change.nouns or change.is_in_time)
        )
        is_a_click = is_one_more and not (turn.subject.settings or change.minutes or change.calendar)
        return Response(replayed(turn, turn.subject), again=turn.command) if is_a_click else None
    fits = [_moved(turn, field, change) for field in fields]
    if failed := next((one for one in fits if not one.strength), None):
        if not failed.field.action:
            return None
        reason = failed.doubt or f"{failed.field.name} can't be moved by that"
        result = Result("unsure", 0.0, reason, ActionRef(failed.field.action.id, failed.field.action.name))
        request = request_for(turn, failed.field)
        rest = tuple(
            one for one in request.settings if one.field.name != failed.field.name and turn.memory.asked
        )
        moves = request.moves if turn.memory.asked or all(map(turn.only_looks, request.moves)) else ()
        return what_value(turn, result, replace(request, settings=rest, moves=moves), failed.field)
    if change.is_in_time and len(fits) == 2 and _nature(turn, fields[0]) != "scale":  # both ends of a stay
        response = revised(turn, fields, [value for one in fits for value in one.values])
    else:
        response = settled(turn, fits)
    return replace(response, again=turn.command)


def lengthened(turn: Turn) -> Response | None:
    """ "Make it five nights" moves the end of a stay, on a form that has no field for its length."""
    length = LENGTH_OF_TIME.search(plain(turn.intent.text))
    first = next((field for deed in turn.recent for field, _ in fields_set(turn, deed)), None)
    form = turn.things.fields_of(first.action) if first and length else []
    ends = [field for field in form if _nature(turn, field) == "day"]
    if not length or len(ends) != 2 or any(stems_of(length["unit"]) & stems_of(one.name) for one in form):
        return None
    days = int(length["count"]) * CALENDAR_STEPS[length["unit"]][1]
    start, rest = (
        _day(turn, ends[0]),
        words_of(turn.intent.text) - AROUND_AN_AMOUNT - {length["unit"], "stay"},
    )
    if not start or len(rest) > 1 or (date.max - start).days < days:
        return None
    found = fit(turn, ends[1], Words((start + timedelta(days)).isoformat(), whole_words(turn).span))
    return settled(turn, [found]) if found.strength else None


def _read(text: str) -> Shift | None:
    said, known = plain(text), AROUND_AN_AMOUNT.union(SCALES, *DIRECTIONS)
    words = [word if word in known else singular(word) for word in plain_words(text)]
    scale = next((SCALES[word] for word in words if word in SCALES), None)
    ways = ({table[word] for word in words if word in table} for table in DIRECTIONS)
    way = next(filter(None, ways), {1} if scale else set())
    numbers = [float(number) for number in re.findall(NUMBER, said)]
    calendar = next((CALENDAR_STEPS[word] for word in words if word in CALENDAR_STEPS), None)
    minutes = (
        None if calendar else duration_in_minutes(re.sub(r"\b(?:another|next|previous|the)\b", "an", said))
    )
    if len(way) != 1 or (len(numbers) > 1 and not minutes) or any(number > _LARGEST for number in numbers):
        return None
    sign, amount = way.pop(), numbers[0] if numbers else None
    if amount and re.search(PERCENT, said):
        scale = 1 + sign * amount / 100
    spelled = (word for word in plain_words(said) if word.isalpha() and word not in known)
    nouns = frozenset(word[:_STEM] for word in map(singular, spelled) if word not in known)
    return Shift(sign, amount, scale, minutes, calendar, any(word in IN_TIME for word in words), nouns)


def _fields(turn: Turn, change: Shift) -> list[Thing]:
    """One that the turn names, or else those of the right nature that were set last."""
    groups = [[field for field, _ in fields_set(turn, deed)] for deed in turn.recent]
    subject = turn.subject
    touched = [one for spot in (subject.spots if subject else ()) if (one := turn.things.find(spot))]
    row = next(filter(None, map(turn.things.row_of, touched)), None)
    first = next((field for group in groups for field in group), None)
    form = turn.things.fields_of(first.action) if first else []
    around = [f for f in turn.things.fields if turn.things.row_of(f) is row] if row else form
    groups = [around] if row and subject and not subject.settings else [*groups, around]
    groups = [[field for field in group if not field.is_hidden] for group in groups]
    natures = _natures(change)
    for group in groups:
        named = [f for f in group if _is_named(turn, f, change) and _nature(turn, f) in (*natures, "number")]
        if named := [f for f in named if not change.is_in_time or _nature(turn, f) in natures]:
            said = words_of(turn.intent.text)
            return [field for field in named if words_of(field.name) <= said] or named
    for nature in natures:
        for group in groups if nature != "scale" else groups[:1]:
            if found := [field for field in group if _nature(turn, field) == nature]:
                if nature in ("day", "time") and not change.is_in_time:  # "one more night" moves the end
                    both = [field for field in around if _nature(turn, field) == nature]
                    return both[1:] if len(both) == 2 else found if "nigh" not in change.nouns else []
                is_vague = change.nouns and nature == "number"  # "two more guests", where it says Adults
                return (
                    [field for field in around if _nature(turn, field) == nature] or found
                    if is_vague
                    else found
                )
    return []


def _natures(change: Shift) -> tuple[str, ...]:
    if change.calendar:
        return ("day",)
    if change.minutes:
        return ("time",) if change.is_in_time else ("duration", "time")
    return ("time", "day", "scale") if change.is_in_time else ("number", "duration", "scale")


def _is_named(turn: Turn, field: Thing, change: Shift) -> bool:
    shown = plain_words(" ".join((field.name, *value_now(turn, field))))
    return any(word[:_STEM] in change.nouns for word in map(singular, shown))


def _nature(turn: Turn, field: Thing) -> str:
    held, parameter = value_now(turn, field), field.parameter
    if not parameter or parameter.multiple or parameter.type == "boolean":
        return ""
    if not held:
        return "number" if parameter.type == "number" else ""
    if parameter.type == "number":
        return "number"
    if _day(turn, field):
        return "day"
    if duration_in_minutes(plain(held[0])):
        return "duration"
    shape = shape_of(turn, held[0])
    return shape if shape in ("time", "number") else "scale" if parameter.options else ""


def _day(turn: Turn, field: Thing) -> date | None:
    slot = slot_of(field.parameter) if field.parameter else Slot("")
    return day_meant(" ".join(value_now(turn, field)), slot, turn.context)


def _moved(turn: Turn, field: Thing, change: Shift) -> Fit:
    try:
        text = _new_value(turn, field, change)
    except (OverflowError, ValueError):  # past the calendar's end
        text = ""
    found = fit(turn, field, Words(text, whole_words(turn).span), " ".join(value_now(turn, field)))
    is_unmoved = tuple(str(value.value) for value in found.values) == value_now(turn, field)
    is_only_near = field.parameter and field.parameter.options and found.strength < Strength.PLAIN
    return replace(found, strength=Strength.NONE) if is_unmoved or is_only_near else found


def _new_value(turn: Turn, field: Thing, change: Shift) -> str:
    from dateutil.relativedelta import relativedelta  # slow to load

    nature, held = _nature(turn, field), " ".join(value_now(turn, field))
    labels = field.parameter.values if field.parameter else ()
    count = change.way * (1 if change.amount is None else change.amount)
    if nature == "day" and (day := _day(turn, field)) and count == int(count):
        unit, size = change.calendar or ("days", 1)
        steps = int(count) * size
        return (day + (relativedelta(months=steps) if unit == "months" else timedelta(steps))).isoformat()
    if nature == "time" and change.minutes and (clock := read_clock(plain(held))):
        minutes = clock.minutes + change.way * change.minutes
        moment = datetime.min + timedelta(minutes=minutes)
        return f"{moment:%I:%M} {'am' if moment.hour < 12 else 'pm'}" if moment.day == 1 else ""
    if nature == "duration" and change.minutes:
        return f"{written((duration_in_minutes(plain(held)) or 0) + change.way * change.minutes)} minutes"
    if nature == "number" and (change.amount or change.factor or not labels):
        number = float(next(iter(re.findall(rf"-?{NUMBER}", plain(held))), 0))
        moved = number * change.factor if change.factor else number + count
        return written(round(moved, 6)) if moved >= 0 or number < 0 else ""
    place = labels.index(held) + int(count) if held in labels and not change.factor else -1
    return labels[place] if 0 <= place < len(labels) else ""
