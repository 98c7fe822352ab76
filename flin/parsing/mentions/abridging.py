"""The mention head's time and memory grow with words times fields, so it reads a long command's two ends."""

from collections.abc import Sequence
from itertools import pairwise

from flin.command.features import shortened
from flin.command.words import Command, word_spans
from flin.model.vocabulary import Vocabulary
from flin.results import Value
from flin.schema import Action

_END_WORDS = 80


def abridged(text: str, vocabulary: Vocabulary) -> Command:
    """Its text stays whole, so a mention that spans the gap holds the words in it."""
    spans = word_spans(text)
    is_long = len(spans) > 2 * _END_WORDS
    return Command(text, vocabulary, word_spans(shortened(text, _END_WORDS)) if is_long else spans)


def doubts_about_gap(command: Command, action: Action, values: Sequence[Value]) -> list[str]:
    """Unread words are accounted for if they are typed into a field, or only repeat what was read."""
    text, read = command.text, set(command.spans)
    fields = {parameter.name for parameter in action.parameters if parameter.is_open}
    typed = [value.span for value in values if value.parameter in fields]
    seen, unseen = set(), set()
    for one, other in pairwise(word_spans(text)):
        pair = text[slice(*one)], text[slice(*other)]
        if one in read and other in read:
            seen.add(pair)
        elif not any(start <= one[0] and other[1] <= end for start, end in typed):
            unseen.add(pair)
    return [] if unseen <= seen else ["the command is too long to be read in full"]
