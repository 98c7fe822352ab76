import json
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any

import pytest

import flin
from flin.cli import main
from flin.inputs.pages import PageCache
from flin.model.manifest import SHIPPED

Cli = Callable[..., CompletedProcess[str]]
REQUEST = '{"id": "é", "command": "sign in", "page": "page.html"}'


def replies(cli: Cli, folder: Path, content: bytes, *options: object) -> list[dict[str, Any]]:
    (folder / "requests.jsonl").write_bytes(content)
    done = cli("batch", folder / "requests.jsonl", *options)
    assert done.returncode == 0
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_files_as_people_save_them(cli: Cli, page: Path, encoding: str) -> None:
    expected = {"id": "é", **flin.Parser().parse("sign in", page).to_dict()}
    content = f"{REQUEST}\r\n\r\n  \r\n{REQUEST}".encode(encoding)
    assert replies(cli, page.parent, content) == [expected, expected]


@pytest.mark.parametrize("workers", [1, 2])
def test_no_line_is_lost(cli: Cli, page: Path, workers: int) -> None:
    faults = {
        b"{": "Not JSON",
        b"[1]": "one JSON object",
        b"[" * 100_000: "nested too deeply",
        b'{"id": NaN}': "NaN",
        b'{"page": "page.html"}': "no 'command'",
        b'{"command": 7, "page": "page.html"}': "is text",
        b'{"command": "go"}': "exactly one",
        b'{"command": "go", "page": "page.html", "html": "<a>"}': "'page' and 'html'",
        b'{"command": "go", "actions": "go"}': "must be a list",
        b'{"command": "go", "page": "<p>Hi</p>"}': "as 'html'",
        b'{"command": "go", "page": "absent.html"}': "No such file",
        b'{"command": "go", "page": "page.html", "now": 5}': "ISO 8601",
        b'{"id": 9, "command": "caf\xe9", "page": "page.html"}': "UTF-8",
    }
    *errors, last = replies(cli, page.parent, b"\n".join([*faults, REQUEST.encode()]), "--workers", workers)
    for number, (reply, cause) in enumerate(zip(errors, faults.values(), strict=True), 1):
        assert (reply["status"], reply["line"]) == ("error", number)
        assert cause in reply["reason"]
    assert errors[-1]["id"] == 9
    assert last["action"]["name"] == "Sign in"


def test_a_crash_costs_one_line(cli: Cli, page: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(flin.Parser, "parse", lambda _, command, *__, **___: int(command))
    first, second = replies(cli, page.parent, f"{REQUEST}\n{REQUEST}".encode())
    assert (first["id"], first["status"], second["line"]) == ("é", "error", 2)
    assert "ValueError" in first["reason"]
    assert "sign in" not in first["reason"]


def test_a_page_may_lie_in_the_working_folder(cli: Cli, page: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(page.parent)
    Path("jobs").mkdir()
    assert replies(cli, Path("jobs"), REQUEST.encode())[0]["action"]["name"] == "Sign in"


def test_the_input_is_never_overwritten(cli: Cli, tmp_path: Path) -> None:
    requests, alias = tmp_path / "requests.jsonl", tmp_path / "alias.jsonl"
    requests.write_bytes(REQUEST.encode())
    alias.hardlink_to(requests)
    assert "also the input" in cli("batch", requests, "-o", alias).stderr
    assert requests.read_bytes() == REQUEST.encode()


def test_output_goes_to_a_file_that_can_be_written(cli: Cli, page: Path) -> None:
    requests, output = page.with_name("requests.jsonl"), page.with_name("out.jsonl")
    requests.write_bytes(REQUEST.encode())
    assert "Can't write" in cli("batch", requests, "-o", output / "nested").stderr
    assert cli("batch", requests, "-o", output).stdout == ""
    assert json.loads(output.read_text())["id"] == "é"


def test_the_page_cache_is_bounded_and_never_stale(page: Path) -> None:
    cache = PageCache(capacity=1)
    first = cache.get(page)
    assert cache.get(page) is first
    cache.get([{"name": "Go"}])
    assert cache.get(page) is not first
    page.write_text('<a href="/help">Help</a>')
    assert [action.name for action in cache.get(page).actions] == ["Help"]


def run_piped(monkeypatch, content, *arguments):
    reading, writing = os.pipe()
    os.write(writing, content.encode())
    os.close(writing)
    with os.fdopen(reading) as pipe:
        monkeypatch.setattr(sys, "stdin", pipe)
        return main(["batch", "-", *map(str, arguments)])


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_a_page_is_never_overwritten(cli, page, link, monkeypatch):
    monkeypatch.chdir(page.parent)
    before, content = page.read_bytes(), f'{{\n{{"command": "go", "page": "absent.html"}}\n{REQUEST}'
    Path("requests.jsonl").write_text(content, "utf-8")
    link(Path("alias"), page)
    assert "also the input page.html" in cli("batch", "requests.jsonl", "-o", "alias").stderr
    assert run_piped(monkeypatch, content, "-o", "alias") == 2
    assert page.read_bytes() == before


@pytest.mark.parametrize("earlier", ["notes", '{"id": 1, "status": "ok"}\n', ""])
def test_any_other_file_is_replaced(cli, page, earlier, monkeypatch):
    monkeypatch.chdir(page.parent)
    output = Path("out.jsonl")
    output.write_text(earlier)
    assert run_piped(monkeypatch, REQUEST, "-o", output) == 0
    piped = output.read_text()
    Path("requests.jsonl").write_text(REQUEST, "utf-8")
    assert cli("batch", "requests.jsonl", "-o", output).returncode == 0
    assert output.read_text() == piped
    assert json.loads(piped)["action"]["name"] == "Sign in"


def test_the_model_is_never_overwritten(cli, tmp_path):
    model = shutil.copytree(SHIPPED, tmp_path / "model")
    (tmp_path / "requests.jsonl").write_text(REQUEST, "utf-8")
    done = cli("batch", tmp_path / "requests.jsonl", "--model", model, "-o", model / "tokenizer.json")
    assert "also the input" in done.stderr
