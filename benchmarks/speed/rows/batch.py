"""`flin batch --workers 2` beside a one-thread loop over `parse`, each a whole process, on real pages."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.figures import Figure, times_faster
from benchmarks.speed.timing import FLIN, medians, side_by_side
from benchmarks.speed.workload import NOW, Workload
from flin import extract

# As a careful user would write it: each page is extracted once.
_LOOP = """
import datetime, functools, json, pathlib, sys, flin
parser, page_at = flin.Parser(), functools.lru_cache(64)(lambda path: flin.extract(pathlib.Path(path)))
for request in map(json.loads, open(sys.argv[1])):
    now = datetime.datetime.fromisoformat(request["now"])
    print(json.dumps(parser.parse(request["command"], page_at(request["page"]), now).to_dict()))
"""


def measure(workload: Workload) -> Iterator[Figure]:
    counts = (2_000, 240) if workload.is_long else (240,)
    with TemporaryDirectory() as folder:
        lines, requests = list(islice(_requests(workload, Path(folder)), counts[0])), Path(folder, "in.jsonl")
        own = partial(_run, *FLIN, "batch", requests, "--workers=2")
        baseline = partial(_run, sys.executable, "-c", _LOOP, requests)
        turns = range(workload.size(1, long=5))
        for count in counts:
            requests.write_text("\n".join(lines[:count]))
            seconds = (ms / 1000 for ms in medians([side_by_side(own, baseline, n) for n in turns]))
            yield times_faster(f"Two workers, beside a loop: {count:,} lines", *seconds, "s", least=1.7)


def _requests(workload: Workload, folder: Path) -> Iterator[str]:
    """The cases, and then their commands again on other real pages."""
    cases = workload.commands()
    others = [name for name in workload.all_page_names() if name not in cases]
    random.Random(0).shuffle(others)
    for number, (name, commands) in enumerate(chain(cases.items(), zip(others, cycle(cases.values())))):
        page = folder / f"{number}.html"
        page.write_bytes(workload.html(name))
        if extract(page).actions:
            yield from (json.dumps({"command": c, "page": str(page), "now": str(NOW)}) for c in commands)


def _run(*command: str | Path) -> None:
    subprocess.run(command, capture_output=True, check=True)
