"""`flin eval pages`: scores commands for saved pages by what their steps would do."""

import argparse
from pathlib import Path

from flin.cli.evaluating.floors import check_metrics
from flin.cli.progress import with_progress
from flin.cli.terminal import columns, show, show_json
from flin.errors import FlinError
from flin.evaluation.metrics import Figures
from flin.evaluation.pages.cases import read_cases
from flin.evaluation.pages.scores import SHARES, PageScores
from flin.parser import Parser


def run(args: argparse.Namespace) -> Figures:
    if len(args.paths) != 2:
        raise FlinError("Name the cases and the folder of pages: flin eval pages CASES.jsonl PAGES.")
    if args.report or args.split or args.sites:
        raise FlinError("`flin eval pages` takes no --report, --split or --sites; see --failures.")
    if args.failures and args.json:
        raise FlinError("Give --failures or --json, not both.")
    check_metrics(args.fail_under, SHARES)
    cases = read_cases(*map(Path, args.paths))
    scores = PageScores(Parser(args.model), with_progress(cases, "Scoring", "commands"))
    if args.json:
        show_json(scores.shares)
    else:
        show([*(scores.failures if args.failures else []), *columns(scores.table)])
    return scores.shares
