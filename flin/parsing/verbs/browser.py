"""The keyboard, the browser's history and address, and waiting."""

from dataclasses import replace

from flin.command.browser_values import read_address, read_chord, read_seconds
from flin.english.pointing import ON_TOP
from flin.limits import MAX_WAIT_SECONDS
from flin.parsing.checking.reasons import NEEDS_A_SESSION
from flin.parsing.narrowing.names import name_of, noun_of
from flin.parsing.narrowing.targets import CONTROLS, PRESSABLE, TABS
from flin.parsing.verbs.clause import Clause, Handler, refusal
from flin.parsing.verbs.fields import FINDS_A_FIELD
from flin.parsing.verbs.pointer import click
from flin.results import Operation, Result, Step


def press(clause: Clause) -> Result:
    intent = clause.intent
    if not (chord := read_chord(intent.value.text)):  # "press Save"
        return click(_as_click(clause)) if intent.value else refusal("the command names no key")
    is_a_place = not intent.target.name and noun_of(intent.target.kind.text) in ON_TOP
    if (not intent.target or is_a_place) and intent.is_whole:
        return clause.done([Step("press", None, chord)])
    if len(found := clause.meant(CONTROLS, FINDS_A_FIELD)) != 1:
        return clause.lost(CONTROLS)
    return clause.done([Step("press", found[0].target.selector, chord)], found[0])


def history(op: Operation) -> Handler:
    def handle(clause: Clause) -> Result:
        return clause.done([Step(op, None)]) if clause.intent.is_whole else clause.lost(())

    return handle


def goto(clause: Clause) -> Result:
    """A path that the page lists, as a file's or a redirect's, is opened by its link."""
    path = clause.intent.value.text
    links = [e for e in clause.index.by_name.get(name_of(path), ()) if e.href and path in e.names]
    if path.startswith("/") and (result := clause.pressed([e for e in links if not e.hidden])):
        return result
    if not clause.intent.is_whole or not (address := read_address(clause.intent.value.text)):
        return refusal("the command gives no http or https address")
    return clause.done([Step("goto", None, address)])


def wait(clause: Clause) -> Result:
    if not clause.intent.is_whole or not (seconds := read_seconds(clause.intent.value.text)):
        return refusal("the command doesn't say how long to wait")
    if seconds > MAX_WAIT_SECONDS:
        return refusal(f"the longest wait is {MAX_WAIT_SECONDS} seconds")
    return clause.done([Step("wait", None, f"{seconds:g}")])


def switch_tab(clause: Clause) -> Result:
    """The page's own tabs are worded in the same way."""
    tabs = clause.find(TABS) or [one for one in clause.find(PRESSABLE) if clause.index.is_inside(one, "tabs")]
    return (
        clause.done([Step("click", tabs[0].target.selector)], tabs[0])
        if len(tabs) == 1
        else close_tab(clause)
    )


def close_tab(_: Clause) -> Result:
    return refusal(NEEDS_A_SESSION)


def _as_click(clause: Clause) -> Clause:
    intent = clause.intent
    target = replace(intent.target, name=intent.value)
    return replace(
        clause,
        intent=replace(intent, verb="click", target=target, is_whole=intent.is_whole and not intent.target),
    )
