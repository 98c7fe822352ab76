"""One module a row, each with `measure(workload)`."""

from importlib import import_module

from benchmarks.speed.figures import Figure
from benchmarks.speed.workload import Workload

ROWS = ("known_page", "new_page", "scaling", "batch", "long_batch", "http", "act", "start")


def measure_row(name: str, workload: Workload) -> list[Figure]:
    return list(import_module(f"{__name__}.{name}").measure(workload))
