"""Says what the page offers, and what a form still needs. Nothing is touched."""

from flin.conversation.changing import value_now
from flin.conversation.phrasing import listed, short
from flin.conversation.things import Thing, bare_name
from flin.conversation.turn import Response, Turn
from flin.results import Result
from flin.schema import Action

_MOST_FORMS = 3
_MOST_NAMED = 8
_REGIONS = ("dialog", "main", "header", "nav", "footer")  # the likeliest to matter first


def replied(text: str) -> Result:
    return Result("ok", 1.0, reply=text)


def options(turn: Turn) -> Response:
    actions = sorted(_in_view(turn), key=lambda action: _REGIONS.index(action.region))
    rows = {action.id: _row(turn, action) for action in actions}
    forms = [one for one in actions if len(one.parameters) > 1 and not rows[one.id]][:_MOST_FORMS]
    sentences = [f"{short(form.name)} takes {_listed(_field_names(form))}." for form in forms]
    rest = [action for action in actions if action not in forms and not rows[action.id]]
    in_rows = (
        " ".join(bare_name(name, rows[action.id])).removesuffix(" for").capitalize()
        for action in actions
        if rows[action.id]
        for name in _field_names(action) or [action.name]
    )
    for lead, names in (
        ("You can set", [name for action in rest for name in _field_names(action)]),
        ("Each item has", [name or "a link" for name in in_rows]),
        ("You can click", [action.name for action in rest if not action.parameters]),
    ):
        sentences += [f"{lead} {_listed(names)}."] if names else []
    return Response(replied(" ".join(sentences) or "This page has no field, link or button."))


def missing(turn: Turn) -> Response:
    forms = _forms_meant(turn)
    empty = [
        (form, [field for field in turn.things.fields_of(form) if _is_empty(turn, field)]) for form in forms
    ]
    needed = [(form, [f.name for f in own if f.parameter and f.parameter.required]) for form, own in empty]
    sentences = [f"{short(form.name)} still needs {_listed(names)}." for form, names in needed if names]
    if sentences or not forms:
        return Response(replied(" ".join(sentences[:_MOST_FORMS]) or "This page has no form."))
    blank = [f.name for _, own in empty for f in own if f.parameter and f.parameter.type != "boolean"]
    rest = f" Still empty: {_listed(blank)}." if blank else ""
    return Response(replied(f"Nothing required is missing.{rest}"))


def _listed(names: list[str]) -> str:
    return listed(list(dict.fromkeys(names)), most=_MOST_NAMED)


def _field_names(action: Action) -> list[str]:
    return [one.name for one in action.parameters if not one.hidden]


def _forms_meant(turn: Turn) -> list[Action]:
    """The one in use, or else all."""
    asked = turn.memory.asked
    spots = [
        *([asked.field] if asked and asked.field else []),
        *(s for deed in turn.recent for s in deed.spots),
    ]
    forms = [action for action in _in_view(turn) if action.parameters and not action.is_menu]
    used = (one.action for spot in spots if (one := turn.things.find(spot)))
    own = next(
        (form for action in used for form in forms if form is action and len(form.parameters) > 1), None
    )
    return [own] if own else forms


def _is_empty(turn: Turn, field: Thing) -> bool:
    has_secret = field.parameter and field.parameter.holds_secret
    is_withheld = any(
        s.value is None and s.field.name == field.name
        for d in turn.recent[:1]
        for s in d.settings
        if not d.is_made
    )
    return not (field.is_hidden or has_secret or is_withheld or value_now(turn, field))


def _in_view(turn: Turn) -> list[Action]:
    return [action for action in turn.page.actions if not action.hidden]


def _row(turn: Turn, action: Action) -> str:
    own = turn.things.fields_of(action)[:1] or [Thing("", action.name, action.target)]
    return turn.things.row_name(own[0])
