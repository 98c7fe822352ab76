"""Doubts a guess that is about the right thing, but is not what the command asks of it."""

from collections.abc import Callable, Iterator

from flin.command.intent import BROWSER_VERBS, Intent
from flin.english import pointing
from flin.parsing.checking.reasons import FORBIDDEN
from flin.parsing.checking.secrets import is_a_search_box
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import holds, name_of, noun_of, owner_of, stems_of
from flin.parsing.narrowing.positions import place_of
from flin.parsing.planning.submitting import only_shows
from flin.parsing.ranking.guesses import Guess

_DISAGREES, _AGREES = 0.1, 0.7
_SURE_OF_THE_MOOD = 0.8
_MOODS = {
    "question": "the command is a question, not an order",
    "remark": "the command is a remark, not an order",
    "prohibition": FORBIDDEN,
}


def disagreements(
    intent: Intent, best: Guess, caption: str, index: OutlineIndex, agreement: Callable[[str, str], float]
) -> Iterator[str]:
    """`caption` is that of the button that the guess would click, if any."""
    if intent.mood != "request" and not _suits_the_mood(intent, best):
        yield _MOODS[intent.mood]
    if intent.mood == "request" and intent.confidence < _SURE_OF_THE_MOOD:
        yield "the command may not be an order"
    if intent.verb in BROWSER_VERBS and not stems_of(intent.text) <= stems_of(caption):
        yield "the command is for the browser, and not for one of the page's actions"
    if not best.values and _misses_the_position(intent, best):
        yield "the command counts items that FLIN can't find"
    if not best.values and _is_in_another_row(intent, best, index):
        yield "the command names another row"
    if intent.verb != "set" and _replaces_a_draft(best):
        yield "it would replace the text that the field holds"
    least = _least_agreement(intent, caption, is_link=bool(best.action.href))
    if least and agreement(intent.text, caption) < least:
        yield f"the command asks for something other than {caption}"


def _least_agreement(intent: Intent, caption: str, *, is_link: bool) -> float:
    """A verb that the button doesn't bear must be known to mean the same."""
    deed, shown = stems_of(intent.deed), stems_of(caption)
    if not caption or intent.mood != "request":
        return 0
    is_said = shown <= stems_of(intent.text)
    if is_said and (intent.verb == "click" or " ".join(name_of(intent.deed)) in pointing.OPENING):
        return 0
    return _AGREES if deed and not is_link and not deed <= shown else _DISAGREES


def _suits_the_mood(intent: Intent, best: Guess) -> bool:
    """A link or a search may answer a question, and a choice may carry out a "don't"."""
    given = {value.parameter for value in best.values}
    fields = [parameter for parameter in best.action.parameters if parameter.name in given]
    is_typed, is_searched = any(p.is_open for p in fields), any(map(is_a_search_box, fields))
    if intent.mood == "question":
        return bool(best.action.href or (given and only_shows(best.action)) or is_searched)
    return intent.mood == "prohibition" and bool(given) and not is_typed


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


def _replaces_a_draft(best: Guess) -> bool:
    drafts = {p.name for p in best.action.parameters if p.widget == "textarea" and p.current}
    return len(best.values) == 1 and best.values[0].parameter in drafts and not only_shows(best.action)
