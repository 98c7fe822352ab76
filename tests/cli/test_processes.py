"""What only a real process shows: pipes, signals and workers."""

import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from subprocess import PIPE

import pytest

FLIN = [sys.executable, "-m", "flin"]


def requests(count: int) -> str:
    actions = [{"name": "Sign in"}, {"name": "Contact us"}]
    commands = ["sign in", "contact us", ""]
    lines = ({"id": number, "command": commands[number % 3], "actions": actions} for number in range(count))
    return "".join(json.dumps(line) + "\n" for line in lines)


def start_batch(*arguments: str) -> subprocess.Popen[str]:
    command = [*FLIN, "batch", *arguments]
    return subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True, start_new_session=True)


def test_version() -> None:
    assert subprocess.check_output([*FLIN, "--version"], text=True) == f"flin {version('flin')}\n"


def test_listing_actions_does_not_load_the_model(page: Path) -> None:
    command = [sys.executable, "-X", "importtime", "-m", "flin", "actions", page]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "selectolax" in imported
    assert {"numpy", "onnxruntime"}.isdisjoint(imported)


def test_workers_give_the_same_lines_in_order() -> None:
    one, two = (start_batch("-", "--workers", count).communicate(requests(100))[0] for count in "12")
    assert [json.loads(line)["id"] for line in two.splitlines()] == list(range(100))
    assert one == two


def test_a_reply_comes_before_the_input_ends() -> None:
    with start_batch("-") as process:
        assert process.stdin and process.stdout
        print(requests(1), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["action"]["name"] == "Sign in"
        process.communicate()


@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_leaves_one_line(tmp_path: Path, workers: str) -> None:
    (tmp_path / "many.jsonl").write_text(requests(5_000))
    with start_batch(str(tmp_path / "many.jsonl"), "--workers", workers) as process:
        assert process.stdout and process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 2
    assert errors.endswith("flin: Interrupted.\n")
    assert "Traceback" not in errors


def test_a_closed_pipe_ends_it_quietly() -> None:
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*FLIN, "batch", "-"], input=requests(1), stdout=writer, stderr=PIPE, text=True)
    os.close(writer)
    assert (done.returncode, done.stderr) == (2, "")
