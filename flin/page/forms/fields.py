"""Turns a text box, a select or a lone checkbox into a parameter."""

import re
from dataclasses import dataclass

from flin.english.form_wording import PICKED_BY_SCRIPT
from flin.english.searching import SEARCH_NAMES, SEARCH_PROMPT
from flin.page.dom.controls import field_kind, is_checked, is_disabled, is_out_of_reach, is_required
from flin.page.dom.text import tidy
from flin.page.dom.tree import Node
from flin.page.forms.honeypots import is_honeypot
from flin.page.forms.selects import read_select
from flin.page.naming.context import section_of, table_row_name
from flin.page.naming.labels import key_of, text_box_label, toggle_label
from flin.page.reader import Reader
from flin.schema import Constraints, Parameter, ParameterType, Widget

_TYPES: dict[str, ParameterType] = {
    "date": "date",
    "month": "date",
    "week": "date",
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
    "week": "yyyy-Www",
    "color": "#rrggbb",
    "datetime-local": "yyyy-mm-ddTHH:mm",
    "time": "HH:mm",
}
_LONGEST_SUFFIX = 7  # characters


@dataclass(frozen=True, slots=True)
class Field:
    """A parameter and the elements that it spans."""

    parameter: Parameter
    first: Node
    last: Node
    stands_alone: bool = False  # it is an action by itself, whatever fields surround it

    @property
    def is_facet(self) -> bool:
        """Whether it could be one of a set of filters."""
        return bool(self.parameter.options) or self.parameter.type in {"boolean", "number"}


def read_field(reader: Reader, element: Node) -> Field | None:
    """None for what nobody should fill in."""
    kind = field_kind(element)
    if kind == "select":
        parameter = read_select(reader, element)
    elif kind != "field":
        parameter = _read_checkbox(reader, element)
    else:
        parameter = _read_text_box(reader, element)
    if parameter is None or is_honeypot(reader, element, parameter.name):
        return None
    return Field(parameter, element, element)


def _read_text_box(reader: Reader, element: Node) -> Parameter | None:
    kind = element.input_type
    placeholder = tidy(element.get("placeholder"))
    current = element.get("value") if element.tag == "input" else reader.around.text(element)
    current = "" if kind == "password" else current
    key = key_of(element)
    widget: Widget = "textarea" if element.tag != "input" else "search" if _is_search(element) else "input"
    label = text_box_label(reader, element, is_search=widget == "search")
    picked_by_script = (
        PICKED_BY_SCRIPT.search(f"{key} {element.classes} {label}") or "onfocus" in element.attrs
    )
    if current and (is_disabled(element) or ("readonly" in element.attrs and not picked_by_script)):
        return None  # it only shows a value
    max_length = element.get("maxlength")
    return Parameter(
        name=label or kind.capitalize() or "Text",
        type=_TYPES.get(kind),
        required=is_required(element),
        widget=widget,
        target=reader.target(element),
        section=section_of(reader, element, label),
        key=key,
        hint=_NATIVE_FORMATS.get(kind) or element.get("data-date-format") or placeholder or tidy(current),
        max_length=int(max_length) if re.fullmatch(r"[1-9][0-9]{0,5}", max_length) else None,
        constraints=_constraints(element),
        suffix=_suffix(reader, element),
        # An addition is planned from this, so it must be the whole text.
        current=element.own_text if current and element.tag == "textarea" else current,
        holds_secret=kind == "password" and bool(element.get("value")),
        hidden=is_out_of_reach(element),
    )


def _constraints(element: Node) -> Constraints:
    # Only a form that validates holds a number to whole steps unasked.
    is_lax = element.input_type == "number" and (not element.form or "novalidate" in element.form.attrs)
    step = element.get("step") or ("any" if is_lax else "")
    low, high, inputmode, pattern = map(element.get, ("min", "max", "inputmode", "pattern"))
    return Constraints(element.input_type, low, high, step, inputmode, pattern)


def _suffix(reader: Reader, element: Node) -> str:
    """Only if it ends the field's box, since otherwise it may be the next field's label."""
    last = [
        child
        for child in (element.parent or element).children[-4:]
        if not isinstance(child, str) or child.strip()
    ]
    if len(last) < 2 or last[-2] is not element:
        return ""
    text = last[-1].strip() if isinstance(last[-1], str) else reader.around.text(last[-1])
    return text if len(text) <= _LONGEST_SUFFIX else ""


def _is_search(element: Node) -> bool:
    if element.input_type == "search" or element.role == "searchbox":
        return True
    prompts = f"{element.get('placeholder')} {element.get('aria-label')}".lower()
    return element.get("name").lower() in SEARCH_NAMES or bool(SEARCH_PROMPT.search(prompts))


def _read_checkbox(reader: Reader, element: Node) -> Parameter:
    return Parameter(
        name=toggle_label(reader, element) or "Checkbox",
        type="boolean",
        required=is_required(element),
        widget="checkbox",
        target=reader.target(element),
        section=table_row_name(reader, element) or reader.around.heading_over(element),
        key=key_of(element),
        current=is_checked(element),
        hidden=is_out_of_reach(element),
    )
