"""The pytest plugin. It has no entry point, so only `flin test` loads it."""

from collections.abc import Generator, Iterator
from functools import cache
from pathlib import Path
from shutil import rmtree
from typing import Any, cast

import pytest
from playwright.sync_api import Browser, BrowserType, Page

from flin.browser import BrowserError
from flin.browser.bridge import finish
from flin.browser.launching import start_browser
from flin.browser.safety.secrets import Redactor, secrets_in_environment
from flin.parser import Parser
from flin.printing import printable
from flin.testing import handover
from flin.testing.reading import read_scenarios
from flin.testing.running import run_scenario
from flin.testing.scenarios import Scenario
from flin.testing.settings import Settings

_FOR_THE_REPORT = pytest.StashKey[dict[str, str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(handover.SETTINGS)


def pytest_collect_directory(path: Path, parent: pytest.Collector) -> pytest.Directory:
    return Suite.from_parent(parent, path=path)


def _settings(config: pytest.Config) -> Settings:
    return Settings.model_validate_json(config.getoption(handover.SETTINGS))


def _shown(text: str) -> str:
    redactor = Redactor()
    redactor.learn(secrets_in_environment())
    return "\n".join(map(printable, redactor.redact(text).split("\n")))


class Suite(pytest.Directory):
    """The feature files that were named, wherever they are, and nothing else in the working folder."""

    def collect(self) -> Iterator["FeatureFile"]:
        for path in _settings(self.config).features:
            file = FeatureFile.from_parent(self, path=path.absolute(), nodeid=path.as_posix())
            file.given_path = path
            yield file


class FeatureFile(pytest.File):
    given_path: Path

    def collect(self) -> Iterator["ScenarioItem"]:
        settings = _settings(self.config)
        for scenario in filter(settings.selects, read_scenarios(self.given_path)):
            item = ScenarioItem.from_parent(self, name=_shown(scenario.name), callobj=_test)
            item.scenario = scenario
            item.extra_keyword_matches.update((scenario.feature, *scenario.tags))
            yield item


class ScenarioItem(pytest.Function):
    scenario: Scenario

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.scenario.line - 1, self.name


def _test(page: Page, request: pytest.FixtureRequest, output_path: str) -> None:
    rmtree(output_path, ignore_errors=True)  # this scenario's last trace
    settings = _settings(request.config)
    run = run_scenario(
        request.node.scenario, page, settings, _parser(settings.model), secrets_in_environment()
    )
    request.node.stash[_FOR_THE_REPORT] = {handover.RUN: run.model_dump_json()}
    if not run.has_passed:
        pytest.fail("\n".join(map(printable, run.failure())), pytrace=False)


_parser = cache(Parser)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if call.when == "call":
        vars(report).update(item.stash.get(_FOR_THE_REPORT, {}))
    if call.excinfo and report.failed:
        error = call.excinfo.value
        if isinstance(error, BrowserError):
            setattr(report, handover.NO_BROWSER, str(error))
        is_ours = isinstance(error, pytest.fail.Exception | BrowserError)
        report.longrepr = _shown(str(error) if is_ours else report.longreprtext)
    return report


@pytest.fixture(scope="session")
def browser(browser_type: BrowserType, browser_type_launch_args: dict[str, Any]) -> Iterator[Browser]:
    """The system's Chromium, as for FLIN's other commands."""
    with cast(Browser, finish(start_browser(browser_type, **browser_type_launch_args))) as started:
        yield started


@pytest.fixture(scope="session", autouse=True)
def delete_output_dir() -> None:
    """pytest-playwright's own would empty `test-results`, whatever other tools keep there."""
