"""Writes what was done as a plain Playwright script, which needs no FLIN."""

import re
from collections.abc import Iterator, Sequence

from flin.browser.paths import Path, is_frame, path_of
from flin.browser.records import Gesture
from flin.browser.safety.secrets import PLACEHOLDER, variable_for
from flin.results import Step

_OPENING = """import os

from playwright.sync_api import sync_playwright

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=os.environ.get("FLIN_BROWSER", {program!r}))
    page = browser.new_page()
    page.goto({url})
"""
_LOCATOR_METHODS = {"type": "press_sequentially", "select": "select_option"}


class Script:
    def __init__(self, url: str, program: str | None):
        self._opening = _OPENING.format(url=_expression(url), program=program)
        self._lines: list[str] = []

    def add(self, command: str, gestures: Sequence[Gesture]) -> None:
        self._lines += [
            "",
            f"# {command!r}",
            *(line for gesture in gestures for line in _statements(gesture)),
        ]

    def text(self) -> str:
        lines = [*self._lines, "", "page.wait_for_load_state()", "browser.close()"]
        return self._opening + "".join(f"    {line}\n" if line else "\n" for line in lines)


def planned_gestures(steps: Sequence[Step]) -> list[Gesture]:
    """For steps that were not carried out. They fit native controls."""
    return [Gesture(step.op, path_of(step), step.value) for step in steps]


def _statements(gesture: Gesture) -> Iterator[str]:
    if gesture.accepted_dialogs:
        yield _accepting(gesture.accepted_dialogs)
    arguments = [] if gesture.argument is None else [_expression(gesture.argument)]
    arguments += ["force=True"] if gesture.force else []
    method = _LOCATOR_METHODS.get(gesture.method, gesture.method)
    yield f"{_locator(gesture.path)}.{method}({', '.join(arguments)})"


def _accepting(dialogs: int) -> str:
    """Each handler sets up the next, so that no more boxes are accepted than were agreed to."""
    answer = "dialog.accept()" if dialogs == 1 else f"({_accepting(dialogs - 1)}, dialog.accept())"
    return f'page.once("dialog", lambda dialog: {answer})'


def _locator(path: Path) -> str:
    # Playwright looks through a shadow root, whose host is then its scope.
    calls = [f".locator({re.sub('^:host>', ':scope>', selector)!r})" for selector in path]
    return "page" + "".join(c + ".content_frame" * is_frame(s) for c, s in zip(calls, path, strict=True))


def _expression(argument: str | tuple[str, ...]) -> str:
    """A secret is read from the environment when the script runs."""
    if isinstance(argument, tuple):
        return repr(list(argument))
    pieces = enumerate(PLACEHOLDER.split(argument))  # text and names, by turns
    parts = [f"os.environ[{variable_for(one)!r}]" if place % 2 else repr(one) for place, one in pieces if one]
    return " + ".join(parts) or "''"
