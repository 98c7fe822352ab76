"""Timing FLIN and a baseline side by side."""

import multiprocessing
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import TypeVar

T = TypeVar("T")
Work = Callable[[], object]

FLIN = (sys.executable, "-m", "flin")
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


@dataclass(frozen=True)
class Pair:
    """The milliseconds that FLIN and the baseline took over one piece of work of some size."""

    own: float
    baseline: float
    size: int = 0


def milliseconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def side_by_side(own: Work, baseline: Work, turn: int, size: int = 0) -> Pair:
    """They take turns to go first."""
    if turn % 2:
        return Pair(baseline=milliseconds(baseline), own=milliseconds(own), size=size)
    return Pair(milliseconds(own), milliseconds(baseline), size)


def medians(pairs: Sequence[Pair]) -> tuple[float, float]:
    return median(pair.own for pair in pairs), median(pair.baseline for pair in pairs)


def median_excess(pairs: Sequence[Pair]) -> float:
    return median(pair.own - pair.baseline for pair in pairs)


def halves(pairs: Sequence[Pair]) -> tuple[list[Pair], list[Pair]]:
    """The smaller pieces of work, and the larger."""
    ordered = sorted(pairs, key=lambda pair: pair.size)
    return ordered[: len(ordered) // 2], ordered[len(ordered) // 2 :]


def new_process(code: Path | None = None) -> ProcessPoolExecutor:
    """So that no cache or library is left over from other work. It imports `flin` from `code`, if given."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _import_from, (code,))


def in_new_process(function: Callable[..., T], *arguments: object, code: Path | None = None) -> T:
    with new_process(code) as process:
        return process.submit(function, *arguments).result()


def _import_from(code: Path | None) -> None:
    if code:
        sys.path.insert(0, str(code))
        if not Path(import_module("flin").__path__[0]).is_relative_to(code):
            raise RuntimeError("Another flin was imported first.")
