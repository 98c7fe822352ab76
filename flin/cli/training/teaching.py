"""Teaches a model a user's site, and says what that changed."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from flin.cli.terminal import columns, show
from flin.errors import ModelError
from flin.evaluation.metrics import figure_table, summarise
from flin.evaluation.outcomes import Outcome
from flin.inputs.examples import read_examples
from flin.model.manifest import SHIPPED
from flin.training.teaching.lessons import prepare_lessons
from flin.training.teaching.output_folder import check_output
from flin.training.teaching.replay import load_replay

if TYPE_CHECKING:
    from flin.training.teaching.run import Report

_SHOWN = ("commands", "a_acc", "ema", "ok_precision", "ok_coverage", "refused")
_NOTABLE_LOSS = 0.02
_MOST_NAMED = 10


def train(args: argparse.Namespace) -> None:
    base = SHIPPED if args.base == "default" else Path(args.base)
    if not base.is_dir():
        raise ModelError(f"{base} is not a model folder; `--from default` starts from the shipped model.")
    cases, replay = read_examples(args.examples), load_replay()
    lessons = prepare_lessons(cases, base, replay.rehearsed, args.seed)
    check_output(args.output, base)

    # torch takes seconds to load, so every fault is looked for first.
    from flin.training.teaching.run import teach

    report = teach(lessons, replay, base, args.output, args.steps, args.seed)
    show([*_table(report), "", *verdicts(report), f"The model is in {args.output}; use it with --model."])


def verdicts(report: "Report") -> list[str]:
    count = len(report.aside.before)
    before, after = len(_mistakes(report.aside.before)), len(_mistakes(report.aside.after))
    tally = f"{after} of the {count} examples kept aside came out wrong, against {before} before."
    if after < before:
        lines = [f"Better: {tally}"]
    elif not before and not after:
        lines = [
            f"Can't tell: the {count} examples kept aside were right already. Its mistakes teach it most."
        ]
    else:
        lines = [
            f"{'Worse' if after > before else 'No better'}: {tally} Check the labels, or add more like them."
        ]
    if wrong := [outcome.case.place for outcome in _mistakes(report.examples)]:
        more = f" and {len(wrong) - _MOST_NAMED} more" * (len(wrong) > _MOST_NAMED)
        lines.append(f"Still wrong after learning them: {', '.join(wrong[:_MOST_NAMED])}{more}.")
    was, now = summarise(report.elsewhere.before), summarise(report.elsewhere.after)
    if any((was[name] or 0) - (now[name] or 0) >= _NOTABLE_LOSS for name in ("ema", "ok_precision")):
        lines.append("It is worse on other sites, so use it only for yours.")
    return lines


def _table(report: "Report") -> list[str]:
    changes = {"Kept aside": report.aside, "Other sites": report.elsewhere}
    groups = {
        f"{subject}, {when}": {
            name: figure if name in _SHOWN else None for name, figure in summarise(outcomes).items()
        }
        for subject, change in changes.items()
        for when, outcomes in (("before", change.before), ("after", change.after))
    }
    return columns(figure_table(groups))


def _mistakes(outcomes: list[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.mistake]
