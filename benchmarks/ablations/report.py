"""The table of differences, and its plots."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from benchmarks.ablations.training import Curves, Hits
from benchmarks.ablations.variants import ACTIONS, HEAD, NO_NORM, RESEEDED, VALUES, VARIANTS, WHOLE, Variant

_NETWORKS = (VALUES, ACTIONS, HEAD)


@dataclass(frozen=True)
class Row:
    network: str
    measure: str
    without: str
    items: int
    share: float
    change: float  # from the mean of the two whole networks
    margin: float  # two standard errors of that change, over the same items


def compare(hits: Hits) -> list[Row]:
    rows = []
    for network in _NETWORKS:
        whole = [hits[Variant(network, part).name] for part in (WHOLE, RESEEDED)]
        for measure in whole[0]:
            baseline = np.mean([own[measure] for own in whole], axis=0)
            for variant in (variant for variant in VARIANTS if variant.network == network):
                right = np.array(hits[variant.name][measure], float)
                changes = right - baseline
                margin = 2 * changes.std() / np.sqrt(len(changes))
                rows.append(
                    Row(network, measure, variant.without, len(right), right.mean(), changes.mean(), margin)
                )
    return rows


def table(rows: list[Row]) -> list[list[str]]:
    return [["Network", "Measure", "Items", "Taken out", "Share", "Change, points"]] + [
        [
            *(row.network, row.measure, f"{row.items:,}", row.without, f"{row.share:.3f}"),
            f"{100 * row.change:+.1f} ± {100 * row.margin:.1f}",
        ]
        for row in rows
    ]


def plot_changes(rows: list[Row], path: Path) -> None:
    figure = Figure(figsize=(12, 7.5), layout="constrained")
    heights = [len({row.without for row in rows if row.network == network}) + 1 for network in _NETWORKS]
    for strip, network in zip(
        figure.subfigures(len(_NETWORKS), height_ratios=heights), _NETWORKS, strict=True
    ):
        own = (row for row in rows if row.network == network)
        panels = [list(group) for _, group in groupby(own, key=lambda row: row.measure)]
        for axes, panel in zip(strip.subplots(1, len(panels), sharey=True), panels, strict=True):
            axes.barh(
                [row.without for row in panel],
                [100 * row.change for row in panel],
                xerr=[100 * row.margin for row in panel],
                color=["grey" if row.without in (WHOLE, RESEEDED) else "tab:blue" for row in panel],
            )
            axes.axvline(0, color="black", linewidth=0.8)
            axes.set(title=f"{network.capitalize()}: {panel[0].measure}", ylim=(len(panel) - 0.5, -0.5))
            axes.grid(axis="x", alpha=0.3)
    figure.supxlabel("Change in points when the part is taken out, with two standard errors")
    figure.savefig(path, dpi=90)


def plot_weight_norm(curves: Curves, path: Path) -> None:
    lines = {WHOLE: "with", RESEEDED: "with, another seed", NO_NORM: "without"}
    figure = Figure(figsize=(12, 6), layout="constrained")
    for strip, split in zip(figure.subplots(2, len(_NETWORKS)), ("training", "validation"), strict=True):
        for axes, network in zip(strip, _NETWORKS, strict=True):
            for part, label in lines.items():
                points = [(point["step"], point[split]) for point in curves[Variant(network, part).name]]
                axes.plot(*zip(*points, strict=True), "--" if part == NO_NORM else "-", label=label)
            axes.set(title=f"{network.capitalize()}: {split} loss", xlabel="step")
            axes.grid(alpha=0.3)
    figure.axes[0].legend(title="Weight normalization")
    figure.savefig(path, dpi=90)
