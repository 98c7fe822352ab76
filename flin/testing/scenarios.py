"""A scenario as it is run: its background first, and an outline's values filled in."""

from dataclasses import dataclass
from pathlib import Path

Table = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class WrittenStep:
    line: int
    keyword: str
    text: str  # with its doc string, in quotes
    is_claim: bool  # it is a Then, or goes on from one
    table: Table = ()


@dataclass(frozen=True, slots=True)
class Scenario:
    path: Path
    line: int  # for an outline, that of its row of examples
    feature: str
    name: str  # unique in its file
    tags: tuple[str, ...]
    steps: tuple[WrittenStep, ...]
