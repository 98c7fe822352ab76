"""What a field holds, what a step leaves in it, and the steps that make it hold something else."""

from collections.abc import Sequence
from dataclasses import replace

from flin.english.secrets import PRIVATE_FIELD
from flin.memory import ON, Held
from flin.planner import Given, plan_steps
from flin.results import Addition, Selection, Step, Value
from flin.schema import Action, Parameter
from flin.values import label_words


def held_by(field: Parameter) -> Held:
    if field.type == "boolean":
        return ON if field.current else ()
    chosen = tuple(option.label for option in field.options if option.selected)
    return chosen or ((str(field.current),) if field.current else ())


def is_private(field: Parameter) -> bool:
    words = label_words(f"{field.name} {field.key}")
    return field.type == "password" or (field.is_open and bool(PRIVATE_FIELD.search(words)))


def is_a_list_of_boxes(field: Parameter) -> bool:
    return field.multiple and not field.target


def after_step(field: Parameter, held: Held, step: Step) -> Held:
    if field.type == "boolean":
        return ON if step.op == "check" else ()
    given = (step.value,) if isinstance(step.value, str) else step.value or ()
    if not field.options:
        return tuple(filter(None, given))
    if step.op == "select":
        by_value = tuple(option.label for option in field.options if option.value in given)
        labels = step.meaning.labels if isinstance(step.meaning, Selection) else by_value
        return joined(held, labels) if isinstance(step.meaning, Addition) else labels
    own = tuple(o.label for o in field.options if o.target and o.target.selector == step.selector)
    return own or tuple(given)


def held_after(field: Parameter, values: Sequence[Value]) -> Held:
    own = [value.value for value in values if value.parameter == field.name]
    return (ON if any(own) else ()) if field.type == "boolean" else tuple(str(one) for one in own if one)


def values_for(field: Parameter, held: Held) -> list[Value]:
    """For values that no word of this turn's command gave."""
    given: Sequence[str | bool] = [bool(held)] if field.type == "boolean" else held
    return [Value(field.name, one, "", (0, 0), 1.0) for one in given or [""] * field.is_open]


def can_hold(field: Parameter, wanted: Held) -> bool:
    """A radio is turned off only by choosing another."""
    if field.options and not wanted:
        return field.multiple or field.widget == "select"
    return (field.multiple or len(wanted) < 2) and (not field.options or set(wanted) <= set(field.values))


def steps_to(field: Parameter, held: Held, wanted: Held) -> tuple[Step, ...]:
    """`held` is what earlier turns left in it, which a saved page doesn't show."""
    if is_a_list_of_boxes(field):
        shown, boxes = held_by(field), [(o.label, o.target) for o in field.options if o.target]
        return tuple(
            Step("check" if label in wanted else "uncheck", box.selector)
            for label, box in boxes
            if not (label in wanted) == (label in held) == (label in shown)
        )
    if field.options and not wanted:
        return (Step("select", field.target.selector, () if field.multiple else ""),) if field.target else ()
    given: Given = bool(wanted) if field.type == "boolean" else wanted if field.options else "".join(wanted)
    steps = plan_steps(Action("", "", (field,)), {field.name: given}, submit=False)
    # What is read as a text box may be a list, which would otherwise keep what it has.
    is_text = field.is_open and wanted
    return tuple(replace(s, meaning=s.meaning or Selection(wanted)) if is_text else s for s in steps)


def joined(held: Held, more: Held) -> Held:
    return tuple(dict.fromkeys((*held, *more)))


def without(held: Held, gone: Held) -> Held:
    return tuple(one for one in held if one not in gone)
