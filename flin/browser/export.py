"""Writes what was done as a plain Playwright script, which needs no FLIN."""

from collections.abc import Callable, Iterator, Sequence
from typing import cast

from flin.browser.control import BLUR
from flin.browser.launching import NO_SANDBOX
from flin.browser.locators import for_playwright
from flin.browser.paths import Path, is_frame
from flin.browser.records import Gesture
from flin.browser.safety.secrets import variable_for
from flin.browser.tab import Tab
from flin.browser.verbs import verb_of
from flin.browser.verbs.drag import EXPORTED_DRAG
from flin.placeholders import PLACEHOLDER
from flin.results import Step

_IMPORTS = "import os\nimport re\n\nfrom playwright.sync_api import Error, sync_playwright\n\n"
_OPENING = """with sync_playwright() as playwright:
    program = os.environ.get("FLIN_BROWSER", {program!r})
    try:
        browser = playwright.chromium.launch(executable_path=program, chromium_sandbox=True)
    except Error as error:  # there is no sandbox for root, or without user namespaces
        if not re.search({no_sandbox!r}, error.message):
            raise
        browser = playwright.chromium.launch(executable_path=program)
    page = browser.new_page()
    page.goto({url})
"""
_LOCATOR_METHODS = {"type": "press_sequentially", "select": "select_option"}


class Script:
    def __init__(self, url: str, program: str | None):
        self._opening = _OPENING.format(url=expression(url), program=program, no_sandbox=NO_SANDBOX)
        self._lines: list[str] = []
        self._drags = False

    def add(self, command: str, gestures: Sequence[Gesture]) -> None:
        self._drags |= any(gesture.method == "drag" for gesture in gestures)
        self._lines += [
            "",
            f"# {command!r}",
            *(line for gesture in gestures for line in statements(gesture)),
        ]

    def text(self) -> str:
        lines = [*self._lines, "", "page.wait_for_load_state()", "browser.close()"]
        body = "".join(f"    {line}\n" if line else "\n" for line in lines)
        return _IMPORTS + EXPORTED_DRAG * self._drags + self._opening + body


def planned_gestures(tab: Tab, steps: Sequence[Step]) -> list[Gesture]:
    """For steps that were not carried out. They fit native controls."""
    return [verb_of(step).plan(tab, step) for step in steps]


def statements(gesture: Gesture, locator: Callable[[Path], str] | None = None) -> Iterator[str]:
    """`locator` writes the code for a path, if not by its selectors."""
    locator = locator or css_locator
    if gesture.accepted_dialogs:
        yield _accepting(gesture.accepted_dialogs)
    target, argument = locator(gesture.path), gesture.argument
    if gesture.method == "drag":
        yield f"drag({target}, {locator(cast(Path, argument))})"
    elif gesture.method == "switch_tab":
        yield f"while len(page.context.pages) < {argument}:"
        yield '    page.context.wait_for_event("page")'
        yield f"page = page.context.pages[{cast(int, argument) - 1}]"
    elif gesture.method == "close_tab":
        yield f"page.context.pages[{cast(int, argument) - 1}].close()"
    elif gesture.method == "evaluate" and argument == BLUR:
        yield f"{target}.blur()"
    elif gesture.method == "choose_files":
        yield "with page.expect_file_chooser() as chooser:"
        yield f"    {target}.click()"
        yield f"chooser.value.set_files({expression(argument)})"
    else:
        options = {**gesture.options, **({"force": True} if gesture.force else {})}
        arguments = [] if argument is None else [expression(argument)]
        arguments += [f"{name}={value!r}" for name, value in options.items()]
        yield f"{target}.{_LOCATOR_METHODS.get(gesture.method, gesture.method)}({', '.join(arguments)})"


def _accepting(dialogs: int) -> str:
    """Each handler sets up the next, so that no more boxes are accepted than were agreed to."""
    answer = "dialog.accept()" if dialogs == 1 else f"({_accepting(dialogs - 1)}, dialog.accept())"
    return f'page.once("dialog", lambda dialog: {answer})'


def css_locator(path: Path) -> str:
    calls = [f".locator({for_playwright(selector)!r})" for selector in path]
    return "page" + "".join(c + ".content_frame" * is_frame(s) for c, s in zip(calls, path, strict=True))


def expression(argument: object) -> str:
    """A secret is read from the environment when the script runs."""
    if not isinstance(argument, str):
        return repr(list(argument) if isinstance(argument, tuple) else argument)
    pieces = enumerate(PLACEHOLDER.split(argument))  # text and names, by turns
    parts = [f"os.environ[{variable_for(one)!r}]" if place % 2 else repr(one) for place, one in pieces if one]
    return " + ".join(parts) or "''"
