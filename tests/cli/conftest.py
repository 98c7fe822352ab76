import io
import sys
from collections.abc import Callable
from pathlib import Path
from subprocess import CompletedProcess

import pytest

from flin.cli import main

PAGE = """<title>Café</title>
<form><label for="q">Search</label><input id="q" type="search"><button id="go">Search</button></form>
<a id="in" href="/in">Sign in</a> <a id="contact" href="/contact">Contact us</a>"""


@pytest.fixture
def page(tmp_path: Path) -> Path:
    path = tmp_path / "page.html"
    path.write_text(PAGE, encoding="utf-8")
    return path


@pytest.fixture
def cli(
    capfd: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> Callable[..., CompletedProcess[str]]:
    """Runs `flin` in this process, which spares each test the start-up."""

    def run(*arguments: object, stdin: bytes = b"") -> CompletedProcess[str]:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([str(argument) for argument in arguments])
        return CompletedProcess("flin", status, *capfd.readouterr())

    return run
