"""Answers the browser's own alert() and confirm() boxes during a step, and notes what they said.

A question is put to the caller while its box is open. To dismiss it and click again would repeat whatever
the page had done before it asked.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from weakref import WeakSet

from playwright.async_api import Dialog, Error, Page

from flin.browser.bridge import finish, settled
from flin.browser.records import StepError
from flin.browser.tab import Tab

Ask = Callable[[str], Awaitable[bool]]
_LEAVING = "Leave, and lose what is not saved?"  # browsers don't pass on a page's own words for this
_HELD_STILL: WeakSet[Page] = WeakSet()


def has_open_box(page: Page) -> bool:
    """No script runs on such a page until the box is answered."""
    return page in _HELD_STILL


class Questions:
    def __init__(self, tab: Tab, ask: Ask):
        self.declined: str | None = None
        self.accepted = 0  # boxes, up to the last question that got a yes
        self.error: BaseException | None = None
        self.open = 0
        self.is_over = False
        self._seen = 0
        self._tab = tab
        self._ask = ask

    async def answer(self, dialog: Dialog) -> None:
        self.open += 1
        self._seen += 1
        self._tab.dialogs_seen += 1
        _HELD_STILL.add(self._tab.page)
        accepts = False
        try:
            accepts = await self._decide(dialog) and not self.is_over
        except BaseException as error:  # Playwright would keep it, Ctrl-C too, and leave the box open
            self.error = error
        _HELD_STILL.discard(self._tab.page)
        with suppress(Error):  # the caller's own handler came first
            await settled(dialog.accept() if accepts else dialog.dismiss())
        self.open -= 1

    async def _decide(self, dialog: Dialog) -> bool:
        if dialog.type == "alert":
            return True
        if self.error or self.declined is not None:
            return False
        if dialog.type == "prompt":
            raise StepError("the page asks for text in a box of the browser's own")
        question = _LEAVING if dialog.type == "beforeunload" else dialog.message
        if not await self._ask(question):
            self.declined = question
            return False
        self.accepted = self._seen
        return True


@asynccontextmanager
async def answering(tab: Tab, ask: Ask) -> AsyncIterator[Questions]:
    questions = Questions(tab, ask)

    def handler(dialog: Dialog) -> Awaitable[None] | None:
        return questions.answer(dialog) if tab.is_async else finish(questions.answer(dialog))

    tab.page.on("dialog", handler)
    try:
        yield questions
        while questions.open:
            await tab.pause()
            await tab.pause()  # one box may follow another
    finally:
        questions.is_over = True
        tab.page.remove_listener("dialog", handler)
    if questions.accepted and tab.gestures:
        tab.gestures[-1] = replace(tab.gestures[-1], accepted_dialogs=questions.accepted)
    if questions.error:
        raise questions.error
