"""The tab that the server is in. A tab that crashes or freezes is replaced, and the cookies are kept."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any, TypeVar

from playwright.async_api import Page, Request

from flin.browser.launching import browser_page_async
from flin.browser.records import BrowserError

T = TypeVar("T")

NO_PAGE = "No page is open: call open_page first."
_GLANCE = 1.0  # seconds between two looks at whether the page answers
_GRACE = 3.0  # seconds, on top of two timeouts, that a page may stay silent
_LOST = "The tab {}, and was closed. A step under way may have been made. Call open_page to go on."
_LOADING = "The page is still waiting for its server. A step under way may have been made. Try again later."


class Window:
    def __init__(self, *, headed: bool, timeout: float):
        self._headed = headed
        self._patience = 2 * timeout + _GRACE
        self._resources = AsyncExitStack()
        self._page: Page | None = None
        self._has_crashed = False
        self._navigation: Request | None = None
        self._handlers: dict[Any, Callable[[Any], None]] = {
            "crash": self._note_crash,
            "request": self._note_request,
            "response": lambda response: self._note_end(response.request),
            "requestfailed": self._note_end,
        }

    @property
    def page(self) -> Page:
        if self._page is None or self._page.is_closed():
            raise BrowserError(NO_PAGE)
        return self._page

    async def working_page(self) -> Page:
        """The tab, or a new one if it is of no more use."""
        old = self._page
        if old and not old.is_closed() and await self._answers(_GRACE) and not self._has_crashed:
            return old
        if old and (browser := old.context.browser) and browser.is_connected():
            await old.close()
            page = await old.context.new_page()
        else:
            await self.close()
            page = await self._resources.enter_async_context(browser_page_async(headed=self._headed))
        self.follow(page)
        return page

    def follow(self, page: Page) -> None:
        if page is self._page:
            return
        for event, handler in self._handlers.items():
            if self._page:
                self._page.remove_listener(event, handler)
            page.on(event, handler)
        self._page, self._has_crashed, self._navigation = page, False, None

    async def watch(self, work: Coroutine[Any, Any, T]) -> T:
        """Playwright puts no time limit on a script, so work on a frozen page would never end."""
        task, silence = asyncio.create_task(work), asyncio.create_task(self._until_silent())
        try:
            await asyncio.wait([task, silence], return_when=asyncio.FIRST_COMPLETED)
            if self._has_crashed or not task.done():
                raise BrowserError(await self._give_up())
            return task.result()
        finally:
            task.cancel()
            silence.cancel()
            task.add_done_callback(lambda done: done.cancelled() or done.exception())

    async def close(self) -> None:
        await self._resources.aclose()

    async def _give_up(self) -> str:
        # Chromium holds scripts back while it waits for a document, and that may be an order's answer.
        if self._navigation and not self._has_crashed:
            return _LOADING
        why, self._has_crashed = "crashed" if self._has_crashed else "froze", False
        if self._page:
            await self._page.close()
        return _LOST.format(why)

    async def _until_silent(self) -> None:
        await asyncio.sleep(_GLANCE)
        while not self._has_crashed and await self._answers(self._patience):
            await asyncio.sleep(_GLANCE)

    async def _answers(self, seconds: float) -> bool:
        frames = [frame for frame in self._page.frames if frame.url] if self._page else []
        echoes = asyncio.gather(*(frame.evaluate("0") for frame in frames), return_exceptions=True)
        try:
            await asyncio.wait_for(echoes, seconds)
        except TimeoutError:
            return False
        return True

    def _note_crash(self, _: Page) -> None:
        self._has_crashed = True

    def _note_request(self, request: Request) -> None:
        if request.is_navigation_request():
            self._navigation = request

    def _note_end(self, request: Request) -> None:
        if request == self._navigation:
            self._navigation = None
