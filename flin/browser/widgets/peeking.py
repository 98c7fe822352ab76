"""Looks at what a page draws only on demand: a closed dropdown's options, and a long list's further rows."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from playwright.async_api import Error

from flin.browser.control import REACTION, Control
from flin.browser.records import StepError
from flin.browser.snapshot.locating import Snapshot, numbers_of
from flin.browser.widgets.matching import option_words
from flin.browser.widgets.options import OptionList
from flin.page import Page
from flin.results import Result
from flin.schema import Option, Parameter

_MOST_LISTS = 4
_SWEEPING = 2.0  # seconds


async def with_options_read(snapshot: Snapshot, command: str, guess: Result) -> Page | None:
    """The page with the options of the dropdowns that the command may be about; None if there are none."""
    words, read = set(option_words(command)), dict[str, Parameter]()
    named, others = _closed_lists(snapshot, words, guess)
    for mark, parameter in list((named or others).items())[:_MOST_LISTS]:
        with suppress(Error, StepError):
            if control := await _control(snapshot, mark):
                labels, ticked, is_multiple, is_whole = await _peek(control)
                # A list that can be searched may hold more than it shows.
                if any(_is_said(label, words) for label in labels) or (named and labels and is_whole):
                    read[mark] = _closed(parameter, labels, ticked, is_multiple)
                    if not named:
                        break
    return _with_parameters(snapshot.page, read) if read else None


async def scroll_to_named(snapshot: Snapshot, command: str) -> bool:
    """Brings into view a row that the command names, in a list that draws only the rows in view."""
    for mark in snapshot.panels:
        with suppress(Error):
            panel = await _control(snapshot, mark)
            offset = await panel.ask("offsetOfNamed", command, snapshot.tab.timeout) if panel else None
            if panel and offset is not None:
                await panel.do("evaluate", f"list => list.scrollTo(0, {int(offset)})")
                await panel.scripts.ask("nextFrame")
                return True
    return False


def _closed_lists(
    snapshot: Snapshot, words: set[str], guess: Result
) -> tuple[dict[str, Parameter], dict[str, Parameter]]:
    """By their marks: those that the command names, and others that surely are lists and may fit."""
    named, others = {}, {}
    for action in snapshot.page.actions:
        for one in action.parameters:
            mark = one.target.selector if one.target else ""
            if mark in snapshot.lists and not one.hidden and one.widget != "search":
                stems = {word.removesuffix("s") for word in option_words(one.name) if len(word) > 3}
                if _is_said(one.name, words) or stems & {word.removesuffix("s") for word in words}:
                    named[mark] = one
                elif snapshot.lists[mark] and (not guess.action or guess.action.id == action.id):
                    others[mark] = one
    return named, others


def _is_said(label: str, words: set[str]) -> bool:
    return bool(own := set(option_words(label))) and own <= words


async def _control(snapshot: Snapshot, mark: str) -> Control | None:
    frame, number = numbers_of(mark)
    scripts = snapshot.frames[frame]
    element = await scripts.element("elementNumbered", number)
    return Control(snapshot.tab, scripts, element) if element else None


async def _peek(field: Control) -> tuple[list[str], list[str], bool, bool]:
    """Its labels, those that are ticked, whether it takes several, and whether those are all."""
    control = await field.related("listOpenerOf")
    if not control:
        return [], [], False, False
    options = OptionList(control)
    was_open = (await options.view()).is_drawn
    try:
        view = await options.open(REACTION)
        labels = await options.sweep("", _SWEEPING) if view.is_partial else view.labels
        is_whole = not view.branches and not await control.related("filterBoxOf")
    finally:
        if not was_open:
            await options.close(0)
            await control.blur()
    is_multiple = view.is_multiple or (await field.state()).is_multiple
    redact = control.tab.redactor.redact
    return [*map(redact, dict.fromkeys(labels))], [*map(redact, view.ticked)], is_multiple, is_whole


def _closed(parameter: Parameter, labels: list[str], ticked: list[str], is_multiple: bool) -> Parameter:
    current = str(parameter.current)
    held = [item.strip() for item in current.split(",") if item] if is_multiple else [current]
    held = ticked if is_multiple and ticked else held  # the field may show only a count
    labels = list(dict.fromkeys([*labels, *(held if is_multiple else ())]))  # a list may drop what is chosen
    options = tuple(Option(label, label, selected=label in held) for label in labels)
    current = next((option.label for option in options if option.selected), "")
    return replace(
        parameter, options=options, multiple=is_multiple, widget="select", current=current, hint=""
    )


def _with_parameters(page: Page, by_mark: Mapping[str, Parameter]) -> Page:
    def renewed(parameter: Parameter) -> Parameter:
        return by_mark.get(parameter.target.selector, parameter) if parameter.target else parameter

    return replace(
        page,
        actions=tuple(replace(one, parameters=tuple(map(renewed, one.parameters))) for one in page.actions),
        elements=tuple(
            replace(e, role="select") if e.target.selector in by_mark else e for e in page.elements
        ),
    )
