"""Gets the caller's yes for what spends, destroys or sends for good, and holds it to what was asked."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import cast

from flin.browser.bridge import settled
from flin.browser.control import Control, GoneError, State
from flin.browser.records import StepError
from flin.browser.safety.captions import harm_in_choice, is_a_bin
from flin.browser.safety.dialogs import answering
from flin.browser.safety.risk import ClickContext
from flin.browser.tab import Tab
from flin.browser.widgets.matching import best_matches
from flin.english.harm.signs import SLIDES
from flin.english.harm.verbs import Harm
from flin.harm import has_phrase, words_of
from flin.results import Step

GOT_A_NO = "; the step was made, and got a no"
_LONGEST_QUOTE = 60
_WITHOUT_CAPTION = {True: "the button", False: "submitting the form"}


class UnconfirmedError(Exception):
    pass


class Consent:
    def __init__(self, tab: Tab, ask: Callable[[str, object], object], row: str = ""):
        """`row` is given for a row's menu, which a page may draw far from the row."""
        self._row = row
        self._tab = tab
        self._ask = ask
        self._covers_a_dialog = False
        self._agreed_choices: set[str] = set()

    async def for_click(self, control: Control) -> None:
        stakes = await _stakes_of(control)
        # A yes to choosing "Delete selected" is also a yes to the Apply beside it.
        others = [one for one in stakes.choices if one not in self._agreed_choices]
        if concern := replace(stakes, choices=others).concern:
            name = self._quote(stakes.caption) if stakes.caption else _WITHOUT_CAPTION[stakes.is_button]
            await self._require(control, stakes, name, concern)

    async def for_drag(self, source: Control, place: Control) -> None:
        """For "Slide to pay", or a drop in the bin. A card that says "Buy milk" is only moved."""
        if has_phrase(words_of((await _stakes_of(source)).caption), SLIDES, at_start=True):
            await self.for_click(source)
        stakes = await _stakes_of(place)
        if is_a_bin(stakes.captions, f"{stakes.icons} {stakes.markup}"):
            name = self._quote(stakes.caption) if stakes.caption else "dropping it there"
            await self._require(place, stakes, name, Harm.DESTROYS.value)

    async def for_choice(self, control: Control, state: State, step: Step) -> None:
        """A page may act on a choice at once, and a listener for that can't always be seen."""
        for label in await _labels_chosen(control, state, step):
            if not (harm := harm_in_choice(label)):
                continue
            await self._require(control, await _stakes_of(control), self._quote(label), harm.value)
            if label not in await _labels_chosen(control, state, step):
                raise StepError("the list changed while waiting for confirmation")
            self._agreed_choices.add(label)

    async def for_effect(self, why: str) -> None:
        """For a step whose harm no caption tells."""
        if not await self._agrees(why):
            raise UnconfirmedError(why)
        self._covers_a_dialog = True

    @asynccontextmanager
    async def for_dialogs(self) -> AsyncIterator[None]:
        try:
            async with answering(self._tab, self._agrees_to_dialog) as questions:
                yield
        finally:
            self._covers_a_dialog = False  # a yes doesn't carry over to a later step's box
        if questions.declined is not None:
            raise UnconfirmedError(self._asks(questions.declined) + GOT_A_NO)

    async def _agrees_to_dialog(self, question: str) -> bool:
        is_covered, self._covers_a_dialog = self._covers_a_dialog, False
        return is_covered or await self._agrees(self._asks(question))

    async def _require(self, control: Control, stakes: ClickContext, name: str, concern: str) -> None:
        row = self._row or stakes.row
        what = f"{name} in the row {self._quote(row)}" if row else name
        if not await self._agrees(why := f"{what} {concern}", stakes.subject):
            raise UnconfirmedError(why)
        if not await control.ask("isAttached"):
            raise GoneError
        # A list that reuses its nodes can have put another row behind the same button.
        if (await _stakes_of(control)).subject != stakes.subject:
            raise StepError(f"{what} changed while waiting for confirmation")
        self._covers_a_dialog = True

    async def _agrees(self, why: str, subject: object = None) -> bool:
        return await settled(cast(Awaitable[object], self._ask(why, subject))) is True

    def _asks(self, question: str) -> str:
        return f"the page asks {self._tab.redactor.quote(question)}"

    def _quote(self, text: str) -> str:
        return self._tab.redactor.quote(text, _LONGEST_QUOTE)


async def _stakes_of(control: Control) -> ClickContext:
    return ClickContext(**await control.ask("stakesOf"))


async def _labels_chosen(control: Control, state: State, step: Step) -> list[str]:
    if state.kind == "toggle":
        return [(await _stakes_of(control)).caption] if step.op == "check" and not state.checked else []
    if state.kind == "autocomplete" and not state.is_search:  # it may be a palette of commands
        return [step.value] if isinstance(step.value, str) else []
    if state.kind not in {"select", "dropdown", "listbox"}:
        return []
    options: dict[str, str] = dict(await control.ask("optionsOf"))
    values = step.value if isinstance(step.value, tuple) else (step.value or "",)
    return [label for value in values for label in _labels_for(value, options)]


def _labels_for(value: str, options: dict[str, str]) -> list[str]:
    if value in options:
        return [options[value]]
    labels = list(options.values())
    return [labels[place] for place in best_matches(value, labels)] or [value]
