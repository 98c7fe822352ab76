"""Names a form's parameters in the light of one another: ranges, namesakes and "confirm" fields."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from flin.english.form_wording import CONFIRMS, LOWER_BOUND, RANGED_AMOUNT, UPPER_BOUND
from flin.naming import distinct
from flin.page.dom.text import has_letters
from flin.page.forms.fields import Field
from flin.page.reader import Reader
from flin.schema import Parameter

_TELLING = re.compile(r"[^\W\d_]{3}|\b(?:to|cc|pw|dd|mm|yy)\b")
_CONFIRM_DISTANCE = 4  # fields back to the original


def read_parameters(reader: Reader, fields: Sequence[Field]) -> tuple[Parameter, ...]:
    parameters = [field.parameter for field in fields]
    _name_ranges(parameters)
    parameters = [_named_by_kind(parameter) for parameter in parameters]
    if len(parameters) > 1:
        _name_namesakes(reader, fields, parameters)
        _tie_confirmations(parameters)
    return tuple(parameters)


def _named_by_kind(parameter: Parameter) -> Parameter:
    """With no label, and markup as mute as "f 1", a field is called what it is."""
    if parameter.name != parameter.key or parameter.type == "boolean" or _TELLING.search(parameter.key):
        return parameter
    return replace(parameter, name="Option" if parameter.options else (parameter.type or "text").capitalize())


def _name_ranges(parameters: list[Parameter]) -> None:
    for index, (low, high) in enumerate(pairwise(list(parameters))):
        if parameters[index] is low and _is_unlabelled_range(low, high):
            names = (low.name if low.name != low.key else "", low.section, low.key)
            subjects = (" ".join(LOWER_BOUND.sub("", name).split()) for name in names)
            subject = next(filter(has_letters, subjects), "")
            parameters[index] = replace(low, name=f"Minimum {subject}".strip())
            parameters[index + 1] = replace(high, name=f"Maximum {subject}".strip())


def _is_unlabelled_range(low: Parameter, high: Parameter) -> bool:
    if low.widget != high.widget or low.widget not in {"input", "select"} or low.type not in {None, "number"}:
        return False
    if high.options and not any(character.isdigit() for label in high.values for character in label):
        return False
    if low.name != low.key and LOWER_BOUND.search(low.name) and UPPER_BOUND.search(high.name):
        return False
    if not RANGED_AMOUNT.search(f"{low.name} {low.section} {low.key}"):
        return False
    by_markup = LOWER_BOUND.search(f"{low.key} {low.hint}") and UPPER_BOUND.search(f"{high.key} {high.hint}")
    by_layout = high.name.lower() == "to" or not (has_letters(low.name) and high.name != high.key)
    in_one_row = high.section in {low.section, low.name}
    return bool(by_markup) or (by_layout and in_one_row and (low.widget == "input" or has_letters(high.name)))


def _name_namesakes(reader: Reader, fields: Sequence[Field], parameters: list[Parameter]) -> None:
    places: dict[tuple[str, str], list[int]] = {}
    for index, parameter in enumerate(parameters):
        places.setdefault((parameter.name, parameter.section), []).append(index)
    for indices in places.values():
        if len(indices) > 1:
            titles = reader.rows.titles([fields[index].first for index in indices])
            for index, title in zip(indices, titles, strict=True):
                if title and parameters[index].name not in {title, title[: len(parameters[index].name)]}:
                    parameters[index] = replace(parameters[index], section=title)
    names = distinct([p.name for p in parameters], [p.section for p in parameters])
    parameters[:] = [p if p.name == n else replace(p, name=n) for p, n in zip(parameters, names, strict=True)]


def _tie_confirmations(parameters: list[Parameter]) -> None:
    for index, parameter in enumerate(parameters):
        subject = _secret_or_address(parameter)
        if subject and (CONFIRMS.search(parameter.name) or CONFIRMS.search(parameter.key)):
            earlier = reversed(parameters[max(index - _CONFIRM_DISTANCE, 0) : index])
            original = next((other.name for other in earlier if _secret_or_address(other) == subject), None)
            parameters[index] = replace(parameter, repeats=original)


def _secret_or_address(parameter: Parameter) -> str:
    if parameter.widget != "input":
        return ""
    if parameter.type in {"password", "email"}:
        return parameter.type or ""
    words = f"{parameter.name} {parameter.key}".lower()
    return "password" if "password" in words else "email" if "mail" in words else ""
