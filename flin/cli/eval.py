"""`flin eval`: scores the parser on a user's examples, on saved pages or on WebNav."""

import argparse
from pathlib import Path

from flin.cli.common import add_model
from flin.cli.evaluating.floors import exit_status, read_floor

_FORMS = ("EXAMPLES.jsonl", "pages CASES.jsonl PAGES", "webnav DIR")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "\n       ".join(f"%(prog)s {form} [options]" for form in _FORMS)
    parser.add_argument(
        "source",
        metavar="EXAMPLES.jsonl",
        help='batch requests with "action" and "values", or the word pages or webnav',
    )
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="the cases and the folder of their gzipped pages, or WebNav's webnav_dataset folder",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument(
        "--fail-under",
        type=read_floor,
        action="append",
        default=[],
        metavar="[METRIC=]SHARE",
        help="exit 1 if EMA (for pages, exact), or the metric named, is below this; may be repeated",
    )
    parser.add_argument(
        "--report", type=Path, metavar="FILE.html", help="write a page that shows each failure"
    )
    add_model(parser)
    pages = parser.add_argument_group("pages")
    pages.add_argument("--failures", action="store_true", help="list the wrong answers")
    webnav = parser.add_argument_group("WebNav")
    webnav.add_argument("--split", choices=("train", "valid", "test"), help="default: test")
    webnav.add_argument("--sites", nargs="+", metavar="ID", help="such as 958 1076 (default: all)")


def run(args: argparse.Namespace) -> int:
    from flin.cli.evaluating import labelled, pages

    # A file of examples may itself be named "pages".
    if args.source == "pages" and (args.paths or not Path(args.source).is_file()):
        return exit_status(pages.run(args), args.fail_under, "exact")
    figures = labelled.run_webnav(args) if args.source == "webnav" else labelled.run_examples(args)
    return exit_status(figures, args.fail_under, "ema")
