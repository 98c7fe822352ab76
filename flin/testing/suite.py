"""Checks the feature files, has pytest run them, and gathers what came of each scenario."""

import os
from collections.abc import Sequence

import pytest

from flin.browser import BrowserError
from flin.errors import FlinError
from flin.testing import handover
from flin.testing.addresses import check_start
from flin.testing.reading import read_scenarios
from flin.testing.runs import ScenarioRun
from flin.testing.settings import Settings

# A project's own pytest settings, conftest.py files and plugins are for its own tests.
_ISOLATED = (
    *("-c", os.devnull, "--rootdir=.", "--confcutdir=.", "--noconftest", "--disable-plugin-autoload"),
    *("-p", "no:cacheprovider", "-p", "xdist.plugin", "-p", "pytest_playwright.pytest_playwright"),
    *("-p", "flin.testing.plugin", "--assert=plain", "--no-header", "-o", "junit_suite_name=flin"),
    *("-W", "ignore::pytest.PytestDeprecationWarning", "-rN"),
    "--tb=short",  # a long traceback shows arguments, and one may be a secret
)
_PYTESTS_VARIABLES = ("PYTEST_ADDOPTS", "PYTEST_PLUGINS")
_NONE_SELECTED = "No scenario fits the selection."


class _Gatherer:
    def __init__(self) -> None:
        self.runs: list[ScenarioRun] = []
        self.has_failures = False
        self.no_browser = ""

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.has_failures |= report.failed
        self.no_browser = getattr(report, handover.NO_BROWSER, self.no_browser)
        if run := getattr(report, handover.RUN, None):
            self.runs.append(ScenarioRun.model_validate_json(run))


def run_suite(settings: Settings, options: Sequence[str]) -> tuple[bool, list[ScenarioRun]]:
    """Whether every scenario passed, and their runs in the files' order. `options` are pytest's."""
    scenarios = [one for path in settings.features for one in read_scenarios(path) if settings.selects(one)]
    if not scenarios:
        raise FlinError(_NONE_SELECTED)
    for scenario in scenarios:
        check_start(scenario, settings.base_url)
    for name in _PYTESTS_VARIABLES:
        os.environ.pop(name, None)
    gatherer = _Gatherer()
    given = f"{handover.SETTINGS}={settings.model_dump_json()}"
    status = pytest.main([*_ISOLATED, given, *options, "."], [gatherer])
    if gatherer.no_browser:
        raise BrowserError(gatherer.no_browser)
    if status == pytest.ExitCode.NO_TESTS_COLLECTED:
        raise FlinError(_NONE_SELECTED)
    if status != pytest.ExitCode.OK and not gatherer.has_failures:
        raise FlinError("The run was stopped before its end.")
    places = {str(path): place for place, path in enumerate(settings.features)}
    return status == pytest.ExitCode.OK, sorted(gatherer.runs, key=lambda run: (places[run.path], run.line))
