"""An earlier request with some of its values changed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from flin.command.words import plain_words
from flin.conversation.deeds import deed_of, is_due, replayed, setting_of, with_settings
from flin.conversation.holding import held_after, held_by, joined, without
from flin.conversation.phrasing import yes_or_no
from flin.conversation.things import Thing, is_same
from flin.conversation.turn import Response, Turn
from flin.english.conversation import CHANGING
from flin.memory import Deed, Held, Setting
from flin.results import Value


def fields_set(turn: Turn, deed: Deed) -> list[tuple[Thing, Setting]]:
    """Without those that only confirm another."""
    found = ((turn.things.find(setting.field), setting) for setting in deed.settings)
    return [(field, one) for field, one in found if field and field.parameter and not field.parameter.repeats]


def request_for(turn: Turn, field: Thing) -> Deed:
    """The latest that was about the field's form."""
    for deed in (turn.subject, *turn.recent):
        found = (turn.things.find(spot) for spot in deed.spots) if deed else ()
        if deed and any(one and one.action is field.action for one in found):
            is_anothers = deed.row and deed.row != turn.things.row_name(field)
            return Deed() if is_anothers else deed
    return Deed()


def value_now(turn: Turn, field: Thing) -> Held:
    """What the request gave it, where that is still to be set; otherwise what it holds."""
    request = request_for(turn, field)
    own = next((one for thing, one in fields_set(turn, request) if is_same(thing, field)), None)
    is_owed = own and (_is_waiting(turn, request) or (_is_kept(turn, request) and is_due(own, field)))
    return own.value if own and is_owed and own.value is not None else turn.held(field)


def revised_deed(turn: Turn, fields: Sequence[Thing], values: Sequence[Value]) -> tuple[Deed, list[Value]]:
    """Also gives the values with those for any fields that confirm them."""
    request, said = request_for(turn, fields[0]), list(values)
    earlier = {setting.field: setting for setting in request.settings}
    wanted: dict[Thing, Held] = {}
    for field in fields:
        assert field.parameter
        given, own = held_after(field.parameter, values), earlier.get(turn.things.spot_of(field))
        if field.parameter.multiple:
            given = joined(without(value_now(turn, field), _replaced(turn, own)), given)
        wanted[field] = given
        for twin in turn.things.fields_of(field.action):
            if twin.parameter and twin.parameter.repeats == field.name:
                wanted[twin] = given
                said += [replace(one, parameter=twin.name) for one in values if one.parameter == field.name]
    return with_settings(request, [setting_of(turn, *pair) for pair in wanted.items()]), said


def revised(turn: Turn, fields: Sequence[Thing], values: Sequence[Value]) -> Response:
    """A search is run again. Any other form is sent only if it was still waiting to be."""
    request = request_for(turn, fields[0])
    deed, said = revised_deed(turn, fields, values)
    if _is_waiting(turn, request):
        is_begun = turn.memory.asked and turn.memory.asked.kind == "consent"
        return Response(replayed(turn, deed, said, only_due=bool(is_begun)), subject=deed, is_an_answer=True)
    if request.is_made and not _is_a_search(turn, request) and _was_emptied(turn, request):
        result = replayed(turn, deed, said).doubted("the form was sent already, and that can't be undone")
        return yes_or_no(turn, result, deed, "Send it again with the new value?")
    changed = {value.parameter for value in said}
    kept = tuple(one for one in deed.settings if _is_kept(turn, request) or one.field.name in changed)
    deed = Deed(kept, deed.moves if _is_a_search(turn, request) else ())
    return Response(replayed(turn, deed, said, only_due=True), subject=deed)


def continued(turn: Turn) -> Response | None:
    """A command that only sets fields, in a form that waits to be sent or whose search was just run."""
    result, request = turn.ordinary, turn.subject
    if not (request and request.moves and result.status == "ok" and result.action and result.values):
        return None
    own = deed_of(turn, result)
    forms = {one.action.id for spot in request.spots if (one := turn.things.find(spot)) and one.action}
    if own.moves or forms != {result.action.id} or request.row != own.row:
        return None
    asked = turn.memory.asked
    is_waiting = bool(asked and asked.kind in ("consent", "value"))  # and not a guess
    # "Type Porto" may be the first of several fields to fill in before the next search.
    is_a_change = turn.intent.verb == "do" or not CHANGING.isdisjoint(plain_words(turn.intent.text))
    if not (is_waiting or (is_a_change and not asked and _is_a_search(turn, request))):
        return None
    deed = with_settings(request, own.settings)
    is_begun = not is_waiting or bool(asked and asked.kind == "consent")
    whole = replayed(turn, deed, result.values, only_due=is_begun)
    is_whole = {step.selector for step in result.steps} <= {step.selector for step in whole.steps}
    is_usable = is_whole and (whole.status == "ok" or (is_waiting and whole.status == "unsure"))
    return Response(whole, subject=deed, is_an_answer=is_waiting) if is_usable else None


def by_name(turn: Turn, form: Thing, values: Sequence[Value]) -> list[Thing]:
    """The fields of `form`'s action that the values are for."""
    named: Mapping[str, Value] = {value.parameter: value for value in values}
    return [field for field in turn.things.fields_of(form.action) if field.name in named]


def _replaced(turn: Turn, own: Setting | None) -> Held:
    """Of the choices that the request added, those that the turn rules out, or else all."""
    added = without(own.value or (), own.before or ()) if own else ()
    ruled_out = [words.text.casefold() for words in turn.intent.excluded]
    return tuple(label for label in added if any(one in label.casefold() for one in ruled_out)) or added


def _is_waiting(turn: Turn, request: Deed) -> bool:
    return bool(turn.memory.asked and turn.memory.asked.deed is request)


def _is_a_search(turn: Turn, request: Deed) -> bool:
    return bool(request.moves) and all(map(turn.only_looks, request.moves))


def _is_kept(turn: Turn, request: Deed) -> bool:
    """Its other values are set again where the page lacks them: a saved page, or a search's results."""
    return not request.is_made or _is_a_search(turn, request)


def _was_emptied(turn: Turn, request: Deed) -> bool:
    fields = fields_set(turn, request) if request.moves else []
    return any(one.value and field.parameter and not held_by(field.parameter) for field, one in fields)
