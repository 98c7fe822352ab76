"""Serves an installed application on 127.0.0.1, from a copy of its state that no other run shares."""

import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.live.cases import TOKEN
from benchmarks.live.state import mirror
from benchmarks.live.suites import Suite

HOST = "127.0.0.1"
START_SECONDS = 180


@dataclass(frozen=True)
class Server:
    address: str
    folder: Path

    def save(self) -> None:
        mirror(self.folder / "state", self.folder / "saved")

    def restore(self) -> None:
        mirror(self.folder / "saved", self.folder / "state")


@contextmanager
def serving(suite: Suite, home: Path) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix=f"flin-{suite.name}-") as temporary:
        folder, port = Path(temporary), free_port()
        mirror(home / "seed", folder / "state")
        environment = os.environ | {"STATE": str(folder / "state"), "PORT": str(port), "TOKEN": TOKEN}
        with (folder / "server.log").open("w") as log:
            process = subprocess.Popen(
                suite.app_command("start"), cwd=home, env=environment, stdout=log, stderr=log
            )
        try:
            if not comes_up(process, port):
                raise SystemExit(f"{suite.name} did not start:\n{(folder / 'server.log').read_text()}")
            yield Server(f"http://{HOST}:{port}", folder)
        finally:
            process.terminate()
            process.wait()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def comes_up(process: subprocess.Popen, port: int) -> bool:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return True
        time.sleep(0.2)
    return False
