"""The memory of `flin batch --workers 2` over 100,000 lines, and whether it reports progress."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.speed.figures import Figure, times_as_much
from benchmarks.speed.made_up import made_up_requests
from benchmarks.speed.timing import FLIN
from benchmarks.speed.workload import Workload

_READINGS = 200
_UNREAD = 1_000  # lines; the workers may be gone once only a pipe's worth is left


def measure(workload: Workload) -> Iterator[Figure]:
    count = workload.size(8_000, long=100_000)
    with TemporaryDirectory() as folder, (log := Path(folder, "log")).open("w") as errors:
        requests = Path(folder, "in.jsonl")
        requests.write_text("\n".join(made_up_requests(workload, count)))
        command = [*FLIN, "batch", str(requests), "--workers=2"]
        with psutil.Popen(command, stdout=subprocess.PIPE, stderr=errors) as process:
            readings = list(_watch(process, count))
        updates = log.read_text().count("Parsing")
    tenth = len(readings) // 10
    halfway, end = median(readings[4 * tenth : 5 * tenth]), median(readings[-tenth:])
    yield times_as_much(f"Memory after {count:,} lines, beside halfway", end, halfway, "MB", most=1.05)
    yield Figure("… progress on stderr", f"{updates} updates", target="some", is_met=updates > 0)


def _watch(process: psutil.Popen, count: int) -> Iterator[float]:
    """The megabytes of the process and its workers as replies arrive, with shared pages counted once."""
    answered = 0
    for reply in map(json.loads, process.stdout):
        if reply["id"] != answered or reply["status"] == "error":
            raise RuntimeError(f"Line {answered + 1} was lost or refused.")
        answered += 1
        if answered % (count // _READINGS) == 0 and answered <= count - _UNREAD:
            yield sum(one.memory_full_info().pss for one in (process, *process.children())) / 10**6
    if answered != count:
        raise RuntimeError(f"Only {answered} of {count} lines were answered.")
