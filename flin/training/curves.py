"""Plots a run's loss and validation curves."""

from pathlib import Path

from matplotlib.figure import Figure

_PANELS = {
    "train_loss_": "Training loss",
    "validation_loss_": "Loss on unseen sites",
    "accuracy_": "Accuracy on unseen sites",
}


def plot_curves(history: list[dict[str, float]], path: Path) -> None:
    figure = Figure(figsize=(13, 4), layout="constrained")
    for axes, (prefix, title) in zip(figure.subplots(1, len(_PANELS)), _PANELS.items(), strict=True):
        for name in sorted(name for name in history[-1] if name.startswith(prefix)):
            points = [(point["step"], point[name]) for point in history if name in point]
            axes.plot(
                *zip(*points, strict=True), marker=".", label=name.removeprefix(prefix).replace("_", " ")
            )
        axes.set(title=title, xlabel="step")
        axes.grid(alpha=0.3)
        axes.legend(fontsize="small")
    figure.savefig(path, dpi=90)
