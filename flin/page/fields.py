"""Turns a text box, a select or a lone checkbox into a parameter."""

import re
from dataclasses import dataclass

from flin.page.accname import accessible_name, labels_of
from flin.page.controls import is_checked, is_honeypot, toggle_kind
from flin.page.reader import Reader
from flin.page.text import attribute_words, has_words, tidy
from flin.page.tree import Element
from flin.schema import Option, Parameter, ParameterType, Widget

_TYPES: dict[str, ParameterType] = {
    "date": "date",
    "month": "date",
    "datetime-local": "date",
    "time": "time",
    "number": "number",
    "range": "number",
    "email": "email",
    "tel": "tel",
    "url": "url",
    "password": "password",
}
_NATIVE_FORMATS = {
    "date": "yyyy-mm-dd",
    "month": "yyyy-mm",
    "datetime-local": "yyyy-mm-ddTHH:mm",
    "time": "HH:mm",
}
_SEARCH_NAMES = frozenset({"q", "s", "query", "search", "searchterm", "search_query"})
_PROMPT = re.compile(r"^\W*(?:please )?(?:select|choose|pick)\b|^\W*$|^-.*-$", re.I)
_DATE_LIKE = re.compile(r"\d{1,4}([/.-])\d{1,2}\1\d{2,4}|[dmy]{1,4}\W[dmy]{1,4}", re.I)


@dataclass(frozen=True, slots=True)
class Field:
    """A parameter and the elements that it spans."""

    parameter: Parameter
    first: Element
    last: Element


def read_field(reader: Reader, element: Element) -> Field | None:
    """None for what nobody should fill in."""
    if element.tag == "select":
        parameter = _read_select(reader, element)
    elif toggle_kind(element):
        parameter = _read_checkbox(reader, element)
    else:
        parameter = _read_text_box(reader, element)
    return (
        None
        if parameter is None or is_honeypot(element, parameter.name)
        else Field(parameter, element, element)
    )


def own_label(reader: Reader, element: Element) -> str:
    """The name that the markup ties to a control, leaving aside its title and placeholder."""
    tied = "aria-label" in element.attrs or "aria-labelledby" in element.attrs
    if not (
        tied or element.tag not in {"input", "select", "textarea"} or labels_of(reader.document, element)
    ):
        return ""
    return tidy(accessible_name(reader.document, element, embedded_values=False))


def toggle_label(reader: Reader, element: Element, *, text_first: bool = False) -> str:
    around = reader.around
    return (
        own_label(reader, element)
        or around.text_beside(element, after=not text_first)
        or tidy(element.get("title"))
        or around.text_beside(element, after=text_first)
        or tidy(element.get("value") if element.get("value") not in {"on", "1", "true"} else "")
        or key_of(element)
    )


def key_of(element: Element) -> str:
    return attribute_words(element.get("name") or element.get("id"), element.get("autocomplete"))


def is_required(element: Element) -> bool:
    return "required" in element.attrs or element.get("aria-required") == "true"


def _read_text_box(reader: Reader, element: Element) -> Parameter | None:
    kind = element.input_type
    placeholder = tidy(element.get("placeholder"))
    current = element.get("value") if element.tag == "input" else reader.around.text(element)
    current = "" if kind == "password" else current
    key = key_of(element)
    is_search = (
        kind == "search" or element.get("name").lower() in _SEARCH_NAMES or "search" in placeholder.lower()
    )
    label = own_label(reader, element)
    if not has_words(label):
        beside = reader.around.text_beside(element)
        prompt = placeholder or tidy(element.get("title"))
        if prompt and not _DATE_LIKE.search(prompt):
            label = prompt
        elif is_search and len(beside) > 30:
            label = "Search"
        else:
            label = beside or (tidy(current) if current[:1].isalpha() else "") or key or placeholder
    picked_by_script = "date" in f"{key} {element.get('class')} {label}".lower()
    if "readonly" in element.attrs and current and not picked_by_script:
        return None
    widget: Widget = "textarea" if element.tag == "textarea" else "search" if is_search else "input"
    max_length = element.get("maxlength")
    return Parameter(
        name=label or ("Search" if is_search else kind.capitalize() or "Text"),
        type=_TYPES.get(kind),
        required=is_required(element),
        widget=widget,
        target=reader.target(element),
        section=_section(reader, element, label),
        key=key,
        hint=_NATIVE_FORMATS.get(kind) or element.get("data-date-format") or placeholder or tidy(current),
        max_length=int(max_length) if re.fullmatch(r"[1-9][0-9]{0,5}", max_length) else None,
        current=current,
        hidden=element.hider is not None,
    )


def _read_select(reader: Reader, element: Element) -> Parameter | None:
    options = []
    for option in reader.document.descendants(element):
        if option.tag == "option" and "disabled" not in option.attrs:
            text = " ".join("".join(child for child in option.children if isinstance(child, str)).split())
            value = option.get("value") if "value" in option.attrs else text
            options.append(Option(option.get("label") or text, value, selected="selected" in option.attrs))
    if not options:
        return None
    first = options[0]
    multiple = "multiple" in element.attrs
    chosen = next((option for option in reversed(options) if option.selected), None if multiple else first)
    is_prompt = bool(_PROMPT.search(first.label))
    prompt = tidy(first.label.strip("-. ")) if is_prompt or first.value in {"", "0", "-1"} else ""
    offered = tuple(
        option for option in options[is_prompt:] if has_words(option.label) or "$" in option.label
    )
    if not offered:
        return None
    key = key_of(element)
    label = own_label(reader, element) or reader.around.text_beside(element) or tidy(element.get("title"))
    label = label if has_words(label) else prompt if len(prompt) > 2 and prompt.lower() != "select" else key
    return Parameter(
        name=label or "Option",
        options=offered,
        required=is_required(element),
        multiple=multiple,
        widget="select",
        target=reader.target(element),
        section=_section(reader, element, label),
        key=key,
        hint=prompt,
        current=chosen.label if chosen and chosen.value and chosen in offered else "",
        hidden=element.hider not in {None, element},
    )


def _read_checkbox(reader: Reader, element: Element) -> Parameter:
    return Parameter(
        name=toggle_label(reader, element) or "Checkbox",
        type="boolean",
        required=is_required(element),
        widget="checkbox",
        target=reader.target(element),
        section=reader.around.heading_over(element),
        key=key_of(element),
        current=is_checked(element),
        hidden=element.hider not in {None, element},
    )


def _section(reader: Reader, element: Element, label: str) -> str:
    """The label that a row of boxes shares ("Date of birth"), or else the heading above."""
    around = reader.around
    shared = "" if around.text_beside(element) else around.text_beside(element, past_fields=True)
    section = shared or around.heading_over(element)
    return "" if section == label else section
