"""Writes the scenarios that passed as tests for pytest-playwright, which need no FLIN."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from flin.browser.verbs.drag import EXPORTED_DRAG
from flin.printing import printable
from flin.testing.runs import ScenarioRun
from flin.words import without_accents

_OPENING = '''"""Written by `flin test --export`. Run it with pytest and pytest-playwright."""

{imports}

import pytest
from playwright.sync_api import Page, expect


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_name):
    """The Chromium that FLIN found, or else Playwright's own."""
    program = os.environ.get("FLIN_BROWSER", {program!r})
    program = shutil.which(program) if browser_name == "chromium" else None
    return {{"executable_path": program, **browser_type_launch_args}}
'''
_BASE_URL = """

@pytest.fixture(scope="session")
def base_url(base_url):
    return base_url or {base_url!r}
"""


def exported_tests(runs: Sequence[ScenarioRun], base_url: str | None, program: str | None) -> str:
    names: Counter[str] = Counter()
    tests = []
    for run in runs:
        name = "_".join(["test", *re.findall("[a-z0-9]+", without_accents(run.name).lower())])
        names[name] += 1
        name += f"__{names[name]}" * (names[name] > 1)  # no title gives two underscores
        tests.append(f"\n\ndef {name}(page: Page):\n" + "".join(f"    {line}\n" for line in _body(run)))
    code = [line for run in runs for step in run.steps for line in step.code]
    modules = ("os", *["re"] * any("re." in line for line in code), "shutil")
    opening = _OPENING.format(imports="\n".join(f"import {one}" for one in modules), program=program or "")
    helpers = f"\n{EXPORTED_DRAG.rstrip()}\n" * any(line.startswith("drag(") for line in code)
    return opening + (_BASE_URL.format(base_url=base_url) if base_url else "") + helpers + "".join(tests)


def _body(run: ScenarioRun) -> Iterator[str]:
    for step in run.steps:
        yield f"# {step.keyword} {printable(step.text)}"
        yield from step.code
