"""Prints one Markdown table of FLIN's speed, beside baselines measured in the same run. Linux only."""

import argparse
import os
import sys
import time
from pathlib import Path

from benchmarks.speed.earlier import COMMIT, unpack
from benchmarks.speed.figures import HEADER
from benchmarks.speed.rows import ROWS, USUAL_ROWS, measure_row
from benchmarks.speed.timing import ONE_THREAD, in_new_process
from benchmarks.speed.workload import REPORT_CASES, Workload


def main() -> None:
    cli = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    cli.add_argument("data", type=Path, metavar="PUBLIC", help="the folder that holds pages/ and webnav/")
    cli.add_argument(
        "rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default, all but the last two"
    )
    cli.add_argument("--long", action="store_true", help="larger sizes and more runs, for steadier figures")
    cli.add_argument("--cases", type=Path, default=REPORT_CASES, help="default: the report cases")
    args = cli.parse_intermixed_args()
    if unknown := set(args.rows) - set(ROWS):
        cli.error(f"no row named {min(unknown)}")
    if missing := [path for path in (args.data / "pages/index.json", args.cases) if not path.is_file()]:
        cli.error(f"{missing[0]} is not a file")
    os.environ.update(ONE_THREAD)
    print(HEADER, flush=True)
    seconds = {}
    with unpack(COMMIT, "flin") as earlier:
        for name in args.rows or USUAL_ROWS:
            start = time.perf_counter()
            figures = in_new_process(measure_row, name, Workload(args.data, args.cases, earlier, args.long))
            print(*figures, sep="\n", flush=True)
            seconds[name] = time.perf_counter() - start
    print("\nSeconds:", ", ".join(f"{name} {spent:.0f}" for name, spent in seconds.items()), file=sys.stderr)


if __name__ == "__main__":
    main()
