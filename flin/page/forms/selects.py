"""Turns a select into a closed parameter."""

import re
from itertools import islice

from flin.english.form_wording import DATE_PARTS, PROMPT_OPTION
from flin.page.dom.controls import is_disabled, is_out_of_reach, is_required
from flin.page.dom.text import text_of, tidy
from flin.page.dom.tree import Node
from flin.page.naming.context import section_of
from flin.page.naming.labels import key_of, select_label
from flin.page.reader import Reader
from flin.schema import Option, Parameter

_ASCII_SPACES = re.compile(r"[ \t\n\f\r]+")
_SAYS_SOMETHING = re.compile(r"[^\W_]|[$€£★]")


def read_select(reader: Reader, element: Node) -> Parameter | None:
    options = {e: _read_option(e) for e in reader.document.descendants(element) if e.tag == "option"}
    if not options:
        return None
    top, first = next(iter(options.items()))
    multiple = "multiple" in element.attrs
    chosen = next((o for o in reversed(options.values()) if o.selected), None if multiple else first)
    is_blank = first.value in {"", "0", "-1"}
    is_prompt = bool(PROMPT_OPTION.search(first.label)) or (is_blank and first.label.lower() in DATE_PARTS)
    stands_for_nothing = is_prompt or is_blank or not _is_offered(top)
    prompt = tidy(first.label.strip("-.… ")) if stands_for_nothing else ""
    offered = tuple(
        option
        for source, option in islice(options.items(), is_prompt, None)
        if _is_offered(source) and _SAYS_SOMETHING.search(option.label)
    )
    if not offered:
        return None
    key = key_of(element)
    label = select_label(reader, element, prompt)
    return Parameter(
        name=label or "Option",
        options=offered,
        required=is_required(element),
        multiple=multiple,
        widget="select",
        target=reader.target(element),
        section=section_of(reader, element, label),
        key=key,
        hint=prompt,
        current=chosen.label if chosen and chosen.value and chosen in offered else "",
        hidden=is_out_of_reach(element),
    )


def _read_option(option: Node) -> Option:
    parts = (child if isinstance(child, str) else text_of(child) for child in option.children)
    # Browsers collapse only ASCII white space, so a no-break space stays in the value.
    text = _ASCII_SPACES.sub(" ", "".join(parts)).strip(" ")
    value = option.get("value") if "value" in option.attrs else text
    return Option(" ".join((option.get("label") or text).split()), value, selected="selected" in option.attrs)


def _is_offered(option: Node) -> bool:
    group = option.parent
    return not (is_disabled(option) or (group and group.tag == "optgroup" and is_disabled(group)))
