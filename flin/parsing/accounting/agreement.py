"""Whether a control does what a request's verb asks."""

from enum import IntEnum

from flin.english import deeds, operating, pointing
from flin.english.qualifiers import NEGATORS
from flin.harm import harm_of, phrases_of
from flin.outline import Element
from flin.parsing.accounting.request import Request
from flin.parsing.narrowing.names import Name, name_of
from flin.parsing.narrowing.targets import TICKABLE


class Verb(IntEnum):
    OTHER = 0
    LEFT_OUT = 1  # the caption is only the thing: "CSV", for "export as CSV"
    IMPLIED = 2  # a link is for going there, and a box for ticking
    SAME = 3


def verb_of(request: Request, element: Element, caption: Name, *, is_handle: bool) -> Verb:
    """A row's handle is the link or the box that stands for it. Its words are the row's, and no verb."""
    verb, first = request.verb, next(iter(caption), "")
    if element.role in TICKABLE:
        is_ticked = verb in pointing.TICKING or not (is_handle or is_on_after(request, element) is None)
        return Verb.IMPLIED if is_ticked else Verb.OTHER
    if is_handle:
        is_followed = verb in deeds.LOOKING | pointing.CLICKING
        return Verb.IMPLIED if is_followed else Verb.SAME if caption == (verb,) else Verb.OTHER
    if first in request.verbs or (verb in caption and first not in deeds.CHANGING and not element.href):
        return Verb.SAME
    if verb in pointing.CLICKING or is_open_after(request, element) is not None:
        return Verb.IMPLIED
    return _without_the_verb(request, element, caption)


def _without_the_verb(request: Request, element: Element, caption: Name) -> Verb:
    verb, first, text = request.verb, next(iter(caption), ""), " ".join(caption)
    is_a_deed = first in deeds.CHANGING or harm_of(text, on_link=bool(element.href))
    if is_a_deed and not (verb in deeds.LOOKING | deeds.CHOOSING and first in request.said):
        return Verb.OTHER
    only_shows = element.href or element.is_opener or element.role != "button" or first in deeds.SHOWING
    if verb in deeds.CHOOSING or (verb in deeds.LOOKING and only_shows and not harm_of(text)):
        return Verb.IMPLIED
    has_a_verb = first not in {*request.said, *deeds.INSERTING} and any(p.is_known for p in phrases_of(first))
    return Verb.LEFT_OUT if verb in deeds.APPLYING | deeds.LOOKING and not has_a_verb else Verb.OTHER


def is_open_after(request: Request, element: Element) -> bool | None:
    """For a panel's heading, and for a toggle that tells its state."""
    is_a_toggle = element.is_opener and any(name_of(name)[:1] == ("toggle",) for name in element.names)
    is_a_heading = element.is_opener or (element.role == "button" and not element.is_bare)
    folds = operating.FOLDS if is_a_toggle else operating.ONLY_FOLDS if is_a_heading else {}
    says_so = any(request.verb in name_of(name) for name in element.names)
    return None if says_so else folds.get(request.verb)


def is_on_after(request: Request, box: Element) -> bool | None:
    """A label that has the verb says what a tick does: "Hide my address"."""
    label, verb = {word for name in box.names for word in name_of(name)}, request.verb
    if verb in pointing.TICKING:
        return not verb.startswith(("un", "de"))
    if verb in label:
        return True
    if not label.isdisjoint(deeds.TURNING_OFF | NEGATORS):
        return None
    return True if verb in deeds.TURNING_ON else False if verb in deeds.TURNING_OFF else None
