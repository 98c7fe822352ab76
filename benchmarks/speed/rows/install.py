"""What `pip install .` adds to a new virtual environment."""

import subprocess
import venv
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.earlier import unpack
from benchmarks.speed.figures import Figure, under
from benchmarks.speed.workload import Workload


def measure(_: Workload) -> Iterator[Figure]:
    with TemporaryDirectory() as folder, unpack("HEAD") as code:
        venv.create(folder, with_pip=True, symlinks=True)
        empty = _megabytes(Path(folder))
        subprocess.run([Path(folder, "bin/pip"), "install", code], capture_output=True, check=True)
        yield under("A plain install", _megabytes(Path(folder)) - empty, "MB", limit=300)


def _megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 10**6
