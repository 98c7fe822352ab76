"""Answers the browser's own alert() and confirm() boxes during a click, and notes what they said."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from playwright.async_api import Dialog, Error

from flin.browser.bridge import finish, settled
from flin.browser.tab import Tab


@dataclass
class Questions:
    declined: str | None = None
    accepted: bool = False


@contextmanager
def answering(tab: Tab, *, agree: bool) -> Iterator[Questions]:
    questions = Questions()

    async def answer(dialog: Dialog) -> None:
        is_question = dialog.type in {"confirm", "prompt"}
        accepts = not is_question or (agree and dialog.type == "confirm")
        with suppress(Error):  # the caller's own handler came first
            await settled(dialog.accept() if accepts else dialog.dismiss())
            questions.accepted |= is_question and accepts
            questions.declined = questions.declined if accepts else dialog.message

    def handler(dialog: Dialog) -> Awaitable[None] | None:
        return answer(dialog) if tab.is_async else finish(answer(dialog))

    tab.page.on("dialog", handler)
    try:
        yield questions
    finally:
        tab.page.remove_listener("dialog", handler)
