"""Grounds for never answering `ok`, however confident the networks are.

The reasons name parts of the page, but never quote the command, which may hold a password.
"""

import re
from collections.abc import Iterator, Sequence

from flin.harm import harm_of
from flin.parsing.checking.qualifiers import reversals
from flin.parsing.checking.secrets import misplaced_secrets
from flin.parsing.planning.submitting import outside_mentions
from flin.parsing.ranking.guesses import Guess
from flin.results import Value
from flin.schema import Action, Parameter

_CONTESTED = 0.3
_LOOK_ALIKE = 0.25  # a namesake's chance, relative to the best action's
_FORBIDS = re.compile(
    r"(?:^|[,.;:] *|\b(?:please|but|and|just|so|ok) )(?:do ?n[o'’]?t|never(?! ?mind)|avoid|no need to)\b"
    r"|\b(?:do ?n[o'’]?t (?:want|need)|rather (?:you did ?n[o'’]?t|not))\b",
    re.I,
)
# Words that lead up to a value without saying which field it is for.
_NEUTRAL = frozenset(
    "a and as at be box call can change choose date day dropdown enter field fill i in input into is it"
    " list make me menu my name number on phone pick please put reach s select set should tel telephone"
    " the time to type use with write you".split()
)
_ASKS = re.compile(r"\W*(?:what|why|when|who|should|shall|did|does|have|has|is|was|will|would it|if)\b", re.I)
_POINTS_AWAY = frozenset({"not", "except", "but", "besides", "after", "before", "above", "below", "than"})
_NAME_PART = re.compile(r"(?:first|last|given|family|sur) ?name", re.I)
_PARTICLE = re.compile(r"\b(?:fill|put|type|enter|write|key) (?:in|out)\b", re.I)  # which names no check-in
_NEARBY = 4  # words on each side of a mention


def objections(
    command: str, best: Guess, others: Sequence[Guess], actions: Sequence[Action]
) -> Iterator[str]:
    for mention in best.unmatched:
        if mention.parameter:
            yield f"the page doesn't offer that value for {mention.parameter}"
        else:
            yield "the action has no place for part of the command"
    yield from best.doubts
    yield from misplaced_secrets(command, best.action, best.values)
    yield from reversals(command, best.action, best.values)
    rest = outside_mentions(command, best.values)
    if best.submit and _FORBIDS.search(rest) and all(value.value is not False for value in best.values):
        yield "the command says not to do something"
    if best.submit and not best.values and (doubt := _doubt_about_click(command, best.action)):
        yield doubt
    if best.evidence["contest"] > _CONTESTED or any(_fits_two_fields(rest, v, best) for v in best.values):
        yield "a value could as well belong to another field"
    if _fits_two_targets(command, best, others, actions):
        yield "the command doesn't tell apart two targets with the same name"
    if best.action.parameters and not best.values and not best.submit:
        yield "the command gives no value for the form"


def _doubt_about_click(command: str, action: Action) -> str | None:
    """The networks hear what a command is about more surely than what it wants done."""
    caption, said = _words(action.button or action.name), _words(command)
    if not said and action.name not in command:
        return "the command has no words"
    if not action.href and harm_of(action.name) and _ASKS.match(command):
        return "the command is a question, not an order"
    if any(f"un{word}" in said for word in caption) and not set(caption) & set(said):
        return "the command asks for the opposite"
    card = set(_words(action.context)) - set(caption)
    pointers = (place for place, word in enumerate(said) if word in _POINTS_AWAY and word not in card)
    if not action.href and any(card & set(said[place + 1 : place + 4]) for place in pointers):
        return "the command points away from the item that it names"
    return None


def _fits_two_fields(rest: str, value: Value, best: Guess) -> bool:
    """An empty field of the same nature, and no word near the value that says which is meant."""
    given = {one.parameter for one in best.values}
    own = next(p for p in best.action.parameters if p.name == value.parameter)
    empty = (p for p in best.action.parameters if p.name not in given and not (p.repeats or p.hidden))
    rivals = [p for p in empty if _nature(p) and _nature(p) == _nature(own)]
    if not rivals or (own.options and not value.mention.isdecimal()):
        return False
    before = _PARTICLE.sub("", rest[: value.span[0]])
    nearby = {*_words(before)[-_NEARBY:], *_words(rest[value.span[1] :])[:_NEARBY]}
    names_it = any(
        nearby & (set(_words(own.name)) - set(_words(rival.name))) - {"to", "a"} for rival in rivals
    )
    return not names_it and nearby <= _NEUTRAL


def _nature(parameter: Parameter) -> str:
    if parameter.options:
        return "count" if all(label.isdecimal() and len(label) < 3 for label in parameter.values[:3]) else ""
    if parameter.type in {"date", "time", "number", "tel"}:
        return parameter.type
    return "name" if _NAME_PART.search(parameter.name) else "tel" if "phone" in parameter.name.lower() else ""


def _fits_two_targets(command: str, best: Guess, others: Sequence[Guess], actions: Sequence[Action]) -> bool:
    action = best.action
    if any(o.action.name == action.name and o.chance > _LOOK_ALIKE * best.chance for o in others):
        return True
    if action.href or best.values:
        return False
    # The same button on several cards is told apart only by a word of its own card.
    said = {word[:5] for word in _words(command)}
    own = {word[:5] for word in _words(action.context)} & said
    cards = (a for a in actions if a.name == action.name and a is not action and not (a.hidden or a.href))
    return any(own <= {word[:5] for word in _words(card.context)} for card in cards)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())
