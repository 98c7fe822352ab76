"""`flin eval`: scores the parser on a user's examples or on WebNav."""

import argparse
import math
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from flin.cli.common import add_model, check_not_input, open_output
from flin.cli.progress import with_progress
from flin.cli.terminal import columns, show, show_json
from flin.errors import FlinError

if TYPE_CHECKING:
    from flin.evaluation.metrics import Figures
    from flin.evaluation.outcomes import Outcome
    from flin.evaluation.scoring import Normalise
    from flin.inputs.examples import Case
    from flin.parser import Parser

_WEBNAV = "webnav"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s EXAMPLES.jsonl [options]\n       %(prog)s webnav DIR [options]"
    parser.add_argument(
        "source",
        metavar="EXAMPLES.jsonl",
        help='batch requests with "action" and "values", or the word webnav',
    )
    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="WebNav's webnav_dataset folder")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument(
        "--fail-under",
        type=_floor,
        action="append",
        default=[],
        metavar="[METRIC=]SHARE",
        help="exit 1 if EMA, or the metric named, is below this; may be repeated",
    )
    parser.add_argument(
        "--report", type=Path, metavar="FILE.html", help="write a page that shows each failure"
    )
    add_model(parser)
    webnav = parser.add_argument_group("WebNav")
    webnav.add_argument("--split", choices=("train", "valid", "test"), help="default: test")
    webnav.add_argument("--sites", nargs="+", metavar="ID", help="such as 958 1076 (default: all)")


def run(args: argparse.Namespace) -> int:
    from flin.evaluation.metrics import figure_table, mean_of, summarise
    from flin.evaluation.report import render_report
    from flin.parser import Parser

    groups, normalise = _read_webnav(args) if args.source == _WEBNAV else _read_examples(args)
    parser = Parser(args.model)
    # Opened first, so that a path that can't be written is refused before the wait.
    with open_output(args.report) if args.report else nullcontext() as report:
        outcomes = {name: _attempt_all(parser, name, cases, normalise) for name, cases in groups.items()}
        figures = {name: summarise(group) for name, group in outcomes.items()}
        overall = mean_of(list(figures.values()))
        table = figure_table(figures | {"mean": overall} if len(figures) > 1 else figures)
        if report:
            everything = [outcome for group in outcomes.values() for outcome in group]
            report.write(render_report(table, everything, parser.model_version))
    if args.json:
        show_json(figures if args.source == _WEBNAV else figures[args.source])
    else:
        show(columns(table if len(figures) > 1 else list(zip(*table, strict=True))))
    return _check_floors(overall, args.fail_under)


def _read_examples(args: argparse.Namespace) -> tuple[dict[str, list["Case"]], "Normalise"]:
    from flin.inputs.examples import folded, read_examples

    if args.folder or args.split or args.sites:
        raise FlinError("Give one file of examples. DIR, --split and --sites belong to `flin eval webnav`.")
    cases = read_examples(Path(args.source))
    if args.report:
        check_not_input(args.report, Path(args.source))
    return {args.source: cases}, folded


def _read_webnav(args: argparse.Namespace) -> tuple[dict[str, list["Case"]], "Normalise"]:
    from flin.evaluation.webnav import plain, read_cases, sites_in

    if args.folder is None:
        raise FlinError("Name WebNav's webnav_dataset folder: flin eval webnav DIR.")
    known = sites_in(args.folder)
    sites = " ".join(args.sites or known).replace(",", " ").split() or known
    if unknown := set(sites) - set(known):
        raise FlinError(f"{args.folder} has no site {min(unknown)}; it has {', '.join(known)}.")
    return {site: read_cases(args.folder, site, args.split or "test") for site in sites}, plain


def _attempt_all(parser: "Parser", name: str, cases: list["Case"], normalise: "Normalise") -> list["Outcome"]:
    from flin.evaluation.outcomes import attempt

    return [attempt(parser, case, normalise) for case in with_progress(cases, name, "commands")]


def _floor(text: str) -> tuple[str, float]:
    from flin.evaluation.metrics import SHARES

    metric, _, number = text.rpartition("=")
    if metric and metric not in SHARES:
        raise argparse.ArgumentTypeError(f"the metric must be one of {', '.join(SHARES)}")
    try:
        share = float(number)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise argparse.ArgumentTypeError("give a share from 0 to 1, such as 0.9 or ok_precision=0.98")
    return metric or "ema", share


def _check_floors(figures: "Figures", floors: list[tuple[str, float]]) -> int:
    status = 0
    for metric, floor in floors:
        figure = figures[metric]
        if figure is None or figure < floor:
            found = "has no command to measure, and so is" if figure is None else f"is {figure:.4f},"
            print(f"flin: {metric} {found} under {floor:g}.", file=sys.stderr)
            status = 1
    return status
