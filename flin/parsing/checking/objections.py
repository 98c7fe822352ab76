"""Grounds for never answering `ok`, however confident the networks are.

The reasons name parts of the page, but never quote the command, which may hold a password.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from flin.command.words import plain_words
from flin.english.field_labels import NAME_PARTS
from flin.english.fillers import BEFORE_ANY_VALUE
from flin.english.qualifiers import NEGATES_A_LABEL, POINTS_AWAY
from flin.harm import harm_of
from flin.parsing.checking.qualifiers import reversals
from flin.parsing.checking.reasons import CONTESTED, FORBIDDEN, NAMESAKES, NO_PLACE, NO_VALUE, SEVERAL_ACTIONS
from flin.parsing.mentions.labels import Flaw
from flin.parsing.planning.submitting import outside_mentions
from flin.parsing.ranking.guesses import Guess, Guesses
from flin.results import Value
from flin.schema import Action, Parameter

_CONTESTED = 0.3
_LOOK_ALIKE = 0.25  # a namesake's chance, relative to the best action's
_FLAW_REASONS: dict[Flaw, str] = {
    "foreign": "the command doesn't seem to be in English",
    "negated": FORBIDDEN,
    "two_actions": SEVERAL_ACTIONS,
}
_NEARBY = 4  # words on each side of a mention


def flaws_of(guessed: Guesses, threshold: float) -> Iterator[str]:
    return (reason for flaw, reason in _FLAW_REASONS.items() if guessed.flaws[flaw] > threshold)


def value_objections(command: str, best: Guess) -> Iterator[str]:
    for mention in best.unmatched:
        if mention.parameter:
            yield f"the page doesn't offer that value for {mention.parameter}"
        else:
            yield NO_PLACE
    yield from best.doubts
    yield from reversals(command, best.action, best.values)


def objections(
    command: str, best: Guess, others: Sequence[Guess], actions: Sequence[Action]
) -> Iterator[str]:
    yield from value_objections(command, best)
    rest = outside_mentions(command, best.values)
    if best.submit and not best.values and (doubt := _doubt_about_click(command, best.action)):
        yield doubt
    if best.evidence["contest"] > _CONTESTED or any(_fits_two_fields(rest, v, best) for v in best.values):
        yield CONTESTED
    if _fits_two_targets(command, best, others, actions):
        yield NAMESAKES
    if best.action.parameters and not best.values and not best.submit:
        yield NO_VALUE


def _doubt_about_click(command: str, action: Action) -> str | None:
    said = plain_words(command)
    if not said and action.name not in command:
        return "the command has no words"
    card = set(plain_words(action.context)) - set(plain_words(action.button or action.name))
    pointers = (place for place, word in enumerate(said) if word in POINTS_AWAY and word not in card)
    if not action.href and any(card & set(said[place + 1 : place + 4]) for place in pointers):
        return "the command points away from the item that it names"
    caption = set(plain_words(action.button or action.name))
    if harm_of(action.name) and card.issuperset(said):
        return f"the command names an item, and doesn't ask for {action.name}"
    if not action.href and any(one == "not" and after in caption for one, after in pairwise(said)):
        return None if NEGATES_A_LABEL.search(action.name) else FORBIDDEN
    return None


def _fits_two_fields(rest: str, value: Value, best: Guess) -> bool:
    """An empty field of the same nature, and no word near the value that says which is meant."""
    given = {one.parameter for one in best.values}
    own = next(p for p in best.action.parameters if p.name == value.parameter)
    empty = (p for p in best.action.parameters if p.name not in given and not (p.repeats or p.hidden))
    rivals = [p for p in empty if nature_of(p) and nature_of(p) == nature_of(own)]
    if not rivals or (own.options and not value.mention.isdecimal()):
        return False
    nearby = {*plain_words(rest[: value.span[0]])[-_NEARBY:], *plain_words(rest[value.span[1] :])[:_NEARBY]}
    names_it = any(
        nearby & (set(plain_words(own.name)) - set(plain_words(rival.name))) - {"to", "a"} for rival in rivals
    )
    return not names_it and nearby <= BEFORE_ANY_VALUE


def nature_of(parameter: Parameter) -> str:
    if parameter.options:
        return "count" if all(label.isdecimal() and len(label) < 3 for label in parameter.values[:3]) else ""
    if parameter.type in {"date", "time", "number", "tel"}:
        return parameter.type
    label = parameter.name.lower()
    is_name = any(re.search(NAME_PARTS[part], label) for part in ("given", "family"))
    return "name" if is_name else "tel" if "phone" in label else ""


def _fits_two_targets(command: str, best: Guess, others: Sequence[Guess], actions: Sequence[Action]) -> bool:
    action = best.action
    if any(o.action.name == action.name and o.chance > _LOOK_ALIKE * best.chance for o in others):
        return True
    if action.href or best.values:
        return False
    # The same button on several cards is told apart only by a word of its own card.
    said = {word[:5] for word in plain_words(command)}
    own = {word[:5] for word in plain_words(action.context)} & said
    cards = (a for a in actions if a.name == action.name and a is not action and not (a.hidden or a.href))
    return any(own <= {word[:5] for word in plain_words(card.context)} for card in cards)
