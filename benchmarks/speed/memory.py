"""The time and the resident memory of one piece of work, on Linux."""

import ctypes
import gc
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.speed.figures import Figure, times_as_much
from benchmarks.speed.timing import Work, milliseconds


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    idle: float  # megabytes before the work
    peak: float


def cost_of(work: Work) -> Cost:
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)  # memory that is free but resident would hide a small page's cost
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    idle = _peak_megabytes()
    return Cost(milliseconds(work), idle, _peak_megabytes())


def growth(work: str, small: list[Cost], large: list[Cost]) -> Iterator[Figure]:
    """For ten times the work."""
    times = (median(cost.milliseconds for cost in costs) for costs in (large, small))
    yield times_as_much(work, *times, "ms", most=12)
    sizes = (median(cost.peak - cost.idle for cost in costs) for costs in (large, small))
    yield times_as_much("… memory", *sizes, "MB", most=12)


def _peak_megabytes() -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 10**6
