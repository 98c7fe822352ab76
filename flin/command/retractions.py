"""Words that the speaker takes back ("Tuesday, no, Wednesday") are blanked, so that spans stay in place."""

from collections.abc import Collection, Sequence

from flin.command.intent import Intent
from flin.command.labels import RETRACTED
from flin.command.tagging import Stretch
from flin.command.words import plain_words


def without_retracted(text: str, found: Sequence[Stretch], markers: Collection[str]) -> str:
    """`markers` are the words that were seen to end a retraction. Without one, nothing is taken back."""
    retracted = [one.words for one in found if one.tag == RETRACTED]
    if not retracted or not any(word in markers for word in plain_words(retracted[-1].text)[-1:]):
        return text
    kept = text
    for start, end in (words.span for words in retracted):
        kept = kept[:start] + " " * (end - start) + kept[end:]
    return kept if plain_words(kept) else text


def as_meant(command: str, intents: Sequence[Intent]) -> str:
    """The whole command, with its clauses as they were read."""
    for intent in intents:
        command = command[: intent.start] + intent.text + command[intent.start + len(intent.text) :]
    return command
