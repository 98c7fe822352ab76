"""Commands beside the captions of buttons that do, or don't do, what they ask."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from flin.errors import DatasetError

_SLOT = "{}"


@dataclass(frozen=True, slots=True)
class Pair:
    command: str
    statement: str
    agrees: bool


@dataclass(frozen=True)
class Contrast:
    """Captions of one meaning, commands that ask for it, and their near twins that ask for something else."""

    captions: list[str]
    right: list[str]
    twins: list[str]

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(text.split()[0].lower() for text in (*self.captions, *self.right)) - {_SLOT, "i"}

    def pair(self, things: Sequence[str], rng: Random) -> Pair:
        agrees = rng.random() < 0.55
        command = rng.choice(self.right if agrees else self.twins)
        return Pair(command.replace(_SLOT, rng.choice(things)), rng.choice(self.captions), agrees)


def unrelated_pair(contrasts: Sequence[Contrast], things: Sequence[str], rng: Random) -> Pair:
    """Most buttons have nothing to do with a command. Two blocks that share no verb are taken to differ."""
    one, other = rng.sample(contrasts, 2)
    while not one.verbs.isdisjoint(other.verbs):
        one, other = rng.sample(contrasts, 2)
    return Pair(rng.choice(one.right).replace(_SLOT, rng.choice(things)), rng.choice(other.captions), False)


def written_contrasts(folder: Path) -> Iterator[Contrast]:
    for path in sorted(folder.glob("*.txt")):
        for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
            rows = [row for row in block.splitlines() if not row.startswith("#")]
            if [row[:2] for row in rows] != ["= ", "+ ", "- "]:
                raise DatasetError(f"{path}: {block[:40]!r} must be three lines, marked =, + and -.")
            yield Contrast(*([one.strip() for one in row[2:].split(" | ")] for row in rows))
