"""Picks the command, and turns its failures into a short message and an exit status."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from flin.errors import FlinError
from flin.printing import printable

BAD_INPUT = 2
_COMMANDS = {
    "parse": "Map one command to an action, its values and its browser steps.",
    "actions": "List what a page offers.",
    "batch": "Parse a file of requests, one JSON object a line.",
    "eval": "Score the parser on your own examples, on saved pages or on WebNav.",
    "train": "Teach the model your site, or train one from the data sets.",
    "run": "Carry commands out in a browser.",
    "test": "Run tests written in plain English, as Gherkin feature files.",
    "serve": "Run the HTTP service.",
    "mcp": "Run the MCP server, for agents, on stdio.",
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if "train" not in argv[:1]:
        # numpy's threads gain nothing at a command's sizes; they slow the start and compete with workers.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # the last collections would take a tenth of a short run
    try:
        status = _run(argv)
        sys.stdout.flush()
    except FlinError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("Interrupted.")
    except OSError as error:
        # Python flushes stdout again as it exits, and would report a closed pipe or a full disk twice.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader, such as `head`, has all that it wants
            return BAD_INPUT
        subject = f"{error.filename}: " if error.filename else ""
        return _fail(f"{subject}{error.strerror or error}.")
    return status


def _run(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="flin", description="A command and a web page in; an action, values and browser steps out."
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:  # only the chosen command is imported
            module = import_module(f"flin.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv or ["--help"])
    return int(args.run(args))


class _ShowVersion(argparse.Action):
    """Unlike argparse's own, looks the version up only when asked: that takes tens of milliseconds."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"flin {version('flin')}")
        parser.exit()


def _fail(message: str) -> int:
    print(f"flin: {printable(message)}", file=sys.stderr)
    return BAD_INPUT
