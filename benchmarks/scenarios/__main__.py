"""python -m benchmarks.scenarios FOLDER [--runs 10] [--workers N] [PART...]

FOLDER is where benchmarks.live keeps its applications; Django is installed there if it is missing.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

from benchmarks.live.cases import PASSWORD
from benchmarks.live.install import install, is_installed
from benchmarks.live.server import Server, serving
from benchmarks.live.suites import SUITES

HERE = Path(__file__).resolve().parent
FLIN = (sys.executable, "-m", "flin", "test", str(HERE.parents[1] / "examples" / "django_admin"))
SCENARIOS = 15
# Each fault in planted.py, and the one scenario that should fail.
FAULTS = {
    "password": "A wrong password is refused",
    "search": "Search by title",
    "author": "Add a book",
    "price": "Change a price in the list",
    "delete": "Delete a user",
}


@contextmanager
def django(home: Path, *, latency: float = 0, fault: str = "") -> Iterator[Server]:
    os.environ.update(
        DJANGO_SETTINGS_MODULE="planted", PYTHONPATH=str(HERE), LATENCY=str(latency), FAULT=fault
    )
    with serving(SUITES["django"], home) as server:
        server.save()
        yield server


def run(server: Server, *command: str) -> tuple[list[str], float]:
    """The scenarios that did not pass on fresh data, and the seconds from start to exit."""
    server.restore()
    results = server.folder / "junit.xml"
    results.unlink(missing_ok=True)
    start = time.perf_counter()
    done = subprocess.run(
        [*command, "--base-url", server.address, f"--junitxml={results}"],
        cwd=server.folder,
        env=os.environ | {"FLIN_SECRET_PASSWORD": PASSWORD},
        capture_output=True,
        text=True,
    )
    seconds = time.perf_counter() - start
    cases = list(ElementTree.parse(results).iter("testcase")) if results.exists() else []
    if len(cases) != SCENARIOS:
        raise SystemExit(f"{len(cases)} scenarios ran:\n{done.stdout}{done.stderr}")
    failed = [case for case in cases if len(case)]
    for case in failed:
        print("   ", (case[0].text or "").replace("\n", "\n    "))
    return [case.attrib["name"] for case in failed], seconds


def repeat(home: Path, args: argparse.Namespace, latency: float) -> bool:
    with django(home, latency=latency) as server:
        passes = 0
        for _ in range(args.runs):
            failed, seconds = run(server, *FLIN, "-n", args.workers)
            passes += not failed
            print(f"  {SCENARIOS - len(failed)} of {SCENARIOS} scenarios in {seconds:.0f} s")
    print(f"With {1000 * latency:.0f} ms of latency, {passes} of {args.runs} runs passed.")
    return passes == args.runs


def faults(home: Path, args: argparse.Namespace) -> bool:
    caught = 0
    for fault, scenario in FAULTS.items():
        with django(home, fault=fault) as server:
            failed, _ = run(server, *FLIN, "-n", args.workers)
        caught += failed == [scenario]
        print(f"  {fault}: {', '.join(failed) or 'nothing'} failed")
    print(f"{caught} of {len(FAULTS)} faults failed their own scenario, and no other.")
    return caught == len(FAULTS)


def timing(home: Path, _: argparse.Namespace) -> bool:
    """The plain suite is the exported one, so both make the same gestures and checks."""
    with django(home) as server, tempfile.TemporaryDirectory() as folder:
        exported = f"{folder}/test_admin.py"
        run(server, *FLIN, "--export", exported)
        commands = {"flin test": FLIN, "plain Playwright": (sys.executable, "-m", "pytest", exported)}
        runs = [(name, *run(server, *command)) for _ in range(3) for name, command in commands.items()]
    for name in commands:
        print(f"{name}: {', '.join(f'{seconds:.1f}' for own, _, seconds in runs if own == name)} s")
    return not any(failed for _, failed, _ in runs)


def serve(home: Path, _: argparse.Namespace) -> bool:
    with django(home) as server:
        print(f"FLIN_SECRET_PASSWORD={PASSWORD} flin test examples/django_admin --base-url {server.address}")
        while input("Enter puts the data back; q and Enter stops. ") != "q":
            server.restore()
    return True


PARTS = {
    "plain": lambda home, args: repeat(home, args, 0),
    "slow": lambda home, args: repeat(home, args, 0.5),
    "faults": faults,
    "time": timing,
    "serve": serve,
}


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all but serve)"
    )
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--workers", default="0", help="browsers at once; 0 for one, in the same process")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {min(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    if not is_installed(home := args.folder.resolve() / "django"):
        install(SUITES["django"], home)
    outcomes = [PARTS[part](home, args) for part in args.parts or [part for part in PARTS if part != "serve"]]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
