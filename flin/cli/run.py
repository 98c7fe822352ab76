"""`flin run`: carries commands out in a browser."""

import argparse
from pathlib import Path

from flin.cli.common import add_headed, add_model, add_step_options, add_time_and_place


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "The variable FLIN_SECRET_NAME gives the secret {{name}}."
        " Exits 0 if every command was done, 1 at the first that was not, and 2 for bad input."
    )
    parser.add_argument("url", metavar="URL", help="an address, or an HTML file")
    parser.add_argument(
        "commands", metavar="COMMAND", nargs="*", help="each in quotes; with none, it prompts"
    )
    add_headed(parser)
    add_step_options(parser)
    parser.add_argument("--dry-run", action="store_true", help="show the steps, and touch nothing")
    parser.add_argument(
        "--screenshot", type=Path, metavar="PNG", help="save a picture of the page at the end"
    )
    parser.add_argument("--export", type=Path, metavar="PY", help="write a plain Playwright script")
    parser.add_argument(
        "--yes",
        action="store_true",
        help="agree to all steps that spend, destroy or send, and to the page's questions",
    )
    parser.add_argument("--json", action="store_true", help="print each result as a line of JSON")
    add_time_and_place(parser)
    add_model(parser)


def run(args: argparse.Namespace) -> int:
    from flin.cli.running.runner import run_commands

    return 0 if run_commands(args) else 1
