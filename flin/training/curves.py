"""Plots a run's curves, and how well its confidence is calibrated."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from flin.model.vocabulary import Array

_PANELS = {
    "train_loss_": "Training loss",
    "validation_loss_": "Loss on {}",
    "accuracy_": "Accuracy on {}",
}


def plot_curves(history: list[dict[str, float]], path: Path, validation: str = "unseen sites") -> None:
    figure = Figure(figsize=(13, 4), layout="constrained")
    for axes, (prefix, title) in zip(figure.subplots(1, len(_PANELS)), _PANELS.items(), strict=True):
        for name in sorted(name for name in history[-1] if name.startswith(prefix)):
            points = [(point["step"], point[name]) for point in history if name in point]
            axes.plot(
                *zip(*points, strict=True), marker=".", label=name.removeprefix(prefix).replace("_", " ")
            )
        axes.set(title=title.format(validation), xlabel="step")
        axes.grid(alpha=0.3)
        axes.legend(fontsize="small")
    figure.savefig(path, dpi=90)


def plot_reliability(confidences: Array, right: Array, path: Path) -> None:
    """Stated confidence against the share that is right, in ten bins of equal size."""
    bins = [part for part in np.array_split(np.argsort(confidences), 10) if len(part)]
    figure = Figure(figsize=(4.5, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="grey", linestyle="--", label="perfect")
    points = [(confidences[part].mean(), right[part].mean()) for part in bins]
    axes.plot(*zip(*points, strict=True), marker="o", label=f"{len(right):,} commands")
    axes.set(title="Reliability on unseen sites", xlabel="confidence", ylabel="share wholly right")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=90)
