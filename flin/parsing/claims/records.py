"""A claim as it was understood, and what the page makes of it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from flin.command.intent import Anchor
from flin.parsing.claims.sights import Sight

About = Literal["shown", "value", "state", "count", "title", "address"]


@dataclass(frozen=True, slots=True)
class Said:
    """A name or a value, as the claim has it."""

    text: str = ""
    is_quoted: bool = False
    is_described: bool = False  # "the welcome message" need not say "welcome"

    def __bool__(self) -> bool:
        return bool(self.text)

    @property
    def is_literal(self) -> bool:
        """It is marked as the page's own words, and can't be the claim's, as "valid" can."""
        first = self.text.partition(" ")[0]
        return self.is_quoted or any(one.isupper() or one.isdigit() or one in "@/._" for one in first)


@dataclass(frozen=True, slots=True)
class Subject:
    """What a claim or a description points at."""

    name: Said = Said()
    kind: str = ""
    position: str = ""
    anchors: tuple[Anchor, ...] = ()

    def __bool__(self) -> bool:
        """Anchors alone are only a place."""
        return bool(self.name or self.kind or self.position)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.position, self.name.text and repr(self.name.text), self.kind)))


@dataclass(frozen=True, slots=True)
class Check:
    about: About
    subject: Subject = Subject()
    value: Said = Said()
    comparison: str = ""  # a meaning in `english.claims.COMPARISONS`; empty for a bare "is"
    is_negated: bool = False
    state: str = ""  # its word, a key of `english.claims.STATES`
    notice: str = ""  # what the text is called: "error message"
    may_be_a_field: bool = False  # "the title" is the page's only where no field is called that


class Match(IntEnum):
    NO = 0
    NEAR = 1  # too far for the claim to hold, and too near for its negation to
    YES = 2

    @classmethod
    def of(cls, holds: bool) -> "Match":
        return cls.YES if holds else cls.NO


@dataclass(frozen=True, slots=True)
class Finding:
    """Whether a claim holds, leaving its negation aside, and what that rests on."""

    match: Match
    found: str  # a sentence for the user
    sight: Sight | None = None  # what it is about; None for the page
    aspect: str = ""  # of the sight: "text", "value", a state, and so on
    actual: str | bool = ""  # what that aspect is
    counted: tuple[Sight, ...] = ()
    spot: Sight | None = None  # where a text is shown
    role: str = ""  # of what is absent


@dataclass(frozen=True, slots=True)
class Verdict:
    holds: bool | None  # None where the page leaves it in doubt
    reason: str
    findings: tuple[Finding, ...] = ()


class MissingError(Exception):
    """What the claim is about is not on the page, so it fails, negated or not."""


class DoubtError(Exception):
    """The claim's words, or the page, leave more than one reading."""
