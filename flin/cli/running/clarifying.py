"""Settles a doubtful or incomplete result by asking."""

from dataclasses import replace
from datetime import datetime

from flin.browser.paths import with_within
from flin.cli.running.questions import ask_secret, ask_value
from flin.page import Page
from flin.placeholders import placeholder_for
from flin.planner import as_given
from flin.results import Result, Step, Value
from flin.schema import Action, Parameter
from flin.values import ReadContext, day_first_in, read_value, slot_of


def with_missing_values(result: Result, page: Page, secrets: dict[str, str], now: datetime) -> Result:
    """Asks for values that the page doesn't offer and, before a form is submitted, for the required ones."""
    if not result.action:
        return result
    action = page.action(result.action.id)
    ending = _submission(result, action)
    wanted = {*(result.missing if ending else ()), *(mention.parameter for mention in result.unmatched)}
    setting = ReadContext(now, day_first_in(page.locale))
    answers = {p.name: _answer(p, secrets, setting) for p in action.parameters if p.name in wanted}
    if not answers:
        return result
    values = [value for value in result.values if value.parameter not in answers]
    values += [Value(name, one, "", (0, 0), 1.0) for name, one in answers.items() if one is not None]
    steps = map(with_within, page.plan(action.id, as_given(action, values)))
    missing = tuple(name for name in result.missing if answers.get(name) is None)
    return replace(result, values=tuple(values), missing=missing, unmatched=(), steps=(*steps, *ending))


def _submission(result: Result, action: Action) -> tuple[Step, ...]:
    last = result.steps[-1:]
    return last if last and last[0].op in {"click", "press"} and not action.is_menu else ()


def _answer(parameter: Parameter, secrets: dict[str, str], setting: ReadContext) -> str | bool | None:
    if parameter.type == "password":
        name = f"password{len(secrets) + 1}" if "password" in secrets else "password"
        secrets[name] = ask_secret(parameter.name)
        return placeholder_for(name)
    answer = ask_value(parameter)
    is_typed = isinstance(answer, str) and parameter.is_open
    return read_value(str(answer), slot_of(parameter), setting).text if is_typed else answer
