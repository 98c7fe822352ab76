"""What the widgets' handlers share: the words that a request turns on, and the steps for one value."""

from collections.abc import Iterable
from functools import lru_cache

from flin.english.operating import ASKING
from flin.outline import Element
from flin.parsing.narrowing.names import stems_of
from flin.parsing.narrowing.targets import FILLABLE, PRESSABLE
from flin.parsing.verbs.clause import Clause
from flin.planner import plan_steps
from flin.results import Meaning, Result, Step, Value
from flin.schema import Parameter
from flin.values import refusal, slot_of


@lru_cache(maxsize=8)
def said_in(text: str) -> frozenset[str]:
    return stems_of(text) - ASKING


def number_in(words: Iterable[str]) -> int | None:
    numbers = [word for word in words if word.isdecimal()]
    return int(numbers[0]) if len(numbers) == 1 else None


def buttons(clause: Clause) -> list[Element]:
    return [e for e in clause.index.elements if e.role in PRESSABLE and e.names and not e.hidden]


def fields(clause: Clause) -> list[tuple[Element, Parameter]]:
    shown = (e for e in clause.index.elements if e.role in FILLABLE and not e.hidden)
    return [(element, field[1]) for element in shown if (field := clause.field_of(element))]


def words_around(clause: Clause, element: Element) -> frozenset[str]:
    """Those of its row, and of the headings over it."""
    position = element.target.position
    row = clause.index.row_at(position)
    headings = (section.name for section in clause.index.sections if position in section.positions)
    return stems_of(*headings, *(cell.text for cell in (row.cells if row else ())))


def pressed(clause: Clause, element: Element, meaning: Meaning | None = None) -> Result:
    return clause.done([Step("click", element.target.selector, meaning=meaning)], element)


def given(clause: Clause, element: Element, value: str) -> Result | None:
    if not (field := clause.field_of(element)):
        return None
    (action, parameter), text = field, clause.intent.text
    start = text.find(value)
    mention, span = (value, (start, start + len(value))) if start >= 0 else (text, (0, len(text)))
    record = Value(parameter.name, value, mention, span, round(clause.intent.confidence, 3))
    result = clause.done(plan_steps(action, {parameter.name: value}, submit=False), element, [record])
    doubt = refusal(value, slot_of(parameter)) if parameter.is_open else None
    return result.doubted(f"{parameter.name}: {doubt}") if doubt else result
