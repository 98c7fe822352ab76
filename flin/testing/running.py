"""Runs a scenario's steps in turn, up to the first that is not done."""

import time
from collections.abc import Mapping

from playwright.sync_api import Error, Page

from flin.browser.onlookers import looking_on
from flin.browser.safety.secrets import unknown_names, variable_for
from flin.browser.tab import redactor_of
from flin.errors import FlinError
from flin.parser import Parser
from flin.placeholders import placeholder_for
from flin.testing.runs import ScenarioRun, StepRun
from flin.testing.scenarios import Scenario, WrittenStep
from flin.testing.settings import Settings
from flin.testing.steps import Stepper, Taken
from flin.testing.watching import Watcher


def run_scenario(
    scenario: Scenario, page: Page, settings: Settings, parser: Parser, secrets: Mapping[str, str]
) -> ScenarioRun:
    redactor = redactor_of(page)
    redactor.learn(secrets)
    redact = redactor.redact
    stepper = Stepper(page, scenario, settings, parser, secrets)
    runs = [
        StepRun(
            line=step.line,
            keyword=step.keyword,
            text=redact(step.text),
            table=[list(map(redact, row)) for row in step.table],
        )
        for step in scenario.steps
    ]
    for step, run in zip(scenario.steps, runs, strict=True):
        watcher = Watcher(
            lambda: stepper.page, takes_pictures=bool(settings.report), names_targets=bool(settings.export)
        )
        start = time.perf_counter()
        with looking_on(page.context, watcher):
            taken = _unset_secrets(step, secrets) or _take(stepper, step)
        run.seconds = time.perf_counter() - start - watcher.seconds
        run.outcome = "failed" if taken.problem else "passed"
        run.problem = list(map(redact, taken.problem))
        run.picture = watcher.picture(has_failed=bool(taken.problem), about=taken.about)
        run.code = [*watcher.code(taken.gestures), *taken.code]
        if taken.problem:
            break
    return ScenarioRun(
        path=str(scenario.path),
        line=scenario.line,
        feature=redact(scenario.feature),
        name=redact(scenario.name),
        tags=list(map(redact, scenario.tags)),
        steps=runs,
    )


def _unset_secrets(step: WrittenStep, secrets: Mapping[str, str]) -> Taken | None:
    names = unknown_names(" ".join([step.text, *(cell for row in step.table for cell in row)]), secrets)
    problem = [f"Set {variable_for(name)} to the value of {placeholder_for(name)}." for name in names]
    return Taken(problem) if problem else None


def _take(stepper: Stepper, step: WrittenStep) -> Taken:
    try:
        return stepper.take(step)
    except FlinError as error:
        return Taken([str(error)])
    except Error as error:  # its first line only: the call log after it quotes what was typed
        return Taken([error.message.partition("\n")[0]])
