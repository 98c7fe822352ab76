"""Runs the cases of some suites in Chromium."""

import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.live.application_site import application_site
from benchmarks.live.cases import Case
from benchmarks.live.library_site import library_site
from benchmarks.live.suites import Suite
from benchmarks.live.verdicts import Site


def run(
    suites: list[Suite], folder: Path, only: str, attempt: Callable[[Site, Case], dict]
) -> Iterator[dict]:
    """Yields a row for each case whose kind, start or command matches `only`."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for suite in suites:
            open_site = application_site if suite.is_application else library_site
            # A command names a file to upload by its path from the suite's folder.
            with open_site(browser, suite, folder / suite.name) as site, chdir(suite.source):
                for case in site.cases:
                    if re.search(only, f"{case.kind} {case.start} {case.command}"):
                        row = {
                            "suite": suite.name,
                            "kind": case.kind,
                            "start": case.start,
                            "command": case.command,
                        }
                        yield row | attempt(site, case)
