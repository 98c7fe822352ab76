"""A yes that comes in the next turn. It covers what was asked about, once."""

from collections.abc import Sequence
from dataclasses import replace

from flin.browser.records import ActResult
from flin.browser.safety.consent import GOT_A_NO
from flin.english.conversation import NO, YES


class Grant:
    """Stands in for a `confirm` callback, for one turn."""

    def __init__(self, stakes: Sequence[str] = ()):
        self._agreed = list(stakes)
        self.met: list[str] = []  # a step may meet several questions, and meets them all again on a yes

    def ask(self, waiting: ActResult) -> bool:
        if len(waiting.parts) > 1:  # a later clause, which nobody was asked about
            self._agreed, self.met = [], []
        self.met.append(waiting.stake)
        if is_agreed := waiting.stake in self._agreed:
            self._agreed.remove(waiting.stake)
        return is_agreed


def with_consent_asked(waiting: ActResult) -> ActResult:
    why = (waiting.reason or "").removesuffix(GOT_A_NO)
    return replace(waiting, question=f"{why[:1].upper()}{why[1:]}. Go ahead?", choices=(YES, NO))
