"""`--fail-under`: the least figures that pass."""

import argparse
import math
import sys
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from flin.errors import FlinError


class Floor(NamedTuple):
    metric: str  # empty for the share of wholly right answers
    share: float


def read_floor(text: str) -> Floor:
    metric, _, number = text.rpartition("=")
    try:
        share = float(number)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise argparse.ArgumentTypeError("give a share from 0 to 1, such as 0.9 or ok_precision=0.98")
    return Floor(metric, share)


def check_metrics(floors: Iterable[Floor], known: Collection[str]) -> None:
    if any(floor.metric and floor.metric not in known for floor in floors):
        raise FlinError(f"--fail-under: the metric must be one of {', '.join(known)}.")


def exit_status(figures: Mapping[str, float | None], floors: Iterable[Floor], default: str) -> int:
    status = 0
    for named, floor in floors:
        metric = named or default
        figure = figures[metric]
        if figure is None or figure < floor:
            found = "has no command to measure, and so is" if figure is None else f"is {figure:.4f},"
            print(f"flin: {metric} {found} under {floor:g}.", file=sys.stderr)
            status = 1
    return status
