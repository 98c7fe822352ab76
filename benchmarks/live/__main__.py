"""Runs FLIN's `act` on live applications and component libraries, and checks what it did to the page."""

import argparse
import json
import re
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.live.install import install, is_installed
from benchmarks.live.runner import run
from benchmarks.live.suites import SPLITS, SUITES, Suite
from benchmarks.live.tally import figures, table
from benchmarks.live.verdicts import GOOD, NOT_RUN, try_flin, try_reference
from flin import Parser

PROGRAM = "python -m benchmarks.live"


def command_line() -> argparse.ArgumentParser:
    listing = "suites:\n" + "\n".join(
        f"  {split:10}{', '.join(name for name, suite in SUITES.items() if suite.split == split)}"
        for split in SPLITS
    )
    layout = {"epilog": listing, "formatter_class": argparse.RawDescriptionHelpFormatter}
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("folder", type=Path, metavar="FOLDER", help="where the suites are installed")
    shared.add_argument("names", nargs="*", metavar="SUITE", help="suites by name, in place of --split")
    shared.add_argument("--split", choices=SPLITS, help="every suite of this split")

    cli = argparse.ArgumentParser(prog=PROGRAM, description=__doc__, **layout)
    actions = cli.add_subparsers(dest="action", required=True)
    about = "Install applications and build libraries' pages, each in FOLDER/SUITE."
    actions.add_parser("install", parents=[shared], help=about, description=about, **layout)
    about = "Print each miss, a table, and last the figures as JSON. The report split gives figures only."
    running = actions.add_parser("run", parents=[shared], help=about, description=about, **layout)
    running.add_argument(
        "-k",
        "--only",
        type=pattern,
        default="",
        metavar="PATTERN",
        help="only cases whose kind, start page or command matches",
    )
    running.add_argument(
        "--reference", action="store_true", help="test the checks with plain Playwright, in place of FLIN"
    )
    running.add_argument("--model", type=Path, metavar="DIR", help="default: the shipped model")
    running.add_argument(
        "--out", type=Path, metavar="FILE", help="write each case's result here, as JSON lines"
    )
    return cli


def pattern(text: str) -> str:
    try:
        return re.compile(text).pattern
    except re.error as error:
        raise argparse.ArgumentTypeError(f"not a regular expression: {error}") from None


def chosen_suites(cli: argparse.ArgumentParser, args: argparse.Namespace) -> list[Suite]:
    if bool(args.names) == bool(args.split):
        cli.error("name some suites, or give --split")
    if unknown := [name for name in args.names if name not in SUITES]:
        cli.error(f"no suite {', '.join(unknown)}; use any of {', '.join(SUITES)}")
    return [suite for suite in SUITES.values() if suite.name in args.names or suite.split == args.split]


def describe_miss(row: dict) -> str:
    command = row["command"]
    if row["kind"] == "journey" and "results" in row:
        commands, reached = command.split(" / "), len(row["results"])
        command = f"step {reached} of {len(commands)}: {commands[reached - 1]}"
    reason = f" ({row['reason']})" if row["reason"] else ""
    return f"{row['verdict']:8}{row['suite']} {row['start']}: {command}{reason}"


def measure(suites: list[Suite], folder: Path, args: argparse.Namespace) -> None:
    if missing := " ".join(suite.name for suite in suites if not is_installed(folder / suite.name)):
        raise SystemExit(f"Install first: {PROGRAM} install {args.folder} {missing}")
    hidden = [] if args.reference else [suite.name for suite in suites if suite.is_held_out]
    if hidden and (args.only or args.out):
        raise SystemExit("The report split gives figures only: leave out --only and --out.")
    attempt = try_reference if args.reference else partial(try_flin, parser=Parser(args.model))
    out = args.out and args.out.resolve()
    rows = []
    with closing(run(suites, folder, args.only, attempt)) as results:
        for row in results:
            rows.append(row)
            if row["verdict"] not in GOOD and row["suite"] not in hidden:
                print(describe_miss(row), flush=True)
            if out:
                with out.open("a" if rows[1:] else "w", encoding="utf-8") as file:
                    print(json.dumps(row, default=str), file=file)  # a state may hold a date
    if not rows:
        raise SystemExit(f"No case matches {args.only!r}.")
    if not args.reference:
        print(table(rows))
    print(json.dumps(figures(rows)))
    verdicts = {row["verdict"] for row in rows}
    if NOT_RUN in verdicts or (args.reference and not verdicts.issubset(GOOD)):
        raise SystemExit(1)


def main() -> None:
    cli = command_line()
    args = cli.parse_args()
    suites, folder = chosen_suites(cli, args), args.folder.resolve()
    if args.action == "run":
        measure(suites, folder, args)
        return
    for suite in suites:
        if not is_installed(folder / suite.name):
            install(suite, folder / suite.name)
        print(f"{suite.name} is in {folder / suite.name}")


if __name__ == "__main__":
    main()
