"""Doubts a guess that is about the right thing, but is not what the command asks of it."""

from collections.abc import Callable, Iterator

from flin.command.intent import BROWSER_VERBS, Intent
from flin.english import pointing
from flin.harm import harm_of
from flin.parsing.checking.reasons import FORBIDDEN, REPLACES_A_DRAFT
from flin.parsing.checking.secrets import is_a_search_box
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import holds, name_of, noun_of, owner_of, stems_of
from flin.parsing.narrowing.positions import place_of
from flin.parsing.planning.submitting import only_shows
from flin.parsing.ranking.guesses import Guess
from flin.schema import Parameter

_DISAGREES, _AGREES = 0.1, 0.6
_MOODS = {
    "question": "the command is a question, not an order",
    "remark": "the command is a remark, not an order",
    "prohibition": FORBIDDEN,
}


def disagreements(
    intent: Intent, best: Guess, caption: str, index: OutlineIndex, agreement: Callable[[str, str], float]
) -> Iterator[str]:
    """`caption` is that of the button that the guess would click, if any."""
    only_looks = _only_looks(best, index)
    if intent.mood != "request" and not _suits_the_mood(intent, best, only_looks=only_looks):
        yield _MOODS[intent.mood]
    if intent.mood == "request" and not intent.is_surely_a_request and not only_looks:
        yield "the command may not be an order"
    if intent.verb in BROWSER_VERBS and not stems_of(intent.text) <= stems_of(caption):
        yield "the command is for the browser, and not for one of the page's actions"
    if not best.values and _misses_the_position(intent, best):
        yield "the command counts items that FLIN can't find"
    if not best.values and _is_in_another_row(intent, best, index):
        yield "the command names another row"
    if intent.verb in {"check", "uncheck"} and _types(best):
        yield "the command asks for a tick, and this would type"
    if not caption and intent.deed and harm_of(intent.deed) and _only_ticks_rows(best, index):
        yield "the command asks for more than a tick"
    if intent.verb != "set" and _replaces_a_draft(best):
        yield REPLACES_A_DRAFT
    least = _least_agreement(intent, best, caption, only_looks=only_looks)
    captions = dict.fromkeys((caption, best.action.name) if best.values else (caption,))  # "Go" says little
    if least and all(agreement(intent.text, one) < least for one in captions):
        yield f"the command asks for something other than {caption}"


def _only_looks(best: Guess, index: OutlineIndex) -> bool:
    """It follows a link, opens a panel or runs a search."""
    action, given = best.action, {value.parameter for value in best.values}
    if given:
        return only_shows(action) or any(is_a_search_box(p) for p in action.parameters if p.name in given)
    if harm_of(action.name):
        return False
    at = action.target.position if action.target else -1
    return bool(action.href) or any(
        e.is_opener or e.role == "link" for e in index.elements_in(range(at, at + 1))
    )


def _least_agreement(intent: Intent, best: Guess, caption: str, *, only_looks: bool) -> float:
    """A verb that the button doesn't bear must be known to mean the same."""
    if not caption or intent.mood != "request":
        return 0
    is_a_bare_verb = len(intent.text.split()) == 1 and not best.values
    deed, shown = (
        stems_of(intent.text if is_a_bare_verb and not only_looks else intent.deed),
        stems_of(caption),
    )
    is_said = shown <= stems_of(intent.text)
    if is_said and (intent.verb == "click" or " ".join(name_of(intent.deed)) in pointing.OPENING):
        return 0
    if only_looks:  # a topic's name need share nothing with its link's
        return _DISAGREES if deed else 0
    return _AGREES if deed and not deed <= shown else _DISAGREES


def _suits_the_mood(intent: Intent, best: Guess, *, only_looks: bool) -> bool:
    """Looking may answer a question, and a choice may carry out a "don't"."""
    if intent.mood == "question":
        # "Message: do you deliver?" only holds a question.
        is_typed = any(0 < v.span[0] < len(intent.text) / 3 and v.mention.endswith("?") for v in best.values)
        return only_looks or is_typed
    return intent.mood == "prohibition" and bool(best.values) and not _types(best)


def _only_ticks_rows(best: Guess, index: OutlineIndex) -> bool:
    given = {value.parameter for value in best.values}
    boxes = (e for e in index.elements if e.action == best.action.id and e.parameter in given)
    return any(box.role == "checkbox" and index.row_at(box.target.position) for box in boxes)


def _types(best: Guess) -> bool:
    given = {value.parameter for value in best.values}
    return any(parameter.is_open for parameter in best.action.parameters if parameter.name in given)


def _misses_the_position(intent: Intent, best: Guess) -> bool:
    """The networks can't count, so their answer stands only if it is called so, as a page's number is."""
    target, said = intent.target, name_of(f"{best.action.name} {best.action.context}")
    for words, kind in [(target.position, target.kind), *((a.position, a.kind) for a in target.anchors)]:
        place = place_of(words.text) if words else None
        counts = intent.verb != "do" or noun_of(kind.text) in pointing.ITEMS
        if place is not None and counts and not (holds(said, name_of(words.text)) or str(place + 1) in said):
            return True
    return False


def _is_in_another_row(intent: Intent, best: Guess, index: OutlineIndex) -> bool:
    row = best.action.target and index.row_at(best.action.target.position)
    if not row or not intent.is_whole or best.action.href:
        return False
    shown = {word for text in (best.action.context, *(c.text for c in row.cells)) for word in name_of(text)}
    return any(
        anchor.name and shown.isdisjoint(owner_of(anchor.name.text)) for anchor in intent.target.anchors
    )


def holds_a_draft(parameter: Parameter) -> bool:
    return parameter.widget == "textarea" and bool(parameter.current)


def _replaces_a_draft(best: Guess) -> bool:
    drafts = {p.name for p in best.action.parameters if holds_a_draft(p)}
    return len(best.values) == 1 and best.values[0].parameter in drafts and not only_shows(best.action)
