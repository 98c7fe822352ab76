"""`flin test`: runs Gherkin feature files, with no step code."""

import argparse
from pathlib import Path

from flin.cli.common import add_headed, add_model, add_step_options, add_time_and_place, count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "The variable FLIN_SECRET_NAME gives the secret {{name}}."
        " Exits 0 if every scenario passes, 1 if not, and 2 for bad input."
    )
    parser.add_argument(
        "paths", metavar="PATH", type=Path, nargs="+", help="a .feature file, or a folder of them"
    )
    parser.add_argument("--base-url", metavar="URL", help='what "/cart" is relative to')
    parser.add_argument(
        "-k", metavar="WORDS", help='run the scenarios with these words: "cart and not empty"'
    )
    meaning = 'run the scenarios with these tags: "@smoke and not @slow"'
    parser.add_argument("-m", "--tags", default="", metavar="TAGS", help=meaning)
    parser.add_argument(
        "--report", type=Path, metavar="HTML", help="write a report with a screenshot of each step"
    )
    parser.add_argument("--junitxml", "--junit-xml", type=Path, metavar="FILE", help="write JUnit XML")
    parser.add_argument(
        "--export", type=Path, metavar="PY", help="write what passed as plain Playwright tests"
    )
    add_headed(parser)
    add_step_options(parser)
    add_time_and_place(parser)
    add_model(parser)
    own = parser.add_argument_group("as in pytest, pytest-xdist and pytest-playwright")
    own.add_argument(
        "-n", "--numprocesses", type=_workers, metavar="COUNT", help="run in parallel: a number, or auto"
    )
    own.add_argument("-x", "--exitfirst", action="store_true", help="stop at the first failure")
    own.add_argument("-v", "--verbose", action="store_true", help="name each scenario")
    own.add_argument("-q", "--quiet", action="store_true", help="say less")
    own.add_argument("--collect-only", action="store_true", help="check the files, and list the scenarios")
    own.add_argument("--slowmo", type=count, metavar="MS", help="pause at each call to the browser")
    meaning = "record Playwright traces, which hold everything typed, secrets too"
    own.add_argument("--tracing", choices=("on", "off", "retain-on-failure"), help=meaning)
    own.add_argument("--output", metavar="DIR", help="where traces go (default: test-results)")


def _workers(text: str) -> str:
    return text if text in {"0", "auto", "logical"} else str(count(text))


def run(args: argparse.Namespace) -> int:
    from flin.cli.testing import run_tests

    return 0 if run_tests(args) else 1
