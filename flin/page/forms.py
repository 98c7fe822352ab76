"""Turns groups of fields into named actions."""

import re
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace

from flin.naming import distinct
from flin.page.choices import read_toggles
from flin.page.controls import toggle_kind
from flin.page.fields import Field, read_field
from flin.page.grouping import Group, Grouper
from flin.page.reader import Reader, obscurity
from flin.page.text import attribute_words, tidy
from flin.page.tree import Element, position_of
from flin.schema import Action, Button, Parameter

_SAYS_NOTHING = re.compile(r"(?:submit(?: query| form)?|go|ok|button|enter|apply)?\W*", re.I)
_CONFIRMS = re.compile(r"confirm|repeat|re-?(?:type|enter)|verif|again|\b2$", re.I)
_SUBJECT_FIELD = re.compile(r"^id$|sku|product|variant|item", re.I)


def read_forms(reader: Reader, caption: Callable[[Element], str]) -> Iterator[tuple[Element, Action]]:
    """Each form with its first field. Of a form's twins, only the one most in view is kept."""
    twins: dict[Hashable, list[tuple[Element, Action]]] = {}
    for group in Grouper(reader, _read_fields(reader), caption).groups():
        first, action = group.fields[0].first, _form_action(reader, group, caption)
        looks = action.name, tuple((p.name, p.values) for p in action.parameters)
        twins.setdefault(looks, []).append((first, action))
    for look_alikes in twins.values():
        firsts = sorted((first for first, _ in look_alikes), key=position_of)
        by_subject: dict[Hashable, tuple[Element, Action]] = {}
        for first, action in sorted(look_alikes, key=lambda twin: obscurity(twin[0].parent or twin[0])):
            by_subject.setdefault(_subject(reader, first), (first, action))
        for first, action in by_subject.values():
            title = reader.around.card_title(first, firsts) if len(by_subject) > 1 else ""
            yield first, replace(action, context=title or action.context)


def _read_fields(reader: Reader) -> list[Field]:
    controls = reader.controls.fields
    fields = [field for e in controls if not toggle_kind(e) and (field := read_field(reader, e))]
    fields += read_toggles(reader, [element for element in controls if toggle_kind(element)])
    return sorted(fields, key=lambda field: field.first.position)


def _subject(reader: Reader, first: Element) -> tuple[str, ...]:
    """The hidden values that tell one product's form from the next."""
    inside = reader.document.descendants(first.form)[:200] if first.form else []
    return tuple(
        e.get("value") for e in inside if e.input_type == "hidden" and _SUBJECT_FIELD.search(e.get("name"))
    )


def _form_action(reader: Reader, group: Group, caption: Callable[[Element], str]) -> Action:
    parameters = _parameters(group.fields)
    first = group.fields[0].first
    buttons = [Button(caption(button), reader.target(button)) for button in group.buttons[:6]]
    title = tidy(first.form.get("aria-label") if first.form else "") or reader.around.heading_over(first)
    name = _form_name(parameters, buttons[0].caption if buttons else "", title)
    markup_name = (
        attribute_words(first.form.get("id") or first.form.get("name"), most=3) if first.form else ""
    )
    return Action(
        id="",
        name=name,
        parameters=parameters,
        target=buttons[0].target if buttons else None,
        other_buttons=tuple(button for button in buttons[1:] if button.caption != buttons[0].caption),
        context=title if title and title != name else markup_name,
        region=first.region,
        hidden=all(parameter.hidden for parameter in parameters),
    )


def _form_name(parameters: tuple[Parameter, ...], caption: str, title: str) -> str:
    if not _SAYS_NOTHING.fullmatch(caption):
        return caption
    if len(parameters) <= 3 and any(parameter.widget == "search" for parameter in parameters):
        return "Search"
    return parameters[0].name if len(parameters) == 1 else title or caption or parameters[0].name


def _parameters(fields: list[Field]) -> tuple[Parameter, ...]:
    """Drops hidden twins, tells namesakes apart, and ties each "confirm" field to its original."""
    kept: dict[Hashable, Field] = {}
    for field in sorted(fields, key=lambda field: obscurity(field.first.parent or field.first)):
        parameter, name = field.parameter, field.first.get("name")
        is_copy = bool(parameter.options) or (name and not name.endswith("[]"))
        kept.setdefault((parameter.name, parameter.values, name) if is_copy else field.first, field)
    parameters = [field.parameter for field in sorted(kept.values(), key=lambda field: field.first.position)]
    names = distinct([p.name for p in parameters], [p.section for p in parameters])
    parameters = [
        replace(p, name=name) if name != p.name else p for p, name in zip(parameters, names, strict=True)
    ]
    return tuple(
        replace(parameter, repeats=original)
        if (original := _original(parameter, parameters[:index]))
        else parameter
        for index, parameter in enumerate(parameters)
    )


def _original(parameter: Parameter, earlier: list[Parameter]) -> str | None:
    subject = _secret_or_address(parameter)
    if not subject or not (_CONFIRMS.search(parameter.name) or _CONFIRMS.search(parameter.key)):
        return None
    return next(
        (other.name for other in reversed(earlier[-4:]) if _secret_or_address(other) == subject), None
    )


def _secret_or_address(parameter: Parameter) -> str:
    if parameter.widget != "input" or parameter.type in {"password", "email"}:
        return parameter.type or "" if parameter.widget == "input" else ""
    words = f"{parameter.name} {parameter.key}".lower()
    return "password" if "password" in words else "email" if "mail" in words else ""
