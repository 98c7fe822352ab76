"""`act` on one row of a long table, beside a table a tenth as long."""

from collections.abc import Iterator

from benchmarks.speed.figures import Figure
from benchmarks.speed.made_up import table_of
from benchmarks.speed.memory import Cost, cost_of, growth
from benchmarks.speed.sealed import load, sealed_tab
from benchmarks.speed.timing import in_new_process
from benchmarks.speed.workload import Workload, started_parser
from flin.browser import act


def measure(workload: Workload) -> Iterator[Figure]:
    turns = range(workload.size(1, long=3))
    small, large = ([in_new_process(_cost, rows) for _ in turns] for rows in (200, 2_000))
    yield from growth("`act` on a table of 2,000 rows, beside 200", small, large)


def _cost(rows: int) -> Cost:
    def edit() -> None:
        if (result := act(tab, "edit Person 150", parser=parser)).outcome != "done":
            raise RuntimeError(result.reason)

    with sealed_tab(parser := started_parser()) as tab:
        load(tab, table_of(rows))
        return cost_of(edit)
