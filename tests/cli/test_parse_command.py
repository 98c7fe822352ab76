import json
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from subprocess import CompletedProcess

import pytest

import flin

Cli = Callable[..., CompletedProcess[str]]


def test_json_is_the_librarys(cli: Cli, page: Path) -> None:
    expected = flin.Parser().parse("search for tents", page, datetime(2027, 3, 10))
    done = cli("parse", "search for tents", page, "--json", "--now", "2027-03-10")
    assert json.loads(done.stdout) == expected.to_dict()
    assert done.returncode == (0 if expected.status == "ok" else 1)


def test_a_person_sees_the_action_and_steps(cli: Cli, page: Path) -> None:
    done = cli("parse", "sign in", "-", stdin=page.read_bytes())
    assert "Action      Sign in\n" in done.stdout
    assert "1. click  #in\n" in done.stdout


def test_an_impossible_command_exits_1(cli: Cli, page: Path) -> None:
    assert cli("parse", "what is the weather on mars", page).returncode == 1


def test_printed_actions_are_read_back(cli: Cli, page: Path) -> None:
    actions = cli("actions", page, "--json").stdout
    result = json.loads(cli("parse", "sign in", "-", "--json", stdin=actions.encode("utf-16")).stdout)
    assert (result["action"]["id"], result["steps"]) == ("sign-in", [])


@pytest.mark.parametrize("command", [("actions",), ("parse", "sign in")])
def test_a_page_cannot_control_the_terminal(cli: Cli, command: tuple[str, ...]) -> None:
    actions = json.dumps([{"name": "Sign in\x1b[2J\x9b\u202e\r"}])
    shown = cli(*command, "-", stdin=actions.encode()).stdout
    assert r"Sign in\x1b[2J\x9b\u202e\r" in shown
    assert shown.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"plain words", "not HTML"),
        (b"<p>Nothing to do</p>", "no actions"),
        (b'[{"name": "Go",}]', "not valid JSON"),
        (b'[{"parameters": []}]', "has no 'name'"),
    ],
)
def test_a_bad_page_is_named(cli: Cli, content: bytes, cause: str) -> None:
    done = cli("actions", "-", stdin=content)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((" ", "page.html"), "command is empty"),
        (("sign in", "absent.html"), "absent.html: No such file"),
        (("sign in", "page.html", "--now", "noon"), "ISO 8601"),
        (("sign in", "page.html", "--locale", "british"), "language tag"),
        (("sign in", "page.html", "--model", "."), "not a model folder"),
        (("sign in", "page.html", "--model", "newer"), "newer FLIN"),
    ],
)
def test_a_bad_argument_is_named(
    cli: Cli, page: Path, monkeypatch: pytest.MonkeyPatch, arguments: tuple[str, ...], cause: str
) -> None:
    monkeypatch.chdir(page.parent)
    Path("newer").mkdir()
    Path("newer/manifest.json").write_text('{"format_version": 999}')
    done = cli("parse", *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
