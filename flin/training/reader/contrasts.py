"""Commands beside the captions of buttons that do, or don't do, what they ask."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from flin.command.statements import statement
from flin.errors import DatasetError

SLOT = "{}"
_IN_A_ROW = 0.4  # of captions, which then have the thing's name as their context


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
        return frozenset(text.split()[0].lower() for text in (*self.captions, *self.right)) - {SLOT, "i"}

    def pair(self, things: Sequence[str], rng: Random) -> Pair:
        agrees = rng.random() < 0.55
        command, caption = rng.choice(self.right if agrees else self.twins), rng.choice(self.captions)
        thing = rng.choice(things)
        if SLOT in command and rng.random() < _IN_A_ROW:
            caption = statement(caption, thing)
        return Pair(command.replace(SLOT, thing), caption, agrees)


def unrelated_pair(contrasts: Sequence[Contrast], things: Sequence[str], rng: Random) -> Pair:
    """Most buttons have nothing to do with a command. Two blocks that share no verb are taken to differ."""
    one, other = rng.sample(contrasts, 2)
    while not one.verbs.isdisjoint(other.verbs):
        one, other = rng.sample(contrasts, 2)
    return Pair(rng.choice(one.right).replace(SLOT, rng.choice(things)), rng.choice(other.captions), False)


def written_contrasts(folder: Path) -> Iterator[Contrast]:
    return (Contrast(*block) for block in written_blocks(folder, "=+-"))


def written_blocks(folder: Path, marks: str) -> Iterator[list[list[str]]]:
    for path in sorted(folder.glob("*.txt")):
        for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
            rows = [row for row in block.splitlines() if not row.startswith("#")]
            if [row[:2] for row in rows] != [f"{mark} " for mark in marks]:
                raise DatasetError(
                    f"{path}: {block[:40]!r} must have one line for each of {' '.join(marks)}."
                )
            yield [[one.strip() for one in row[2:].split(" | ")] for row in rows]
