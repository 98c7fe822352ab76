"""`flin test` as it is run: in a process of its own, against a served site."""

import os
import re
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from flin import Parser, extract
from flin.browser.asking import Asker
from flin.browser.launching import browser_page
from flin.testing.suggestions import wordings_that_work

SITE = Path(__file__).parent / "site"
SECRET = "hunter-2000"
FLIN = ("-m", "flin", "test")


def python(folder, *arguments):
    environment = os.environ | {"FLIN_SECRET_PASSWORD": SECRET}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def address():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def run(address, tmp_path_factory):
    """In a project whose own pytest settings would spoil the run."""
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(SITE, folder / "features")
    (folder / "pytest.ini").write_text("[pytest]\naddopts = --no-such-option\n")
    (folder / "conftest.py").write_text("raise SystemExit(9)\n")
    (folder / "test_own.py").write_text("def test_own(): assert False\n")
    outputs = ("--report", "out/report.html", "--junitxml", "out/junit.xml", "--export", "out/test_plain.py")
    done = python(folder, *FLIN, "features", "--base-url", address, "--timeout", "2", *outputs)
    cases = ElementTree.parse(folder / "out/junit.xml").iter("testcase")
    failures = {case.get("name"): case.findtext("failure") for case in cases}
    return SimpleNamespace(done=done, failures=failures, out=folder / "out")


def test_true_scenarios_pass_each_in_a_fresh_context(run):
    passed = [name for name, failure in run.failures.items() if failure is None]
    assert passed == ["Log in", "Fill in a table", "Delete Alice", "Delete Bob", "Follow a new tab"], run.done
    assert (run.done.returncode, len(run.failures)) == (1, 11)


@pytest.mark.parametrize(
    ("name", "line", "reason"),
    [
        ("Ambiguous", 4, "Did you mean: click Edit in Bob's row?"),
        ("A false claim", 10, "Editor"),
        ("A command after Then", 14, "Did you mean: When I click Delete"),
        ("An option that is not offered", 17, "Business"),
        ("No such secret", 21, "FLIN_SECRET_PIN"),
        ("No such page", 24, "HTTP 404"),
    ],
)
def test_a_failure_gives_its_line_and_reason(run, name, line, reason):
    assert run.failures[name].startswith(f"features/failing.feature:{line}: ")
    assert reason in run.failures[name].partition("\n")[2]
    assert run.failures[name] in run.done.stdout


def test_a_secret_that_the_page_shows_is_in_no_output(run):
    texts = [run.done.stdout, run.done.stderr, *(path.read_text() for path in run.out.glob("*.*"))]
    assert len(texts) == 5
    assert not any(SECRET in text for text in texts)


def test_the_report_shows_each_step_and_marks_its_target(run):
    with browser_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((run.out / "report.html").as_uri())
        assert page.title() == "5 of 11 scenarios passed"
        assert page.get_by_text("<b>Ann</b>, and then click Delete", exact=True).count() == 1
        click = page.locator("li.passed", has_text="I click Delete in Bob's row")
        assert re.search(r"\d ms", click.text_content())
        assert click.locator("img").evaluate("image => image.naturalWidth") == 1280
        assert click.locator("figure span").count() == 1
        assert page.locator("li.not-run", has_text="Editing Bob").is_visible()
        assert [url for url in requests if not url.startswith("data:")] == [page.url]


def test_the_export_passes_without_flin(run):
    code = (run.out / "test_plain.py").read_text().replace("'", '"')
    assert 'page.get_by_role("textbox", name="Password").fill(os.environ[' in code
    assert 'page.get_by_text("Bob", exact=True)).get_by_role("button", name="Delete", exact=True)' in code
    assert "import flin" not in code
    assert "from flin" not in code
    done = python(run.out, "-m", "pytest", "-c", os.devnull, "--rootdir=.", "--noconftest", "test_plain.py")
    assert "5 passed" in done.stdout, done.stdout


def test_scenarios_are_selected_and_traced_in_a_worker(address, tmp_path):
    options = ("--tags", "@smoke or @none", "-k", "log", "-n", "1", "--tracing", "on", "--report", "r.html")
    done = python(tmp_path, *FLIN, SITE, "--base-url", address, *options)
    assert done.returncode == 0, done
    assert "1 of 1 scenarios passed" in (tmp_path / "r.html").read_text()
    assert len(list(tmp_path.glob("test-results/*/trace.zip"))) == 1


def test_plain_pytest_leaves_feature_files_alone(tmp_path):
    shutil.copy(SITE / "passing.feature", tmp_path)
    assert python(tmp_path, "-m", "pytest").returncode == pytest.ExitCode.NO_TESTS_COLLECTED


@pytest.mark.parametrize(
    ("command", "wording"),
    [
        ("click Edit in Bobby's row", "click Edit in Bob's row"),
        ('click "Sned invitaton"', 'click "Send invitation"'),
        ("tick Newsleter", "check Newsletter"),
    ],
)
def test_a_near_miss_gets_the_wording_that_works(command, wording):
    page, asker = extract(SITE / "index.html"), Asker(Parser(), None, None)
    assert wordings_that_work(command, asker.parse(command, page), page, asker)[0] == wording
