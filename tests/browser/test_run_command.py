"""`flin run`, and URLs for `parse` and `actions`."""

import io
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest

from flin.browser import launching
from flin.cli import main

Serve = Callable[..., str]
Flin = Callable[..., tuple[int, str, str]]
SECRET = "hunter-2000"
LOGIN = """<form action="{}"><label>Email <input type="email" name="email" required></label>
<label>Password <input type="password" name="password" required></label><button>Log in</button></form>"""
LOG_IN = "log in as ada@example.com with password {{password}}"


@pytest.fixture
def flin(capfd: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch) -> Flin:
    def run(*arguments: object, typed: str = "") -> tuple[int, str, str]:
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return main([str(argument) for argument in arguments]), *capfd.readouterr()

    return run


def test_commands_run_in_turn_and_the_export_repeats_them(
    flin: Flin, serve: Serve, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    account = serve("""<p id="echo"></p><div id="host"></div><script>echo.textContent = location.search;
        host.attachShadow({ mode: "open" }).innerHTML = "<p><a href='#invoices'>Invoices</a>"</script>""")
    script, picture = tmp_path / "again.py", tmp_path / "page.png"
    monkeypatch.setenv("FLIN_SECRET_PASSWORD", SECRET)
    commands = LOG_IN, "open my invoices"
    status, out, err = flin(
        "run", serve(LOGIN.format(account)), *commands, "--export", script, "--screenshot", picture
    )
    assert (status, out.count("Outcome     done")) == (0, 2)
    assert picture.read_bytes().startswith(b"\x89PNG")
    assert SECRET not in out + err + script.read_text()
    code = script.read_text().replace("browser.close()", "print(page.url)")
    replayed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert replayed.stdout.strip() == f"{account}?email=ada%40example.com&password={SECRET}#invoices"


def test_a_dry_run_touches_nothing(flin: Flin, serve: Serve) -> None:
    status, out, _ = flin("run", serve(LOGIN.format("")), LOG_IN, "--dry-run", "--json")
    result = json.loads(out)
    assert (status, result["outcome"], len(result["steps"]), result["completed_steps"]) == (
        0,
        "skipped",
        3,
        [],
    )


def test_it_stops_at_a_click_that_needs_confirmation(flin: Flin, serve: Serve) -> None:
    address = serve("<button>Delete account</button> <a href='#help'>Help</a>")
    status, out, _ = flin("run", address, "delete my account", "open help", "--json")
    assert (status, json.loads(out)["outcome"]) == (1, "needs_confirmation")
    assert flin("run", address, "delete my account", "--yes")[0] == 0


def test_the_prompt_asks_for_missing_values_and_keeps_a_password_out(flin, serve):
    address = serve(LOGIN.format(serve("Welcome")))
    status, out, err = flin("run", address, "--json", typed=f"log in\na@b.co\n{SECRET}\n")
    results = [json.loads(line) for line in out.splitlines()]
    assert [one["question"] for one in results] == ["What email?", "What password?", None]
    assert [step.get("value") for step in results[-1]["completed_steps"]] == ["a@b.co", "{{password}}", None]
    assert (status, results[-1]["outcome"], SECRET in out + err) == (0, "done", False)


def test_the_export_follows_the_tabs(flin, serve, tmp_path):
    guide = serve("<a href=#setup>Setup</a>")
    address, script = (
        serve(f'<a href="{guide}" target=_blank>Guide</a> <a href=#end>End</a>'),
        tmp_path / "a.py",
    )
    commands = "click Guide", "click Setup", "close the tab", "click End"
    assert flin("run", address, *commands, "--export", script)[0] == 0
    code = script.read_text().replace("browser.close()", "print(*(one.url for one in page.context.pages))")
    replayed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert replayed.stdout.strip() == f"{address}#end"


def test_parse_and_actions_read_what_a_script_drew(flin: Flin, serve: Serve) -> None:
    address = serve("""<div id="host"></div>
        <script>host.attachShadow({ mode: "open" }).innerHTML =
        "<a id='c' href='/c'>Contact us</a>"</script>""")
    assert "Contact us" in flin("actions", address)[1]
    steps = json.loads(flin("parse", "contact us", address, "--json")[1])["steps"]
    assert steps == [{"op": "click", "selector": "#c", "within": ["#host"]}]


def test_the_options_for_steps_are_checked_before_a_browser_starts(flin):
    refusals = {
        ("--timeout", "0"): "above 0",
        ("--file", "absent.pdf"): "not a file",
        ("--allow-origin", "pay.example"): "not an origin",
    }
    for option, why in refusals.items():
        status, _, err = flin("run", "data/samples/shop.html", "help", *option)
        assert (status, why in err) == (2, True)


def test_bad_input_is_named(flin: Flin, serve: Serve, monkeypatch: pytest.MonkeyPatch) -> None:
    address = serve("")
    assert flin("run", address + "x", "help")[::2] == (2, f"flin: Can't open {address}x: HTTP 404.\n")
    assert "Set FLIN_SECRET_PIN" in flin("run", address, "type {{pin}}")[2]
    assert "neither a URL nor a file" in flin("run", "absent.html", "help")[2]
    monkeypatch.setattr(launching, "_PROGRAMS", ())
    monkeypatch.delenv("FLIN_BROWSER", raising=False)
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", "absent")
    assert "Install one" in flin("run", address, "help")[2]


def test_a_command_of_several_actions(flin: Flin, serve: Serve, tmp_path: Path) -> None:
    url = serve(f'<a href="{serve("<a href=#paid>Paid</a>")}">Invoices</a>')
    command, script = "click Invoices, then click Paid", tmp_path / "again.py"
    status, out, _ = flin("run", url, command, "--dry-run")
    assert (status, "2. click Paid" in out, "Steps" in out) == (0, True, False)
    status, out, err = flin("run", url, "--export", script, typed=f"{command}\n")
    assert "Outcome     done" in out and "Which one" not in err
    assert script.read_text().count(".click()") == 2
