"""Puts the reader's labels and tags together as an intent."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from flin.command.descriptions import describe
from flin.command.intent import (
    BROWSER_VERBS,
    CLAIMS,
    CONTROL_VERBS,
    FOLLOW_UPS,
    Description,
    Intent,
    Mood,
    Verb,
    Words,
)
from flin.command.labels import (
    CHAIN,
    COMPARISON,
    DEED,
    DESTINATION,
    DIRECTION,
    EXCLUDED,
    FILLER,
    NEGATION,
    RETRACTED,
    VALUE,
)
from flin.command.tagging import Stretch, parts_of
from flin.command.words import plain_words

Label = TypeVar("Label", bound=str)
Chances = Mapping[str, float]

_OTHER_MOODS: tuple[Mood, ...] = ("question", "remark", "prohibition")
_STANDS_ALONE = ("revise", "pick", "yes", "no", "undo")  # "make it large" is a request on a first turn too
_SURE_TAG = 0.5


def intent_of(
    text: str, chances: Chances, found: Sequence[Stretch], fillers: Mapping[str, Collection[str]]
) -> Intent:
    """`fillers` holds, for each label, the words that are known to add nothing to it."""
    moods: dict[Mood, float] = {mood: chances[mood] for mood in _OTHER_MOODS}
    moods["claim"] = _sum(chances, CLAIMS)
    label: str
    if sum(moods.values()) <= 0.5:
        verb, confidence = _verb(chances)
        follow_up = _likeliest(chances, FOLLOW_UPS) if _sum(chances, FOLLOW_UPS) > 0.5 else None
        intent = Intent(text, verb=verb, confidence=confidence, follow_up=follow_up)
        label = follow_up or verb
    elif (mood := max(moods, key=moods.__getitem__)) == "claim":
        label = claim = _likeliest(chances, CLAIMS)
        intent = Intent(text, mood, confidence=chances[claim], claim=claim)
    else:
        return Intent(text, mood, confidence=moods[mood])
    rest = (word for one in found if one.tag == FILLER for word in plain_words(one.words.text))
    is_read = chances[CHAIN] < 0.5 and all(word in fillers[label] for word in rest)
    return with_parts(intent, found, is_read=is_read)


def with_parts(intent: Intent, found: Sequence[Stretch], *, is_read: bool) -> Intent:
    parts = parts_of(found)
    if intent.verb in CONTROL_VERBS and intent.mood == "request" and _opens_with_a_lone_direction(parts):
        parts = parts[1:]

    def tagged(tag: str) -> tuple[Words, ...]:
        return tuple(part.words for part in parts if part.tag == tag)

    arrival = next((place for place, part in enumerate(parts) if part.tag == DESTINATION), len(parts))
    target, destination = describe(parts[:arrival]), describe(parts[arrival:])
    # The handlers of verbs know nothing of these, so a request that has them is not wholly theirs.
    unheeded = (RETRACTED, EXCLUDED) if intent.claim else (RETRACTED, EXCLUDED, NEGATION, COMPARISON)
    is_whole = (
        is_read
        and None not in (target, destination)
        and len(tagged(VALUE)) < 2
        and all(one.chance > _SURE_TAG and one.tag not in unheeded for one in found)
    )
    return replace(
        intent,
        target=target or Description(),
        value=next(iter(tagged(VALUE)), Words()),
        destination=destination or Description(),
        deed=" ".join(words.text for words in tagged(DEED)),
        excluded=tagged(EXCLUDED),
        negations=tuple(word for words in tagged(NEGATION) for word in words.text.split()),
        comparison=" ".join(words.text for words in tagged(COMPARISON)),
        is_whole=is_whole,
    )


def _opens_with_a_lone_direction(parts: Sequence[Stretch]) -> bool:
    """Before a value, and with nothing to be beside, the first word is the verb: "add 5", "lower 2"."""
    return [part.tag for part in parts[:2]] == [DIRECTION, VALUE] and parts[0].words.span[0] == 0


def _verb(chances: Chances) -> tuple[Verb, float]:
    """The verbs for controls shade into each other ("select" sets and ticks), so they count together."""
    on_a_control = _sum(chances, (CHAIN, *CONTROL_VERBS, *_STANDS_ALONE))
    of_the_browser = _likeliest(chances, BROWSER_VERBS)
    if chances[of_the_browser] > max(on_a_control, _sum(chances, FOLLOW_UPS)):
        return of_the_browser, chances[of_the_browser]
    return _likeliest(chances, CONTROL_VERBS) if _sum(chances, CONTROL_VERBS) > 0.5 else "do", on_a_control


def _sum(chances: Chances, labels: Sequence[str]) -> float:
    return sum(chances[label] for label in labels)


def _likeliest(chances: Chances, labels: Sequence[Label]) -> Label:
    return max(labels, key=chances.__getitem__)
