"""The requests, navigations and new tabs that steps set off."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from playwright.async_api import Error, Frame, Page, Request, Response

from flin.browser.addresses import origin_of
from flin.browser.bridge import settled

_AWAITED = frozenset({"document", "fetch", "xhr", "script", "stylesheet"})
_BODY = 0.3  # seconds for a body after its headers; a stream, or one that nobody reads, never ends
_FOLLOW_UP = 0.05  # seconds for an answer to lead to the next request
_BURST = 0.05  # seconds within which like requests are one batch, and not a poll


class Traffic:
    def __init__(self, page: Page, timeout: float):
        self.requests = 0
        self.navigations = 0
        self.downloads = 0
        self.tabs: list[Page] = []
        self._page = page
        self._frame = page.main_frame  # where the step is made
        self._timeout = timeout
        self._deadlines: dict[Request, float] = {}
        self._first_seen: dict[object, float] = {}
        self._departure: Request | None = None

    @contextmanager
    def watching(self) -> Iterator[None]:
        self.requests, self.tabs = 0, []
        handlers: dict[Any, Callable[[Any], None]] = {
            "request": self._on_request,
            "response": self._on_response,
            "requestfinished": self._on_end,
            "requestfailed": self._on_end,
            "framenavigated": self._on_navigation,
            "popup": self._on_tab,
            "download": self._on_download,
        }
        for event, handler in handlers.items():
            self._page.on(event, handler)
        try:
            yield
        finally:
            for event, handler in handlers.items():
                self._page.remove_listener(event, handler)
            self._departure = None
            self._deadlines.clear()

    def begin_step(self, frame: Frame) -> None:
        self._frame = frame
        self._first_seen.clear()

    @property
    def is_waiting(self) -> bool:
        return max(self._deadlines.values(), default=0) > time.monotonic()

    @property
    def is_leaving(self) -> bool:
        """Chromium answers no script from the start of a navigation until the server has answered."""
        return self._departure is not None

    async def since_arrival(self) -> list[Request]:
        """The latest requests from the document's own on, also those that were made before any watching."""
        requests: list[Request] = []
        for request in filter(self._matters, await settled(self._page.requests())):
            requests = [request] if self._departs(request) else [*requests, request]
        return requests

    async def has_unanswered(self) -> bool:
        return any(not (one.existing_response or one.failure) for one in await self.since_arrival())

    def _on_request(self, request: Request) -> None:
        if not self._matters(request):
            return
        now = time.monotonic()
        if self._departs(request):
            self._departure = request
        elif now - self._first_seen.setdefault(_errand(request), now) > _BURST:
            return
        self.requests += 1
        self._deadlines[request] = now + self._timeout

    def _on_response(self, response: Response) -> None:
        if (request := response.request) not in self._deadlines:
            self._first_seen.setdefault(_errand(request), 0)  # a long poll, which the page will open again
        elif not self._departs(request):
            self._deadlines[request] = time.monotonic() + _BODY

    def _on_end(self, request: Request) -> None:
        if request in self._deadlines:
            self._deadlines[request] = time.monotonic() + _FOLLOW_UP
        if request == self._departure:
            self._departure = None

    def _on_navigation(self, frame: Frame) -> None:
        if frame != self._page.main_frame:
            return
        self.navigations += 1
        if self._departure and self._departure.existing_response:
            self._departure = None
            self._deadlines = dict.fromkeys(self._deadlines, time.monotonic() + _FOLLOW_UP)

    def _on_tab(self, tab: Page) -> None:
        self.tabs.append(tab)

    def _on_download(self, _: object) -> None:
        self.downloads += 1

    def _departs(self, request: Request) -> bool:
        return request.is_navigation_request() and request.frame == self._page.main_frame

    def _matters(self, request: Request) -> bool:
        """Other sites' frames, such as advertisements, are not waited for unless the step is in one."""
        with suppress(Error):  # a worker's request has no frame
            return request.resource_type in _AWAITED and (
                request.frame in (self._page.main_frame, self._frame)
                or origin_of(request.url) == origin_of(self._page.url)
            )
        return False


def _errand(request: Request) -> object:
    """What a poll repeats. Its counter or its clock may differ."""
    return (
        request.method,
        re.sub(r"\d+", "", request.url),
        re.sub(rb"\d+", b"", request.post_data_buffer or b""),
    )
