"""The paper's recipe: one model for each WebNav domain, scored on its test sites."""

import argparse
from typing import Any

from flin.cli.terminal import columns, show
from flin.training.paper.settings import UNSEEN_SIBLINGS, Settings


def train(args: argparse.Namespace) -> None:
    from flin.training.paper.run import read_domain, reproduce

    settings = Settings(
        args.encoder or Settings.encoder, args.seed, args.minutes or Settings.minutes, args.steps
    )
    # All are read first, so that a faulty file is refused before hours of training.
    domains = [read_domain(args.public_data, site) for site in dict.fromkeys(args.sites or UNSEEN_SIBLINGS)]
    for domain in domains:
        report = reproduce(domain, settings, args.output)
        show([f"Trained on {domain.site}, with {settings.encoder}:", *columns(_training_table(report)), ""])
        show([*columns(_test_table(report)), ""])
    show([f"The figures and curves are in {args.output}. These weights can't be used with --model."])


def _training_table(report: dict[str, Any]) -> list[list[str]]:
    return [["", "Steps", "Epochs", "Minutes", "Validation", "Stopped by"]] + [
        [
            name,
            f"{fit['steps']:,}",
            f"{fit['epochs']:.1f}",
            f"{fit['seconds'] / 60:.1f}",
            f"{fit['validation_accuracy']:.3f}",
            fit["stopped_by"],
        ]
        for name, fit in report["training"].items()
    ]


def _test_table(report: dict[str, Any]) -> list[list[str]]:
    from flin.evaluation.metrics import TITLES, figure_table

    rows = {
        f"{site} {name}": {metric: figures.get(metric) for metric in TITLES}
        for site, by_model in report["test"].items()
        for name, figures in by_model.items()
    }
    return figure_table(rows)
