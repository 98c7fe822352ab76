"""Writes what the next turn needs into a result, and corrects that once the steps have been tried."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from flin.command.words import plain_words
from flin.conversation.deeds import deed_of, with_settings
from flin.conversation.holding import is_a_list_of_boxes
from flin.conversation.things import BOX
from flin.conversation.turn import LEAVE_NO_TRACE, Response, Turn
from flin.english.conversation import POINTING_NOWHERE
from flin.english.patterns import any_of
from flin.limits import MAX_MEMORY_CHARACTERS, MOST_UNDONE
from flin.memory import Asked, Deed, Memory, Move
from flin.results import SETTING_OPS, Result, Step


def remembered(turn: Turn, response: Response, *, follows_up: bool) -> Result:
    result, old = response.result, turn.memory
    memory = Memory(old.last, old.history, response.asked)
    if follows_up:
        memory = replace(memory, turn="answer" if response.is_an_answer else "follow_up")
    if result.status == "no_match" or result.reply or result.clauses:
        return replace(result, memory=_bounded(memory))
    deed = deed_of(turn, result)
    if result.status == "ok":
        history = old.history[:-1] if response.undoes else _with(old.history, deed)
        last = replace(_box_by_box(turn, response.subject or deed, deed), row=deed.row, is_made=False)
        memory = replace(memory, last=last, history=history, other=response.other, again=response.again)
    return replace(result, row=deed.row or None, memory=_bounded(memory))


def as_carried_out(result: Result, previous: Result | None, made: Sequence[Step], outcome: str) -> Memory:
    """A result's memory assumes that all its steps get made. `made` are those that were."""
    planned, before = result.memory, (previous and previous.memory) or Memory()
    if result.status != "ok" or not result.steps:
        return planned or Memory(before.last, before.history)
    if not planned or not planned.last:  # steps that no command gave
        deed = Deed(moves=(Move(result.steps[-1].op, can_repeat=False),))
        planned = Memory(deed, _with(before.history, deed))
    last = replace(planned.last or Deed(), is_made=True)
    is_added = bool(planned.history) and planned.history != before.history[: len(planned.history)]
    latest = [replace(deed, is_made=True) for deed in planned.history[-1:] if is_added]
    if outcome == "done":
        return replace(
            planned, last=last, history=(*planned.history[:-1], *latest) if latest else planned.history
        )
    if all(step.op in SETTING_OPS for step in made):
        latest = [replace(deed, moves=()) for deed in latest if made]
    asked = Asked("consent", replace(last, is_made=False)) if outcome == "needs_confirmation" else None
    history = (*before.history, *latest)[-MOST_UNDONE:]
    return _bounded(
        Memory(latest[0] if latest else before.last, history, asked, planned.other, turn=planned.turn)
    )


def with_wording(memory: Memory | None, command: str, row: str = "") -> Memory | None:
    """For steps that can't be made again as they are: those of several clauses, or behind a menu."""
    if not (memory and (deed := memory.last)):
        return memory
    if any(one.value is None for old in (*memory.history, deed) for one in old.settings):
        return memory  # the command may hold a secret
    row = row or deed.row
    words = [word for word in plain_words(row) if word not in POINTING_NOWHERE]
    name = rf"(?i)\b(?:{re.escape(row)}|{any_of(words)}(?:\W+{any_of(words)})*)\b"
    wording = tuple(re.split(name, command)) if words else (command,)
    return _bounded(replace(memory, last=replace(deed, row=row, wording=wording)))


def for_the_next_turn(result: Result) -> Result:
    """Only an open question needs the values themselves, and one of them may be a password."""
    asked = result.memory and result.memory.asked
    values = result.values if asked and asked.kind != "consent" else ()
    return Result(result.status, 0.0, values=values, memory=result.memory)


def for_the_next_clause(result: Result) -> Result:
    return Result(result.status, 0.0, memory=replace(result.memory or Memory(), turn="clause"))


def _box_by_box(turn: Turn, request: Deed, made: Deed) -> Deed:
    """Once one of its boxes is ticked, a list of them is no longer one field."""
    fields = ((turn.things.find(one.field), one) for one in request.settings)
    kept = tuple(
        one
        for field, one in fields
        if not (field and field.parameter and is_a_list_of_boxes(field.parameter))
    )
    boxes = [one for one in made.settings if one.field.role == BOX]
    return request if kept == request.settings else with_settings(replace(request, settings=kept), boxes)


def _with(history: tuple[Deed, ...], deed: Deed) -> tuple[Deed, ...]:
    matters = deed.settings or any(move.op not in LEAVE_NO_TRACE for move in deed.moves)
    return (*history, deed)[-MOST_UNDONE:] if matters else history


def _bounded(memory: Memory) -> Memory:
    """The oldest turns are forgotten first."""
    while len(json.dumps(memory.to_dict())) > MAX_MEMORY_CHARACTERS:
        memory = replace(memory, history=memory.history[1:]) if memory.history else Memory()
    return memory
