"""What a step asks of a field."""

from dataclasses import dataclass
from datetime import date

from flin.browser.records import StepError
from flin.placeholders import PLACEHOLDER
from flin.results import Addition, Selection, Step


@dataclass(frozen=True, slots=True)
class Wanted:
    texts: tuple[str, ...]  # what to type, or the labels of the options to choose
    values: tuple[str, ...] = ()  # of a select's options, where the step names them
    adds: bool = False  # a text goes after the one that is there
    keeps: bool = False  # a field of several choices keeps its others
    day: date | None = None

    @classmethod
    def of(cls, step: Step) -> "Wanted":
        given = step.value if isinstance(step.value, tuple) else (step.value or "",)
        values = given if step.op == "select" else ()
        match step.meaning:
            case Addition(text):
                return cls(values or (text,), values, adds=True, keeps=True)
            case Selection(labels):
                return cls(labels, values)
            case meaning:
                # Whoever planned a `fill` didn't know of any choices, so they must not be lost.
                keeps = step.op == "fill" and any(given)
                return cls(given, values, keeps=keeps, day=meaning if isinstance(meaning, date) else None)

    @property
    def text(self) -> str:
        return ", ".join(self.texts)

    @property
    def is_secret(self) -> bool:
        return PLACEHOLDER.search(self.text) is not None

    def refuse_secrets(self) -> None:
        if self.is_secret:
            raise StepError("a secret can only be typed, not chosen from a list")
