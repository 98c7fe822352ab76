"""Sums outcomes up: the paper's four metrics, how far `ok` can be trusted, and latency."""

import math
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, harmonic_mean
from typing import TypeAlias

from flin.evaluation.outcomes import Outcome

Figures: TypeAlias = dict[str, float | None]  # None where there is nothing to measure

SHARES = {
    "a_acc": "A-acc",
    "p_f1": "P-F1",
    "ema": "EMA",
    "pa_100": "PA-100",
    "ok_precision": "ok precision",
    "ok_coverage": "ok coverage",
    "refused": "Refused",
}
TITLES = {"commands": "Commands", **SHARES, "median_ms": "Median ms", "p95_ms": "p95 ms"}


def summarise(outcomes: Sequence[Outcome]) -> Figures:
    doable = [one for one in outcomes if one.case.answers]
    scores = [one.score for one in doable]
    milliseconds = sorted(1000 * one.seconds for one in outcomes if one.seconds is not None)
    precision, recall = _mean(s.precision for s in scores), _mean(s.recall for s in scores)
    return {
        "commands": len(outcomes),
        "a_acc": _mean(score.right_action for score in scores),
        "p_f1": None if precision is None or recall is None else harmonic_mean([precision, recall]),
        "ema": _mean(score.exact for score in scores),
        "pa_100": _mean(o.score.right_action and bool(o.result.values) and not o.score.wrong for o in doable),
        "ok_precision": _mean(one.score.exact for one in outcomes if one.result.status == "ok"),
        "ok_coverage": _mean(one.score.exact and one.result.status == "ok" for one in doable),
        "refused": _mean(one.result.status != "ok" for one in outcomes if not one.case.answers),
        "median_ms": _percentile(milliseconds, 0.5),
        "p95_ms": _percentile(milliseconds, 0.95),
    }


def mean_of(groups: Sequence[Figures]) -> Figures:
    """Each group weighs the same whatever its size, as the paper's sites do."""
    means = {name: _mean(figures[name] for figures in groups) for name in TITLES}
    return means | {"commands": sum(figures["commands"] or 0 for figures in groups)}


def figure_table(groups: Mapping[str, Figures]) -> list[list[str]]:
    """A header, then a row for each group. Figures that no group has are left out."""
    names = [name for name in TITLES if any(figures[name] is not None for figures in groups.values())]
    rows = [[group, *(_written(name, figures[name]) for name in names)] for group, figures in groups.items()]
    return [["", *(TITLES[name] for name in names)], *rows]


def _written(name: str, figure: float | None) -> str:
    decimals = 3 if name in SHARES else 0 if name == "commands" else 1
    return "-" if figure is None else f"{figure:,.{decimals}f}"


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _percentile(ordered: Sequence[float], share: float) -> float | None:
    return round(ordered[math.ceil(share * len(ordered)) - 1], 2) if ordered else None
