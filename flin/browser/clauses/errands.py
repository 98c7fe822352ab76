"""A deed whose field is drawn only once it is begun: "forward Bob's mail to Ada", "rename it to plan.txt"."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from flin.browser.asking import Asker
from flin.browser.clauses.joining import as_one
from flin.browser.clauses.sought import row_named
from flin.browser.deciding import View
from flin.browser.looking import Finding
from flin.browser.looking.choosing import click_on
from flin.browser.looking.openers import caption_of, newly_shown
from flin.browser.records import ActResult
from flin.command.intent import Intent, Words
from flin.command.words import quoted_spans
from flin.english import pointing
from flin.english.errands import ASK_FOR_A_VALUE, MESSAGES, SENDS_OFF
from flin.english.operating import ASKING
from flin.outline import Element, Row
from flin.page import Page
from flin.parsing.narrowing.index import OutlineIndex
from flin.parsing.narrowing.names import name_of, singular, stems_of
from flin.parsing.narrowing.rows import rows_named
from flin.parsing.narrowing.targets import PRESSABLE
from flin.parsing.verbs.rows import opening
from flin.placeholders import may_hold_placeholder
from flin.results import ActionRef, Result, Step, Submission, Value

Find = Callable[[str], Awaitable[Finding]]
Carry = Callable[[Finding], Awaitable[ActResult]]

_THE_THING = MESSAGES | pointing.ITEMS | pointing.FILES | pointing.FOLDERS | {"him", "her", "them"}


@dataclass(frozen=True, slots=True)
class Errand:
    intent: Intent
    verb: str
    value: Words
    row: Row | None  # or else it is done to what the page shows

    def wording(self, row: Row | None) -> str:
        return (
            f'{self.verb} {row.name if row else "it"} {ASK_FOR_A_VALUE[self.verb][0][0]} "{self.value.text}"'
        )


async def errand_of(asker: Asker, text: str, view: View, found: Row | None) -> Errand | None:
    """Every word must be the deed's, its row's or its value's. `found` is the row of the clause before."""
    if ASK_FOR_A_VALUE.keys().isdisjoint(name_of(text)):
        return None
    intent = asker.intent(text)
    text = intent.text
    quotes = [Words(text[slice(*span)], span) for span in quoted_spans(text)]
    named = (one.name for one in reversed(intent.target.anchors))  # "to Ada" may be read as a place
    value = intent.value or next(chain(reversed(quotes), named), Words())
    if intent.mood != "request" or not value or may_hold_placeholder(text):
        return None
    said = [word for word in name_of(text[: value.span[0]]) if any(map(str.isalnum, word))]
    while said and said[0] in ASKING | {"please", "you", "to"}:
        del said[0]
    if not said[1:] or said[0] not in ASK_FOR_A_VALUE or stems_of(text[value.span[1] :]):
        return None
    verb, leads = said[0], ASK_FOR_A_VALUE[said[0]][0]
    if singular(said[-1]) not in leads:
        return None
    while said[1:] and singular(said[-1]) in {*leads, "the"}:
        said.pop()
    if {singular(word) for word in said[1:] if word not in pointing.TIES} <= _THE_THING:
        return Errand(intent, verb, value, found)
    row = row_named(" ".join(word for word in said if word != "s"), (await view.read()).page)
    return Errand(intent, verb, value, row) if row else None


async def run_errand(errand: Errand, asker: Asker, view: View, find: Find, carry: Carry) -> ActResult | None:
    """None if the page has no way to begin it, and has been left as it was."""
    made: list[ActResult] = []

    async def goes_on(finding: Finding, to_redo: str = "") -> bool:
        made.append(replace(await carry(finding), to_redo=to_redo))
        return made[-1].outcome == "done"

    async def planned(result: Result) -> Finding:
        return Finding(await view.located(result))

    start, row = await _start(errand, view, find), errand.row
    if not start and row:
        if not (way := _way_in(row, (await view.read()).page)):
            return None
        if not await goes_on(
            await planned(Result("ok", errand.intent.confidence, steps=(way,))), errand.wording(row)
        ):
            return as_one(made)
        start, row = await _start(replace(errand, row=None), view, find), None
        start = start or Finding(Result("no_match", 0.0, f"what was opened has no control to {errand.verb}"))
    if not start:
        return None
    before = (await view.read()).page

    def fill_in(page: Page) -> Result:
        return asker.parser.as_a_turn(_filled_in(errand, before, page), page, asker.previous)

    if await goes_on(start, errand.wording(row)):
        await goes_on(Finding(await view.decide(fill_in)))
    return as_one(made)


async def _start(errand: Errand, view: View, find: Find) -> Finding | None:
    """The click on the deed's own control, in view or in a menu."""
    page = (await view.read()).page
    if not errand.row and (controls := _controls(errand.verb, page)):
        is_one = len({OutlineIndex(page).row_at(one.target.position) for one in controls}) == 1
        return Finding(await view.located(click_on(controls[0], page, errand.intent))) if is_one else None
    if errand.row and len(rows_named(name_of(errand.row.name), OutlineIndex(page).content)) != 1:
        return None
    found = await find(f"{errand.verb} {errand.row.name}" if errand.row else f"click {errand.verb}")
    result, now = found.result, (await view.read()).page
    is_a_click = result.status == "ok" and [step.op for step in result.steps] == ["click"]
    if is_a_click and result.action in {_reference(one, now) for one in _controls(errand.verb, now, True)}:
        return found
    if found.close:
        await found.close()
    return None


def _controls(verb: str, page: Page, with_hidden: bool = False) -> list[Element]:
    """Not the button of a form, which would send it, nor one that does more, such as "Reply all"."""
    index = OutlineIndex(page)

    def fits(element: Element) -> bool:
        row = index.row_at(element.target.position)
        rest = stems_of(*caption_of(element)[1:]) - _THE_THING - stems_of(row.name if row else "")
        sends_a_form = element.action and index.actions[element.action].parameters
        return caption_of(element)[:1] == (verb,) and not rest and not sends_a_form

    return [e for e in index.elements if e.role in PRESSABLE and (with_hidden or not e.hidden) and fits(e)]


def _reference(element: Element, page: Page) -> ActionRef | None:
    return ActionRef(element.action, page.action(element.action).name) if element.action else None


def _way_in(row: Row, page: Page) -> Step | None:
    """A double click would open a file or a folder, where the deed is not to be had."""
    index = OutlineIndex(page)
    texts = [cell.text for cell in row.cells]
    rows = [own for one in index.content for own in one.rows if [cell.text for cell in own.cells] == texts]
    way = opening(rows[0], index) if len(rows) == 1 else None
    return way[0] if way and way[0].op == "click" else None


def _filled_in(errand: Errand, before: Page, page: Page) -> Result:
    shown = [element for _, element in newly_shown(before, page)]
    if not (field := _field(errand, [one for one in shown if one.role == "field" and one.parameter], page)):
        return Result("no_match", 0.0, f"no field was shown for what to {errand.verb}")
    action, words = page.action(field.action), errand.value
    held = next(one.current for one in action.parameters if one.name == field.parameter)
    selector, confidence = field.target.selector, round(errand.intent.confidence, 3)
    fill = Step("fill", selector, words.text)
    if held and errand.verb != "rename":  # a draft, or those whom it goes to already
        return Result("no_match", 0.0, f"{field.parameter} is not empty")
    button = _sender(errand.verb, shown)
    send = (
        Step("click", button.target.selector)
        if button
        else Step("press", selector, "Enter", meaning=Submission())
    )
    value = Value(field.parameter, words.text, words.text, words.span, confidence)
    return Result("ok", confidence, action=_reference(field, page), values=(value,), steps=(fill, send))


def _field(errand: Errand, fields: Sequence[Element], page: Page) -> Element | None:
    """A reply goes in a large box, and a name or an address in a small one."""

    def is_large(field: Element) -> bool:
        own = page.action(field.action).parameters
        return any(one.name == field.parameter and one.widget == "textarea" for one in own)

    labels = ASK_FOR_A_VALUE[errand.verb][1]
    fitting = [one for one in fields if is_large(one) == (errand.verb == "reply")] or list(fields)
    named = [
        one for one in fitting if any(not labels.isdisjoint(map(singular, name_of(n))) for n in one.names)
    ]
    return next((own[0] for own in (fitting, named) if len(own) == 1), None)


def _sender(verb: str, shown: Sequence[Element]) -> Element | None:
    buttons = [one for one in shown if one.role in PRESSABLE and not one.is_opener]
    for caption in (SENDS_OFF[0], verb, *SENDS_OFF[1:]):
        own = [one for one in buttons if caption_of(one)[:1] == (caption,)]
        if bare := [one for one in own if stems_of(*caption_of(one)[1:]) <= _THE_THING | {verb, "change"}]:
            return bare[0]
    return None
