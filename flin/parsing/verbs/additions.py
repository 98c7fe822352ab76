"""Changing a part of what a field holds. The rest is never lost."""

from dataclasses import replace

from flin.command.intent import Words
from flin.english.pointing import REMOVING
from flin.english.qualifiers import ON_A_NEW_LINE
from flin.outline import Element
from flin.parsing.checking.reasons import EDITS_A_PART
from flin.parsing.narrowing.names import holds, name_of
from flin.parsing.narrowing.targets import FILLABLE
from flin.parsing.verbs.clause import Clause, refusal
from flin.parsing.verbs.conventions import conventional
from flin.parsing.verbs.fields import FINDS_A_FIELD, filled, offering
from flin.parsing.verbs.ticks import tick
from flin.planner import plan_steps
from flin.results import Addition, Result, Selection, Step, Value
from flin.schema import Action, Parameter
from flin.values import plain

_REPLACES = "the command adds to a field, and this would replace it"


def append(clause: Clause) -> Result:
    found = _field(clause)
    if len(found) != 1 or not (field := clause.field_of(found[0])):
        result = _losing_nothing(clause)  # "add a label" may be a button
        return result if result.status == "ok" else clause.pressed(conventional(clause)) or result
    action, parameter = field
    if _holds_a_number(parameter):
        return _worked_out(clause, found, parameter)
    if parameter.is_open and parameter.type is None:
        return _text_added(clause, found[0], parameter)
    result = filled(clause, found) or clause.guess()
    if result.status != "ok" or not (parameter.current or _chosen(parameter)):
        return result
    if not parameter.multiple:
        return result.doubted(f"{parameter.name} holds one value, so none can be added")
    if not parameter.target:  # ticking one box leaves the others
        return result
    added = [str(value.value) for value in result.values]
    return replace(result, steps=_choosing(action, parameter, [*_chosen(parameter), *added]))


def remove(clause: Clause) -> Result:
    intent, found = clause.intent, _field(clause)
    if len(found) != 1 or not (field := clause.field_of(found[0])):
        is_anywhere = intent.is_whole and not (intent.target.name or intent.target.anchors)
        return (_chip_removed(clause) if is_anywhere else None) or _pressing_only(clause)
    action, parameter = field
    if _holds_a_number(parameter):
        return _worked_out(clause, found, parameter)
    if not parameter.multiple:
        is_held = holds(name_of(str(parameter.current)), name_of(intent.value.text))
        return (_chip_removed(clause) if is_held else None) or refusal(EDITS_A_PART)
    if not parameter.target:
        box = replace(intent.target, name=intent.value, kind=Words())
        return tick(replace(clause, intent=replace(intent, verb="uncheck", target=box)))
    kept = [label for label in _chosen(parameter) if name_of(label) != name_of(intent.value.text)]
    if len(kept) == len(_chosen(parameter)):
        return refusal(f"{parameter.name} doesn't hold that value")
    return clause.done(_choosing(action, parameter, kept), found[0])


def edit(clause: Clause) -> Result:
    guess = _pressing_only(clause)
    return guess if guess.status == "ok" else refusal(EDITS_A_PART)


def _field(clause: Clause) -> list[Element]:
    if not clause.intent.value or not clause.intent.is_whole:
        return []
    return clause.meant(FILLABLE, FINDS_A_FIELD) or offering(clause)


def _text_added(clause: Clause, element: Element, parameter: Parameter) -> Result:
    words, held = clause.intent.value, str(parameter.current)
    is_glued = not held or held[-1].isspace() or words.text[0] in " ,.;:!?)"
    is_a_line = held and parameter.widget == "textarea" and ON_A_NEW_LINE.search(clause.intent.text)
    added = ("\n" if is_a_line else "" if is_glued else " ") + words.text
    value = Value(parameter.name, held + added, words.text, words.span, round(clause.intent.confidence, 3))
    return clause.done(
        [Step("fill", element.target.selector, held + added, meaning=Addition(added))], element, [value]
    )


def _holds_a_number(parameter: Parameter) -> bool:
    return parameter.type == "number" or (
        parameter.is_open and str(parameter.current).replace(".", "", 1).isdecimal()
    )


def _worked_out(clause: Clause, found: list[Element], parameter: Parameter) -> Result:
    """The resolver does the sum. If it did none, the number would replace what is there."""
    result = filled(clause, found) or clause.guess()
    is_as_said = any(value.value == plain(value.mention) for value in result.values)
    return result.doubted(_REPLACES) if is_as_said and parameter.current else result


def _chip_removed(clause: Clause) -> Result | None:
    """A chosen tag has a button of its own that takes it off."""
    name = name_of(clause.intent.value.text)
    captions = ((verb, *name) for verb in REMOVING)
    buttons = [e for caption in captions for e in clause.index.by_name.get(caption, ()) if not e.hidden]
    return clause.done([Step("click", buttons[0].target.selector)], buttons[0]) if len(buttons) == 1 else None


def _chosen(parameter: Parameter) -> list[str]:
    return [option.label for option in parameter.options if option.selected]


def _choosing(action: Action, parameter: Parameter, labels: list[str]) -> tuple[Step, ...]:
    if not labels and parameter.target:
        return (Step("select", parameter.target.selector, (), meaning=Selection(())),)
    return plan_steps(action, {parameter.name: list(dict.fromkeys(labels))}, submit=False)


def _losing_nothing(clause: Clause) -> Result:
    guess = clause.guess()
    held = (clause.field_of(element) for element in clause.touched_by(guess) if element.role in FILLABLE)
    if any(field and field[1].current and (field[1].is_open or field[1].multiple) for field in held):
        return guess.doubted(_REPLACES)
    is_typed = [step.op for step in guess.steps] == ["fill"]
    return (
        guess.doubted("the field to add to is unclear") if is_typed and clause.intent.target.name else guess
    )


def _pressing_only(clause: Clause) -> Result:
    """The networks may find a button for it, or a box to untick, but a new value is not what was asked."""
    guess = clause.guess()
    if any(step.op not in {"click", "uncheck"} for step in guess.steps):
        return guess.doubted(EDITS_A_PART)
    return guess
