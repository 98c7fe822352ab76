"""Reads a user's examples, for evaluation and for training: requests with the right action and values."""

import difflib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from flin.errors import DatasetError, FlinError
from flin.inputs.lines import open_lines, read_lines
from flin.inputs.requests import Request, RequestReader
from flin.page import Page
from flin.schema import Action, Parameter

Pair: TypeAlias = tuple[str, str | bool]  # a parameter's name and one value


@dataclass(frozen=True, slots=True)
class Expected:
    action: str  # its id
    values: tuple[Pair, ...] = ()  # names and closed values are spelled as the page spells them


@dataclass(frozen=True, slots=True)
class Case:
    request: Request
    answers: tuple[Expected, ...]  # any one is right; with none, the page can't do it
    place: str  # where a person can find it


def read_examples(path: Path) -> list[Case]:
    """Checks every line against its page, and refuses the file at the first fault."""
    requests = RequestReader(path.parent)
    cases = []
    for line in read_lines(open_lines(path)):
        place = f"{path}:{line.number}"
        try:
            line.check_bytes()
            fields = line.fields()
            request = requests.read(fields)
            cases.append(Case(request, _answers(fields, request.page), place))
        except FlinError as error:
            raise DatasetError(f"{place}: {error}") from error
    if not cases:
        raise DatasetError(f"{path} holds no examples.")
    return cases


def folded(text: str) -> str:
    """The form in which examples' names and values are compared. Punctuation counts: 1.5 is not 15."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _answers(fields: Mapping[str, Any], page: Page) -> tuple[Expected, ...]:
    if "action" not in fields:
        raise DatasetError("The example has no 'action': give a name, an id, or null if nothing fits.")
    if "values" not in fields and (misspelt := difflib.get_close_matches("values", fields, n=1, cutoff=0.8)):
        raise DatasetError(f"The example has {misspelt[0]!r}; the field is named 'values'.")
    name, values = fields["action"], fields.get("values")
    if not isinstance(name, str | None):
        raise DatasetError(f"'action' must be a name, an id or null, not {type(name).__name__}.")
    if not isinstance(values, dict | None):
        raise DatasetError(
            f"'values' must be an object of parameters and values, not {type(values).__name__}."
        )
    if name is None:
        if values:
            raise DatasetError("An example whose 'action' is null can't have 'values'.")
        return ()
    action = _action(page, name)
    return (Expected(action.id, tuple(_pairs(action, values or {}))),)


def _action(page: Page, name: str) -> Action:
    if all(action.id != name for action in page.actions):
        name = _spelled(name, [action.name for action in page.actions], f"The page has no action {name!r}")
    return page.action(name)


def _pairs(action: Action, values: Mapping[str, object]) -> Iterator[Pair]:
    parameters = {parameter.name: parameter for parameter in action.parameters}
    for name, given in values.items():
        parameter = parameters[_spelled(name, list(parameters), f"{action.name!r} has no parameter {name!r}")]
        several = [one for one in (given if isinstance(given, list) else [given]) if one not in (None, "")]
        if len(several) > 1 and not parameter.multiple:
            raise DatasetError(f"{parameter.name!r} takes only one value.")
        yield from ((parameter.name, _value(parameter, one)) for one in several)


def _value(parameter: Parameter, given: object) -> str | bool:
    if not isinstance(given, str | int | float):
        raise DatasetError(f"The value of {parameter.name!r} must be text, a number, true or false.")
    if parameter.options:
        return _spelled(str(given), parameter.values, f"{parameter.name!r} doesn't offer {given!r}")
    if parameter.type == "boolean":
        return _spelled(str(given), ("true", "false"), f"{parameter.name!r} can't be {given!r}") == "true"
    if isinstance(given, bool):
        raise DatasetError(f"{parameter.name!r} takes text, not true or false.")
    return str(given)


def _spelled(text: str, known: Sequence[str], complaint: str) -> str:
    """The page's own spelling of `text`, which may differ in case and spacing."""
    if text in known:
        return text
    spellings = {folded(one): one for one in reversed(known)}
    if folded(text) in spellings:
        return spellings[folded(text)]
    nearest = difflib.get_close_matches(folded(text), spellings, n=5, cutoff=0)
    advice = f"the nearest are {', '.join(repr(spellings[one]) for one in nearest)}"
    raise DatasetError(f"{complaint}; {advice if nearest else 'it has none'}.")
