"""The arguments that several commands share."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from flin.errors import FlinError
from flin.limits import TIMEOUT

if TYPE_CHECKING:
    from flin.page import Page

STDIN = "-"


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", type=Path, metavar="DIR", help="a model folder (default: the shipped model)"
    )


def add_page(parser: argparse.ArgumentParser) -> None:
    meaning = "an HTML file, an actions .json file, - for stdin, or a URL to open in a browser"
    parser.add_argument("page", metavar="PAGE", help=meaning)


def add_time_and_place(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--now", metavar="ISO", help='the time that "tomorrow" counts from (default: the clock)'
    )
    parser.add_argument("--locale", help="such as en-GB, for dates like 03/04 (default: the page's)")


def add_headed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--headed", action="store_true", help="show the browser's window")


def add_step_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=float,
        default=TIMEOUT,
        metavar="SECONDS",
        help="how long a step waits for its control, or for the page's answer (default: %(default)g)",
    )
    repeated: dict[str, Any] = {"action": "append", "default": []}
    meaning = "a file that may be uploaded; can be repeated"
    parser.add_argument("--file", dest="files", metavar="PATH", help=meaning, **repeated)
    meaning = "another origin whose frames may be given a secret; can be repeated"
    parser.add_argument("--allow-origin", dest="origins", metavar="ORIGIN", help=meaning, **repeated)


def is_url(argument: str) -> bool:
    return argument.lower().startswith(("http://", "https://", "file://"))


def read_page(argument: str) -> "Page":
    from flin.inputs.pages import page_from_bytes, page_from_file
    from flin.limits import MAX_PAGE_BYTES

    if argument == STDIN:
        return page_from_bytes(sys.stdin.buffer.read(MAX_PAGE_BYTES + 1))
    if is_url(argument):
        from flin.browser.launching import read_url

        return read_url(argument)
    return page_from_file(Path(argument))


def open_output(path: Path) -> TextIO:
    try:
        return path.open("w", encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise FlinError(f"Can't write {path}: {error.strerror}.") from error


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)
