"""Doubts a correction that may have been a refusal: "two large ones no safety kit"."""

from collections.abc import Callable

from flin.command.intent import Intent
from flin.command.retractions import as_meant
from flin.english.speech import BARE_NO
from flin.results import Result


def with_correction_checked(
    command: str, intents: list[Intent], result: Result, answer: Callable[[Intent], Result]
) -> Result:
    """A bare "no" takes words back only if what follows it is for the same field."""
    if result.status != "ok" or (meant := as_meant(command, intents)) == command:
        return result
    for no in BARE_NO.finditer(command):
        later = [value for value in result.values if value.span[1] > no.end()]
        if later and meant[no.start() : no.end()].isspace() and not meant[no.end()].isspace():
            earlier = answer(Intent(command[: no.start()])).values
            if earlier and {one.parameter for one in earlier}.isdisjoint(one.parameter for one in later):
                return result.doubted('it is unclear whether "no" corrects the command or refuses something')
    return result
