"""`flin batch`: a file of requests in, one result a line out."""

import argparse
import json
import os
import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import closing, nullcontext
from io import BufferedReader
from pathlib import Path
from typing import Any, TextIO, cast

from flin.cli.common import STDIN, add_model, count, open_output
from flin.cli.overwriting import check_not_input, model_files
from flin.cli.progress import with_progress

_START_BYTES = 4096
_RESULT = re.compile(rb'\{("id": .*)?"status": "(ok|unsure|no_match|error)"')


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "requests",
        metavar="REQUESTS.jsonl",
        help='lines of {"command", "page" or "html" or "actions", "now"?, "locale"?, "id"?}, or - for stdin',
    )
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="write here instead of to stdout")
    parser.add_argument("--workers", type=count, default=1, metavar="N", help="processes to use (default: 1)")
    add_model(parser)


def run(args: argparse.Namespace) -> int:
    from flin.batch import answer_lines
    from flin.inputs.lines import open_lines, read_lines
    from flin.parser import Parser

    path = Path(args.requests)
    requests = cast(BufferedReader, sys.stdin.buffer) if args.requests == STDIN else open_lines(path)
    to_stdout = args.output in (None, Path(STDIN))
    check_not_input(sys.stdout.fileno() if to_stdout else args.output, [requests.fileno()])
    parser = Parser(args.model)  # before the output is opened, so that a bad model doesn't empty it
    if not to_stdout and args.output.is_file():
        check_not_input(args.output, model_files(args.model))
        requests = _read_ahead(requests, path.parent, args.output)
    started = time.perf_counter()
    with (
        nullcontext(sys.stdout) if to_stdout else open_output(args.output) as output,
        closing(answer_lines(read_lines(requests), parser, path.parent, args.workers)) as replies,
    ):
        # Results that scroll past on a terminal are their own progress, and a bar would garble them.
        statuses = _write(replies if output.isatty() else with_progress(replies, "Parsing", "lines"), output)
    counts = ", ".join(f"{statuses[status]:,} {status}" for status in ("ok", "unsure", "no_match", "error"))
    print(f"{counts} in {time.perf_counter() - started:.1f} s", file=sys.stderr)
    return 0


def _read_ahead(requests: BufferedReader, folder: Path, output: Path) -> BufferedReader:
    """Refuses an output that any request names as its page. Returns the requests, still to be read."""
    from flin.inputs.lines import read_lines
    from flin.inputs.requests import RequestReader

    if not requests.seekable():
        if _is_results(output):  # no page is at stake, so a pipe's lines are still answered as they come
            return requests
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(requests, copy)
            copy.seek(0)
            requests = _reopened(copy.fileno())
    start = os.lseek(requests.fileno(), 0, os.SEEK_CUR)
    check_not_input(output, RequestReader(folder).files_named(read_lines(_reopened(requests.fileno()))))
    os.lseek(requests.fileno(), start, os.SEEK_SET)
    return requests


def _reopened(descriptor: int) -> BufferedReader:
    """It shares the descriptor's position, and can be closed apart from it."""
    return os.fdopen(os.dup(descriptor), "rb")


def _is_results(path: Path) -> bool:
    """It is empty, or starts as this command's output does."""
    with path.open("rb") as file:
        start = file.read(_START_BYTES)
    return not start or bool(_RESULT.match(start))


def _write(replies: Iterable[dict[str, Any]], output: TextIO) -> Counter[str]:
    statuses: Counter[str] = Counter()
    for reply in replies:
        output.write(json.dumps(reply) + "\n")
        output.flush()  # the caller may wait for this line before it sends the next
        statuses[reply["status"]] += 1
    return statuses
