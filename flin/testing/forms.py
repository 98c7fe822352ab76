"""Reads a data table as the values of one form. A cell is never parsed as a command."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from flin.browser.records import StepError
from flin.browser.widgets.matching import items_of, only_match, same_words
from flin.english import scenarios as english
from flin.page import Page
from flin.parsing.narrowing.names import name_of, stems_of
from flin.parsing.verbs.fields import FINDS_A_FIELD
from flin.planner import Given, WrittenDay
from flin.results import Result
from flin.schema import Action, Parameter
from flin.testing.scenarios import Table
from flin.values import ReadContext, read_value, slot_of

_ANNOUNCEMENT = re.compile(rf"{english.ANNOUNCES}[ :]*$", re.I)
_LISTED = 12


@dataclass(frozen=True, slots=True)
class Field:
    form: Action
    parameter: Parameter


def deed_after(command: str) -> str:
    """What the step asks for besides filling in: "log in with:" gives "log in"."""
    bare = _ANNOUNCEMENT.sub("", command, count=1)
    if not re.match(english.FILLS, bare, re.I):
        return bare
    return "".join(re.split(english.NEXT_DEED, bare, maxsplit=1)[1:])


def entries_of(table: Table, page: Page) -> list[tuple[str, str]]:
    """Labels with their values. The labels are the first column, or maybe the first of two rows."""
    names = {name_of(parameter.name) for action in page.actions for parameter in action.parameters}
    down = [(row[0], row[1]) for row in table] if len(table[0]) == 2 else []
    if len(down) > 1 and all(map(frozenset.__contains__, english.TABLE_HEADINGS, map(str.casefold, down[0]))):
        return down[1:]
    across = list(zip(table[0], table[1], strict=True)) if len(table) == 2 else []
    return max(
        filter(None, (down, across)), key=lambda pairs: sum(name_of(label) in names for label, _ in pairs)
    )


def field_for(
    label: str, labels: Sequence[str], command: str, page: Page, parse: Callable[[str, Page], Result]
) -> Field:
    """Of namesakes, the field of the form with most of `labels`, or else of the form that the step names."""
    fields = [Field(action, parameter) for action in page.actions for parameter in action.parameters]
    named = [field for field in fields if name_of(field.parameter.name) == name_of(label)]
    if not named and (result := parse(FINDS_A_FIELD.format(label), page)).status == "ok" and result.action:
        meant = {(result.action.id, value.parameter) for value in result.values}
        named = [field for field in fields if (field.form.id, field.parameter.name) in meant]
    if not named:
        shown = list(dict.fromkeys(field.parameter.name for field in fields if not field.parameter.hidden))
        raise StepError(f"no field is called that; the page has {', '.join(shown[:_LISTED]) or 'none'}")

    def fit(field: Field) -> tuple[int, ...]:
        form, own = field.form, {name_of(parameter.name) for parameter in field.form.parameters}
        shared = stems_of(command) & stems_of(form.name, form.context, field.parameter.section)
        return not field.parameter.hidden, sum(name_of(one) in own for one in labels), len(shared)

    best = [field for field in named if fit(field) == max(map(fit, named))]
    if len(best) > 1:
        raise StepError(f"several forms have that field: {', '.join(field.form.name for field in best)}")
    return best[0]


def value_for(parameter: Parameter, cell: str, context: ReadContext) -> Given:
    if parameter.options:
        is_list = parameter.multiple and not same_words(cell, parameter.values)
        chosen = [
            parameter.values[only_match(one, parameter.values)]
            for one in (items_of(cell) if is_list else [cell])
        ]
        return chosen if parameter.multiple else chosen[0]
    if parameter.type == "boolean":
        if cell.casefold() not in english.TICKED | english.UNTICKED:
            raise StepError("a checkbox takes yes or no")
        return cell.casefold() in english.TICKED
    if cell and parameter.type in {"date", "time"}:
        reading = read_value(cell, slot_of(parameter), context)
        if reading.doubt:
            raise StepError(reading.doubt)
        return WrittenDay(reading.text, reading.day) if reading.day else reading.text
    return cell
