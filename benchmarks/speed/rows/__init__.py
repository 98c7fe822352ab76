"""One module a row, each with `measure(workload)`."""

from importlib import import_module

from benchmarks.speed.figures import Figure
from benchmarks.speed.workload import Workload

USUAL_ROWS = (
    *("known_page", "paper", "new_page", "act", "turns", "table"),
    *("limits", "scaling", "batch", "http", "start"),
)
ROWS = (*USUAL_ROWS, "long_batch", "install")  # each takes minutes


def measure_row(name: str, workload: Workload) -> list[Figure]:
    return list(import_module(f"{__name__}.{name}").measure(workload))
