"""Giving one named field a value, and emptying it."""

from dataclasses import replace

from flin.command.words import quoted_spans
from flin.outline import Element
from flin.parsing.checking.disagreements import holds_a_draft
from flin.parsing.checking.reasons import LOW_CONFIDENCE, REPLACES_A_DRAFT
from flin.parsing.narrowing.names import name_of
from flin.parsing.narrowing.targets import FILLABLE, PRESSABLE, TICKABLE
from flin.parsing.verbs.clause import Clause, refusal
from flin.parsing.verbs.literal import picked
from flin.parsing.verbs.ticks import tick, ticked
from flin.results import Result, Step, Value
from flin.schema import Parameter

FINDS_A_FIELD = 'type "abc" in {}'


def set_value(clause: Clause) -> Result:
    intent = clause.intent
    if not intent.value:
        return clause.guess()
    if intent.target.name or intent.target.kind:
        return clause.settle(FILLABLE, filled)
    guess = clause.guess()
    if guess.status == "ok" or not intent.is_whole:
        return guess
    return chosen(clause) or picked(clause, replace(intent.target, name=intent.value)) or guess


def filled(clause: Clause, elements: list[Element]) -> Result | None:
    """Unless the value is beyond doubt, the networks get their say: its words may be for several fields."""
    if len(elements) != 1 or not (field := clause.field_of(elements[0])):
        return None
    words, parameter = clause.intent.value, field[1]
    if _may_be_a_tool(clause, parameter):
        guess = clause.guess()
        return replace(guess, status="unsure", reason=REPLACES_A_DRAFT) if guess.values else guess
    result = clause.answerer.fill_in(clause.intent, *field, clause.context)
    if parameter.options:
        is_plain = [name_of(str(value.value)) for value in result.values] == [name_of(words.text)]
    else:
        is_read_whole = parameter.constraints.type == "datetime-local"  # the networks split day from time
        is_plain = is_read_whole or " " not in words.text or words.span in quoted_spans(clause.intent.text)
    if result.status == "ok" and is_plain:
        return result
    guess = clause.guess()
    inside = [value for value in guess.values if words.span[0] <= value.span[0] < words.span[1]]
    own = [value for value in inside if value.parameter == parameter.name]
    goes_on = own and own[0].span[1] < words.span[1] and guess.steps[-1].op in {"click", "press"}
    if own and (len(inside) > 1 or goes_on):
        return guess
    if parameter.multiple and not is_plain:  # the words may be a list, of which one mention takes one
        return guess if own else result.doubted(LOW_CONFIDENCE)
    return result.doubted(guess.reason) if parameter.options and guess.reason and not own else result


def _may_be_a_tool(clause: Clause, parameter: Parameter) -> bool:
    """In "make the text bold", the value is a button's name, and typing it would lose the text."""
    words = clause.intent.value
    if not holds_a_draft(parameter) or words.span in quoted_spans(clause.intent.text):
        return False
    return any(element.role in PRESSABLE for element in clause.index.by_name.get(name_of(words.text), ()))


def chosen(clause: Clause) -> Result | None:
    """A value with no field: the one box or option that is called so."""
    intent = clause.intent
    as_target = replace(intent.target, name=intent.value)
    if boxes := clause.find(TICKABLE, as_target):
        return ticked(clause, boxes, True)
    if lists := offering(clause):
        return filled(clause, lists)
    result = tick(replace(clause, intent=replace(intent, verb="check", target=as_target)))
    return result if result.status == "ok" else None


def offering(clause: Clause) -> list[Element]:
    """The visible lists that have the clause's value as an option."""
    name = name_of(clause.intent.value.text)
    lists = (e for e in clause.index.elements if e.role == "select" and not e.hidden)
    return [e for e in lists if (field := clause.field_of(e)) and name in map(name_of, field[1].values)]


def clear(clause: Clause) -> Result:
    found = clause.meant(FILLABLE, FINDS_A_FIELD)
    fields = [field for element in found if (field := clause.field_of(element))]
    if not fields:  # "clear the filters" may be a button
        guess = clause.guess()
        return clause.lost(FILLABLE) if guess.values else guess
    steps, words = [], clause.intent.target.name
    for element, (_, parameter) in zip(found, fields, strict=False):
        if not parameter.is_open:
            return refusal(f"{parameter.name} is a choice, and can't be emptied")
        steps.append(Step("fill", element.target.selector, ""))
    values = [Value(parameter.name, "", words.text, words.span, 1.0) for _, parameter in fields]
    return clause.done(steps, found[0], values)
