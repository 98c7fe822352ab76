"""Tells a turn that is a yes, or a no, and nothing else."""

from flin.command.intent import Intent
from flin.english.conversation import NO, YES
from flin.parsing.narrowing.names import name_of


def agrees(intents: list[Intent]) -> bool:
    return _is_only(intents, "yes", YES)


def declines(intents: list[Intent]) -> bool:
    return _is_only(intents, "no", NO)


def _is_only(intents: list[Intent], follow_up: str, word: str) -> bool:
    first = intents[0]
    is_the_word = name_of(first.text) == name_of(word)
    return len(intents) == 1 and (
        is_the_word or (first.follow_up == follow_up and first.is_whole and not (first.target or first.value))
    )
