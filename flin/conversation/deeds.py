"""From a result's steps to the deed that is remembered, and from a deed back to steps on a later page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from flin.conversation.holding import (
    after_step,
    can_hold,
    held_after,
    held_by,
    is_private,
    steps_to,
    values_for,
)
from flin.conversation.things import ACTION, Thing
from flin.conversation.turn import Turn
from flin.limits import MAX_COMMAND_CHARACTERS
from flin.memory import Deed, Held, Move, Setting
from flin.parsing.checking.required import doubt_about_required, missing_parameters
from flin.placeholders import PLACEHOLDER, may_hold_placeholder
from flin.results import SETTING_OPS, ActionRef, Operation, Result, Step, Submission, Value

GONE = "what the turn is about is no longer on the page"
_NOT_REPEATED = frozenset({"goto", "upload", "drag"})  # their values are addresses, files and selectors
_MOST_SETTINGS = 100


def deed_of(turn: Turn, result: Result) -> Deed:
    things = turn.things
    if not result.steps:
        return _described(turn, result)
    after: dict[object, tuple[Thing, Held]] = {}
    moves = []
    for step in result.steps[:_MOST_SETTINGS]:
        field = things.field_at(step.selector) if step.op in SETTING_OPS | {"click"} else None
        if field and field.parameter and (step.op != "click" or field.parameter.widget == "click"):
            held = after[field.target][1] if field.target in after else turn.held(field)
            after[field.target] = field, after_step(field.parameter, held, step)
        else:
            moves.append(_move(turn, step))
    if len(result.steps) > _MOST_SETTINGS:
        return Deed(moves=(Move(result.steps[-1].op, can_repeat=False),))
    settings = tuple(setting_of(turn, field, held) for field, held in after.values())
    return Deed(settings, tuple(moves), _row_of(turn, result.steps))


def setting_of(turn: Turn, field: Thing, value: Held) -> Setting:
    parameter, before = field.parameter, turn.held(field)
    assert parameter
    is_secret = is_private(parameter)
    keeps_value = _is_short(value) and not (is_secret and PLACEHOLDER.sub("", "".join(value)))
    # A page that shows "{{password}}" in a field must not get the secret by an undo.
    is_hidden = parameter.holds_secret or (is_secret and before) or may_hold_placeholder("".join(before))
    keeps_before = _is_short(before) and not is_hidden
    return Setting(
        turn.things.spot_of(field), value if keeps_value else None, before if keeps_before else None
    )


def replayed(turn: Turn, deed: Deed, said: Sequence[Value] = (), *, only_due: bool = False) -> Result:
    """`said` are the values that this turn gives. With `only_due`, fields that are done are left alone."""
    fields = [turn.things.find(setting.field) for setting in deed.settings]
    targets = [turn.things.find(move.target) for move in deed.moves]
    if not (deed.settings or deed.moves) or not all(move.can_repeat for move in deed.moves):
        return Result("no_match", 0.0, "that step can't be made again: give the whole command")
    if None in fields or any(m.target and not t for m, t in zip(deed.moves, targets, strict=True)):
        return Result("no_match", 0.0, GONE)
    steps: list[Step] = []
    values: list[Value] = []
    involved = [thing for thing in (*fields, *targets) if thing]
    action = next((thing.action for thing in involved if thing.action), None)
    pairs = zip(deed.settings, cast(list[Thing], fields), strict=True)
    for setting, field in sorted(pairs, key=lambda pair: pair[1].target.position if pair[1].target else 0):
        if not (parameter := field.parameter):
            return Result("no_match", 0.0, GONE)
        own = [value for value in said if value.parameter == field.name]
        wanted = _wanted(turn, setting, field, own)
        if wanted is None:
            continue
        if not can_hold(parameter, wanted):
            return Result("no_match", 0.0, f"{field.name} can't be given that value")
        if own or not only_due or is_due(setting, field):
            steps += steps_to(parameter, turn.held(field), wanted)
        elif held_by(parameter) != wanted:
            continue
        if field.action is action:
            worded = {value.value: value for value in own}
            values += [worded.get(value.value, value) for value in _values(field, wanted)]
    steps += [step for m, t in zip(deed.moves, targets, strict=True) if (step := _step(m, t))]
    confidence = min((value.confidence for value in said), default=1.0)
    reference = ActionRef(action.id, action.name) if action else None
    result = Result("ok", confidence, action=reference, values=tuple(values), steps=tuple(steps))
    if any(thing.element and thing.element.disabled for thing in involved) and not deed.settings:
        return result.doubted("the control is disabled")
    if not action:
        return result
    result = replace(result, missing=missing_parameters(action, values))
    unfilled = doubt_about_required(action, values, steps, names_the_button=only_due and not deed.settings)
    return result.doubted(unfilled) if unfilled else result


def completed(turn: Turn, deed: Deed, said: tuple[Value, ...] = (), *, begun: bool = False) -> Result:
    """A secret that was not kept is asked for again."""
    result = replayed(turn, deed, said, only_due=begun)
    given = {value.parameter for value in result.values}
    lost = [one.field.name for one in deed.settings if one.value is None and one.field.name not in given]
    return result.doubted(f"{lost[0]}: its value is not remembered") if lost and not begun else result


def is_due(setting: Setting, field: Thing) -> bool:
    """The field still has what it had before: the change was never made, or the page has dropped it."""
    return bool(field.parameter and held_by(field.parameter) == setting.before != setting.value)


def with_settings(deed: Deed, settings: Sequence[Setting]) -> Deed:
    """A field that it set already keeps its first `before`."""
    merged = {setting.field: setting for setting in deed.settings}
    for setting in settings:
        merged[setting.field] = replace(merged.get(setting.field, setting), value=setting.value)
    return replace(deed, settings=tuple(merged.values()))


def _values(field: Thing, wanted: Held) -> list[Value]:
    """A box may be one option of its form's parameter."""
    name = field.element.parameter if field.element else field.name
    parameter = next((p for p in field.action.parameters if p.name == name), None) if field.action else None
    if parameter and field.element and parameter.options:
        wanted = tuple(one.label for one in parameter.options if wanted and one.target == field.target)
    return values_for(parameter, wanted) if parameter else []


def _wanted(turn: Turn, setting: Setting, field: Thing, said: Sequence[Value]) -> Held | None:
    if setting.value is not None or not field.parameter:
        return setting.value
    if said:
        return held_after(field.parameter, said)
    return (turn.withheld[field.name],) if field.name in turn.withheld else None


def _described(turn: Turn, result: Result) -> Deed:
    """A page that is given as data has values, and no steps."""
    action = turn.things.index.actions.get(result.action.id) if result.action else None
    if action and not action.parameters:
        return Deed(moves=(Move("click", turn.things.spot_of(Thing(ACTION, action.name, None, action))),))
    given = {value.parameter for value in result.values}
    fields = (field for field in turn.things.fields_of(action) if field.name in given)
    return Deed(
        tuple(setting_of(turn, f, held_after(f.parameter, result.values)) for f in fields if f.parameter)
    )


def _move(turn: Turn, step: Step) -> Move:
    thing = turn.things.control_at(step.selector)
    if step.op in SETTING_OPS | _NOT_REPEATED or (step.selector and not thing):
        return Move(step.op, can_repeat=False)
    return Move(step.op, turn.things.spot_of(thing) if thing else None, str(step.value or ""))


def _step(move: Move, thing: Thing | None) -> Step | None:
    if thing and not thing.target:
        return None
    selector = thing.target.selector if thing and thing.target else None
    submits = move.value == "Enter" and thing and thing.action and not thing.action.target
    return Step(
        cast(Operation, move.op), selector, move.value or None, meaning=Submission() if submits else None
    )


def _row_of(turn: Turn, steps: Sequence[Step]) -> str:
    touched = (turn.things.control_at(step.selector) for step in steps)
    names = {turn.things.row_name(thing) for thing in touched if thing} - {""}
    return names.pop() if len(names) == 1 else ""


def _is_short(held: Held) -> bool:
    return sum(map(len, held)) <= MAX_COMMAND_CHARACTERS
