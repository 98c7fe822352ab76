"""A command with some stretches rewritten, and the way back to the command as it was given."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from flin.command.words import Span


class Form(Enum):
    """What a rewritten stretch is, which says where it can stand."""

    SILENCE = auto()  # a hesitation, or the word for a quote mark
    MARK = auto()
    EMAIL = auto()
    PASSWORD = auto()
    STRING = auto()  # a web address, a code, a spelled word, or digits said one by one
    AMOUNT = auto()
    CLOCK = auto()
    IF_SHOWN = auto()  # "one forty four" is 144 only where the page has a 144
    FITTED = auto()  # written for the field that took it


@dataclass(frozen=True, slots=True)
class Edit:
    span: Span
    typed: str
    form: Form
    doubt: str = ""

    def touches(self, span: Span) -> bool:
        return self.span[0] < span[1] and span[0] < self.span[1]


class Rewritten:
    def __init__(self, given: str, edits: Iterable[Edit]):
        self.given, self.text = given, ""
        self._sources: list[Span] = []  # of each character of the text
        reached = 0
        for edit in sorted(edits, key=lambda one: one.span):
            if edit.span[0] >= reached:  # a hesitation may lie inside another edit
                self._copy(reached, edit.span[0])
                self.text += edit.typed
                self._sources += [edit.span] * len(edit.typed)
                reached = edit.span[1]
        self._copy(reached, len(given))

    def source_of(self, span: Span) -> Span:
        """The stretch of the given command that a stretch of the text came from."""
        sources = self._sources[span[0] : span[1]]
        return (sources[0][0], sources[-1][1]) if sources else (0, 0)

    def _copy(self, start: int, end: int) -> None:
        self.text += self.given[start:end]
        self._sources += [(place, place + 1) for place in range(start, end)]
