"""Doubts a result that passes over a word which turns the command round."""

import re

from flin.command.intent import Intent
from flin.english import qualifiers
from flin.page import Page
from flin.parsing.checking.polarity import negated_subject, tick_meant
from flin.parsing.planning.submitting import outside_mentions
from flin.results import Result
from flin.schema import Action


def doubt_about_unread(command: str, last: Intent, result: Result, page: Page) -> str | None:
    """Words of a value, or of a caption that the steps touch, are accounted for."""
    if result.status != "ok":
        return None
    action = page.action(result.action.id) if result.action else None
    typed = {p.name for p in action.parameters if p.type != "boolean"} if action else set()
    rest = outside_mentions(command, [value for value in result.values if value.parameter in typed])
    selectors = {step.selector for step in result.steps}

    def is_unread(words: re.Pattern[str]) -> bool:
        shown = (name for one in page.elements if one.target.selector in selectors for name in one.names)
        return bool(words.search(rest)) and not words.search(" ".join(shown))

    if is_unread(qualifiers.CONDITION) and last.mood == "request":
        return "the command has a condition, which FLIN doesn't check"
    is_read = last.verb == "do" or last.is_whole or leaves_some_out(last)
    if not is_read and is_unread(qualifiers.QUALIFIES_A_GESTURE):
        return "part of the command was not understood"
    if action and _changes_a_text(action, result) and is_unread(qualifiers.AT_THE_START):
        return "FLIN can add to the end of a text, but not to its start"
    if label := _reversed_box(command, last, result):
        return f"it is unclear whether {label} should be ticked"
    return None


def leaves_some_out(intent: Intent) -> bool:
    """As "any colour but red" does, which has a handler of its own."""
    is_of_all = bool(intent.excluded and qualifiers.ANY_OR_ALL.search(intent.text))
    return is_of_all and intent.verb in {"do", "set", "check", "uncheck"}


def _changes_a_text(action: Action, result: Result) -> bool:
    held = {p.name for p in action.parameters if p.is_open and p.type is None and p.current}
    return len(result.values) == 1 and result.values[0].parameter in held


def _reversed_box(command: str, last: Intent, result: Result) -> str | None:
    """The networks miss a label's own "not", and take "don't untick" for "untick"."""
    is_forbidden = last.mood == "prohibition"
    for value in result.values:
        if not isinstance(value.value, bool):
            continue
        if is_forbidden and re.search(rf"\b(?:{qualifiers.UNDOES})\b", command, re.I):
            return value.parameter
        is_negative = negated_subject(value.parameter) is not None
        if is_negative and last.verb not in {"click", "toggle"} and tick_meant(last, result) is None:
            is_said = is_forbidden or qualifiers.NEGATES_A_LABEL.search(command)
            if not is_said or (not value.value and last.verb != "uncheck"):
                return value.parameter
    return None
