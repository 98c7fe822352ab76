"""`flin parse` from start to finish, beside importing the two libraries that it can't do without."""

import os
import resource
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed.figures import Figure, times_as_much, under
from benchmarks.speed.timing import FLIN, ONE_THREAD, Pair, halves, medians, side_by_side
from benchmarks.speed.workload import Workload

_BASELINE = (sys.executable, "-c", "import onnxruntime, tokenizers")
# The readers of these kinds of value may load a library or a table on first use.
_CHECKOUT = """<html lang="en-GB"><form>
<label>First name <input></label> <label>Last name <input></label> <label>Street <input></label>
<label>City <input></label> <label>Country <select><option>Select<option>CA<option>US</select></label>
<label>Country code <input type="tel" maxlength="4"></label> <label>Phone <input type="tel"></label>
<label>Delivery date <input type="date"></label> <button>Continue</button></form>"""
_SLOW_VALUES = {
    "a name": "my name is Ada Lovelace",
    "an address": "my address is 12 Main St Springfield",
    "a country": "I live in Canada",
    "a phone number": "my phone number is +1 217 555 0142",
    "a date": "deliver it in two months",
}


def measure(workload: Workload) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        # As after `pip install`: both sides have bytecode, and neither has its threads set.
        unset = {*ONE_THREAD, "PYTHONDONTWRITEBYTECODE"}
        environment = {name: value for name, value in os.environ.items() if name not in unset}
        run, page = partial(_run, environment | {"PYTHONPYCACHEPREFIX": folder}), Path(folder, "page.html")

        def compare(command: str, html: bytes, turns: int) -> list[Pair]:
            page.write_bytes(html)
            own, baseline = partial(run, *FLIN, "parse", command, page), partial(run, *_BASELINE)
            own()  # compiles whatever this command imports
            return [side_by_side(own, baseline, turn, len(html)) for turn in range(turns)]

        run(*_BASELINE)
        real = [pair for html, commands in workload.pages(every=8) for pair in compare(commands[0], html, 1)]
        turns = workload.size(1, long=5)
        slow = {f"… {kind}": compare(said, _CHECKOUT.encode(), turns) for kind, said in _SLOW_VALUES.items()}
    parts = {"`flin parse`, beside the imports": real, "… the larger half": halves(real)[1], **slow}
    yield from (times_as_much(work, *medians(pairs), "ms", most=4) for work, pairs in parts.items())
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 10**6
    yield under("… most memory", peak, "MB", limit=400)


def _run(environment: dict[str, str], *command: str | Path) -> None:
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode not in {0, 1} or done.stderr:  # 1 is an answer that isn't `ok`
        raise RuntimeError(done.stderr)
