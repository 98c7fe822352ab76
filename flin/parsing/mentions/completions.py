"""Gives a field the phrase that only its kind can take, where the head missed it or cut it short."""

from flin.command.words import Command
from flin.parsing.mentions.spans import UNPLACED, Found
from flin.schema import Action
from flin.values import find_phrase, slot_of


def complete_phrases(command: Command, action: Action, found: list[Found]) -> list[Found]:
    for place, parameter in enumerate(action.parameters if found else ()):
        if not (span := find_phrase(command.text, slot_of(parameter))):
            continue
        phrase = Found(place, command.words_in(span))
        touched = [other for other in found if other.overlaps(phrase)]
        answered_elsewhere = any(other.place == place and other not in touched for other in found)
        if not answered_elsewhere and not any(_keeps(other, phrase) for other in touched):
            found = [*(other for other in found if other not in touched), phrase]
    return found


def _keeps(mention: Found, phrase: Found) -> bool:
    """A mention stands if it holds the whole phrase, or if it is another field's and has its last word."""
    if mention.place == UNPLACED:
        return False
    holds_it = mention.words.start <= phrase.words.start and phrase.words.stop <= mention.words.stop
    takes_its_noun = mention.place != phrase.place and phrase.words.stop <= mention.words.stop
    return holds_it or takes_its_noun
