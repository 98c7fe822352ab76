"""The body of `flin test`, which needs its extra and so is imported only once it runs."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import flin.testing  # noqa: F401  # first, to say so if the extra is missing
from flin.browser.addresses import is_web, with_scheme
from flin.browser.launching import find_browser
from flin.browser.options import Options
from flin.cli.common import open_output
from flin.cli.overwriting import check_not_input
from flin.cli.terminal import show
from flin.errors import FlinError
from flin.inputs.requests import read_locale, read_now
from flin.parser import Parser
from flin.testing.export import exported_tests
from flin.testing.reading import feature_files
from flin.testing.report import html_report
from flin.testing.settings import Settings
from flin.testing.suite import run_suite

_FOR_PYTEST = (
    *("junitxml", "numprocesses", "exitfirst", "verbose", "quiet", "collect_only"),
    *("headed", "slowmo", "tracing", "output"),
)


def run_tests(args: argparse.Namespace) -> bool:
    """Whether every scenario passed. Bad input is refused before a browser starts."""
    features, program = feature_files(args.paths), find_browser()
    Options.of(args.timeout, args.files, args.origins, None)
    if args.model:
        Parser(args.model)
    outputs = list(filter(None, (args.report, args.junitxml, args.export)))
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise FlinError("--report, --junitxml and --export each need their own file.")
    for path in outputs:
        _make_room(path, features)
    given = {"now": read_now(args.now), "locale": read_locale(args.locale), "base_url": _base(args.base_url)}
    settings = Settings.model_validate(vars(args) | given | {"features": features})
    has_passed, runs = run_suite(settings, list(_for_pytest(args)))
    if args.report and runs:
        _write(args.report, html_report(runs), "the report")
    if args.export and (passed := [run for run in runs if run.has_passed]):
        code = exported_tests(passed, settings.base_url, program)
        _write(args.export, code, f"{len(passed)} of {len(runs)} scenarios")
    elif args.export and runs:
        show(["No scenario passed, so none was exported."])
    return has_passed


def _base(given: str | None) -> str | None:
    address = given and (with_scheme(given) or given)
    if address and not is_web(address) and not address.startswith("file://"):
        raise FlinError("--base-url takes an address such as http://127.0.0.1:8000.")
    return address or None


def _make_room(path: Path, features: list[Path]) -> None:
    check_not_input(path, features)
    if path.is_dir() or path.suffix.lower() == ".feature":
        raise FlinError(f"Can't write {path}: it is a {'folder' if path.is_dir() else 'feature file'}.")
    path.parent.mkdir(parents=True, exist_ok=True)


def _for_pytest(args: argparse.Namespace) -> Iterator[str]:
    if args.k:
        yield f"-k {args.k}"
    for name in _FOR_PYTEST:
        if value := getattr(args, name):
            yield f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")


def _write(path: Path, text: str, what: str) -> None:
    with open_output(path) as file:
        file.write(text)
    show([f"Wrote {what} to {path}."])
