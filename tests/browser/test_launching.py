"""Chromium is asked for its sandbox, and goes without only when that is why it won't start."""

import pytest

from flin.browser import BrowserError
from flin.browser.launching import browser_page

REFUSAL = "No usable sandbox! Update your kernel"


@pytest.mark.parametrize(
    ("complaint", "tries"), [(REFUSAL, ["with", "without"]), ("out of memory", ["with"])]
)
def test_the_sandbox_is_given_up_only_where_it_cannot_run(tmp_path, monkeypatch, complaint, tries):
    program, log = tmp_path / "browser", tmp_path / "log"
    program.write_text(f"""#!/bin/sh
        case "$*" in *--no-sandbox*) echo without;; *) echo with;; esac >> {log}
        echo '{complaint}' >&2; exit 1""")
    program.chmod(0o755)
    monkeypatch.setenv("FLIN_BROWSER", str(program))
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(BrowserError, match="did not start"), browser_page():
        pass
    assert log.read_text().split() == tries
