"""Runs `flin serve` in a process of its own, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

_FLIN = (sys.executable, "-m", "flin")
_PATIENCE_SECONDS = 180


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen[bytes]
    log: Path  # its stdout and stderr


@contextmanager
def launch(*flags: str, workers: int = 1, **environment: str) -> Iterator[Server]:
    """Yields once every worker is listening, on a free port. The caller's FLIN_ variables are left out."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("FLIN_")}
    with TemporaryDirectory() as folder, (log := Path(folder, "log")).open("wb") as output:
        command = [*_FLIN, "serve", "--port=0", f"--workers={workers}", *flags]
        process = subprocess.Popen(command, stdout=output, stderr=output, env=inherited | environment)
        try:
            yield Server(_wait_for_url(process, log, workers), process, log)
        finally:
            process.terminate()
            process.wait()


def _wait_for_url(process: subprocess.Popen[bytes], log: Path, workers: int) -> str:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        said = log.read_text(errors="replace")
        if said.count("startup complete") >= workers and (url := re.search(r"running on (\S+) ", said)):
            return url[1]
        time.sleep(0.05)
    raise RuntimeError(f"flin serve didn't start:\n{log.read_text(errors='replace')}")
