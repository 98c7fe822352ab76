"""What carrying out a command gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from flin.errors import FlinError
from flin.results import Result, Step

Outcome = Literal["done", "failed", "needs_confirmation", "skipped"]


class BrowserError(FlinError):
    """The browser can't be found or started, or the page can't be opened or read."""


class StepError(FlinError):
    """A step can't be made, or did not take effect. It never quotes what a field holds."""


class NotOfferedError(StepError):
    """A list was looked at and closed again: it lacks the value, and nothing was changed."""


@dataclass(frozen=True, slots=True)
class Gesture:
    """One call that was made to Playwright. A step on a widget takes several."""

    method: str
    path: tuple[str, ...]  # empty for the page itself
    argument: str | float | tuple[str, ...] | None = None  # secrets stay as placeholders
    force: bool = False
    accepted_dialogs: int = 0
    options: Mapping[str, object] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class ActResult(Result):
    """A result and what came of it. `reason` says why the outcome isn't `done`."""

    outcome: Outcome = "skipped"
    completed_steps: tuple[Step, ...] = ()
    gestures: tuple[Gesture, ...] = ()
    opened_tabs: tuple[str, ...] = ()  # their addresses
    parts: tuple["ActResult", ...] = ()  # one for each clause that was tried
    stake: str = field(default="", compare=False, repr=False)  # a digest of all that a yes is asked for
    to_redo: str = field(default="", compare=False, repr=False)  # on a yes, in place of its clause

    @classmethod
    def of(cls, result: Result, **changes: Any) -> "ActResult":
        return cls(**{one.name: getattr(result, one.name) for one in fields(Result)} | changes)

    def to_dict(self) -> dict[str, Any]:
        completed = [step.to_dict() for step in self.completed_steps]
        tabs = {"opened_tabs": list(self.opened_tabs)} if self.opened_tabs else {}
        own = {"outcome": self.outcome, "completed_steps": completed, **tabs}
        parsed = Result.to_dict(self)
        del parsed["memory"]  # the session has it
        return {**parsed, **own, "parts": [part.to_dict() for part in self.parts]}
