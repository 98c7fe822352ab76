"""`flin eval EXAMPLES` and `flin eval webnav`: score actions and values against their labels."""

import argparse
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

from flin.cli.common import open_output
from flin.cli.evaluating.floors import check_metrics
from flin.cli.overwriting import check_not_input, model_files
from flin.cli.progress import with_progress
from flin.cli.terminal import columns, show, show_json
from flin.errors import FlinError
from flin.evaluation import webnav
from flin.evaluation.metrics import SHARES, Figures, figure_table, mean_of, summarise
from flin.evaluation.outcomes import attempt
from flin.evaluation.report import render_report
from flin.evaluation.scoring import Normalise
from flin.inputs.examples import Case, folded, read_examples
from flin.parser import Parser


def run_examples(args: argparse.Namespace) -> Figures:
    if args.paths or args.split or args.sites:
        raise FlinError("Give one file of examples. DIR, --split and --sites belong to `flin eval webnav`.")
    cases = read_examples(Path(args.source))
    inputs = {Path(args.source), *(case.request.file for case in cases if case.request.file)}
    figures = _score(args, {args.source: cases}, folded, inputs)[args.source]
    if args.json:
        show_json(figures)
    return figures


def run_webnav(args: argparse.Namespace) -> Figures:
    if len(args.paths) != 1:
        raise FlinError("Name WebNav's webnav_dataset folder: flin eval webnav DIR.")
    folder = Path(args.paths[0])
    known = webnav.sites_in(folder)
    sites = " ".join(args.sites or known).replace(",", " ").split() or known
    if unknown := set(sites) - set(known):
        raise FlinError(f"{folder} has no site {min(unknown)}; it has {', '.join(known)}.")
    groups = {site: webnav.read_cases(folder, site, args.split or "test") for site in sites}
    figures = _score(args, groups, webnav.plain, webnav.files_in(folder))
    if args.json:
        show_json(figures)
    return mean_of(list(figures.values()))


def _score(
    args: argparse.Namespace, groups: dict[str, list[Case]], normalise: Normalise, inputs: Iterable[Path]
) -> dict[str, Figures]:
    """Each group's figures. Writes the report, and prints the table unless JSON is asked for."""
    if args.failures:
        raise FlinError("--failures belongs to `flin eval pages`; here, --report shows each failure.")
    check_metrics(args.fail_under, SHARES)
    parser = Parser(args.model)
    if args.report:
        check_not_input(args.report, [*inputs, *model_files(args.model)])
    # Opened first, so that a path that can't be written is refused before the wait.
    with open_output(args.report) if args.report else nullcontext() as report:
        outcomes = {
            name: [attempt(parser, case, normalise) for case in with_progress(cases, name, "commands")]
            for name, cases in groups.items()
        }
        figures = {name: summarise(group) for name, group in outcomes.items()}
        mean = {"mean": mean_of(list(figures.values()))} if len(figures) > 1 else {}
        table = figure_table(figures | mean)
        if report:
            everything = [outcome for group in outcomes.values() for outcome in group]
            report.write(render_report(table, everything, parser.model_version))
    if not args.json:
        show(columns(table if mean else list(zip(*table, strict=True))))
    return figures
