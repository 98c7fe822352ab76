"""`wait`, for some seconds."""

import re

from flin.browser.records import Gesture, StepError
from flin.browser.verbs.turn import Turn, Verb
from flin.limits import MAX_WAIT_SECONDS
from flin.results import Step


def _milliseconds(step: Step) -> float:
    seconds = "1" if step.value is None else str(step.value)
    if not re.fullmatch(r"\d*\.?\d+", seconds) or float(seconds) > MAX_WAIT_SECONDS:
        raise StepError(f"it takes a number of seconds, up to {MAX_WAIT_SECONDS}")
    return 1000 * float(seconds)


async def _wait(turn: Turn) -> None:
    await turn.tab.wait(_milliseconds(turn.step))


WAIT = Verb(_wait, lambda _, step: Gesture("wait_for_timeout", (), _milliseconds(step)))
