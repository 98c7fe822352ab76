"""Turns groups of fields into named actions."""

from collections.abc import Iterator

from flin.english.form_wording import NEWSLETTER
from flin.english.submit_buttons import FINISHES, SAYS_NOTHING
from flin.naming import slug
from flin.page.dom.controls import is_disabled, toggle_kind
from flin.page.dom.text import attribute_words, has_letters, tidy
from flin.page.dom.tree import Node
from flin.page.forms.bulk_actions import bulk_actions
from flin.page.forms.choices import read_toggles
from flin.page.forms.duplicates import merge_twin_filters, without_twin_fields, without_twin_forms
from flin.page.forms.fields import Field, read_field
from flin.page.forms.grouping import Group, Grouper
from flin.page.forms.other_buttons import with_every_submit
from flin.page.forms.parameters import read_parameters
from flin.page.naming.cells import bare_place
from flin.page.reader import Reader
from flin.schema import Action, Button, Parameter

_LONGEST_TITLE = 60


def read_forms(reader: Reader) -> Iterator[tuple[Node, Action]]:
    """Each form with its first field."""
    groups = [
        Group(without_twin_fields(reader, group.fields), group.buttons)
        for group in Grouper(reader, _read_fields(reader)).groups()
        # A disabled field is worth offering only where another field could switch it on.
        if not all(is_disabled(field.first) for field in group.fields)
    ]
    groups = with_every_submit(reader, merge_twin_filters(reader, groups))
    groups += list(bulk_actions(reader, groups))
    forms = [(group.fields[0].first, _form_action(reader, group)) for group in groups]
    return without_twin_forms(reader, forms)


def _read_fields(reader: Reader) -> list[Field]:
    controls = reader.controls.fields
    fields = [field for e in controls if not toggle_kind(e) and (field := read_field(reader, e))]
    fields += read_toggles(reader, [element for element in controls if toggle_kind(element)])
    return sorted(fields, key=lambda field: field.first.position)


def _form_action(reader: Reader, group: Group) -> Action:
    parameters = read_parameters(reader, sorted(group.fields, key=lambda field: field.first.position))
    first = group.fields[0].first
    by_caption: dict[str, Node] = {}
    for button in group.buttons:
        by_caption.setdefault(reader.captions.of(button), button)
    buttons = [Button(caption, reader.target(button)) for caption, button in by_caption.items()]
    title = tidy(first.form.get("aria-label") if first.form else "") or reader.around.heading_over(first)
    caption = _telling_caption(reader, group.buttons[0]) if buttons else ""
    picks_rows = any(f.parameter.multiple and bare_place(reader, f.first) for f in group.fields)
    purpose = "" if picks_rows else _purpose(parameters, first.form)
    name = caption or purpose or _fallback_name(parameters, title)
    return Action(
        id=slug(name),
        name=name,
        parameters=parameters,
        target=buttons[0].target if buttons else None,
        button=buttons[0].caption if buttons else "",
        other_buttons=tuple(button for button in buttons[1:] if button.caption),
        context=title if title and title != name else _markup_name(first.form),
        region=first.region,
        hidden=all(parameter.hidden for parameter in parameters),
    )


def _telling_caption(reader: Reader, button: Node) -> str:
    """What the button says, unless that is only "Go" or the name of its icon."""
    written = reader.captions.written(button)
    if not SAYS_NOTHING.fullmatch(written) and len(written) <= _LONGEST_TITLE:
        return written
    verb = FINISHES.search(reader.captions.of(button))
    return verb[0].capitalize() if verb else ""


def _purpose(parameters: tuple[Parameter, ...], form: Node | None) -> str:
    """The usual name for a kind of form that its fields give away."""
    if len(parameters) > 1 and sum(p.multiple for p in parameters) * 2 >= len(parameters):
        return "Filter"
    if len(parameters) > 3:
        return ""
    if any(parameter.widget == "search" for parameter in parameters):
        return "Search"
    if [p.type == "password" for p in parameters if p.widget == "input"] == [False, True]:
        return "Log in"
    markup = " ".join(map(form.get, ("id", "class", "name", "action"))) if form else ""
    asks_address = any("mail" in f"{p.type} {p.name}".lower() for p in parameters)
    return "Subscribe" if asks_address and NEWSLETTER.search(markup) else ""


def _fallback_name(parameters: tuple[Parameter, ...], title: str) -> str:
    first = parameters[0]
    named_by_placeholder = not first.options and first.name == first.hint
    if len(parameters) == 1 and not (named_by_placeholder and len(title) <= _LONGEST_TITLE):
        return first.name
    return title or first.name


def _markup_name(form: Node | None) -> str:
    words = attribute_words(form.id or form.get("name"), most=3).split() if form else []
    return " ".join(word for word in words if len(word) > 1 and has_letters(word))
