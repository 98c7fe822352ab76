"""Runs the server's calls on its page, one at a time, and keeps the one that waits for a yes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import InputRequiredResult
from playwright.async_api import Error, Page

from flin.browser.executor import Confirm
from flin.browser.launching import visit
from flin.browser.mcp.eliciting import can_elicit, elicit
from flin.browser.mcp.pending import Call, Job
from flin.browser.mcp.window import NO_PAGE, Window
from flin.browser.options import Options
from flin.browser.records import ActResult, BrowserError
from flin.browser.safety.dialogs import has_open_box
from flin.browser.safety.grants import with_consent_asked
from flin.browser.safety.secrets import secrets_in_environment
from flin.browser.session import AsyncSession
from flin.browser.tab import redactor_of
from flin.errors import FlinError
from flin.parser import Parser

Reply = dict[str, Any]
T = TypeVar("T")

_LONGEST_TITLE = 300
_LONGEST_URL = 2000


class Driver:
    def __init__(self, window: Window, options: Options, parser: Parser):
        self._window = window
        self._parser = parser
        self._session: AsyncSession | None = None  # since the last page was opened
        self._options = options
        self._job: Job | None = None
        self._asked_at = ""  # the page's address when the job last stopped
        self._left_off: dict[str, int] = {}  # by its call, the later clause whose question is unanswered
        self._lock = asyncio.Lock()  # agents send calls side by side, and there is one page

    async def open(self, url: str) -> Reply:
        async with self._turn():
            with suppress(FlinError):  # a lost tab is about to be replaced
                self._current()
                await self._withdraw()
            page, given = await self._window.working_page(), self._options
            self._session = AsyncSession(
                page,
                secrets_in_environment(),
                parser=self._parser,
                timeout=given.timeout,
                files=given.files,
                origins=given.origins,
            )
            await visit(page, url)
            return await self._whereabouts(page)

    async def read(self, look: Callable[[AsyncSession], Coroutine[Any, Any, T]]) -> tuple[T, Reply]:
        """A question can wait while the page is read, unless the page's own box holds the page still."""
        async with self._turn():
            if has_open_box(self._current().page):
                await self._withdraw()
            return await self._window.watch(look(self._current())), await self._whereabouts(self._window.page)

    async def carry_out(
        self,
        call: Call,
        do: Callable[[AsyncSession, Confirm], Coroutine[Any, Any, ActResult]],
        confirm: bool,
        context: Context,
        *,
        is_a_yes: bool = False,
    ) -> Reply | InputRequiredResult:
        """A call that `is_a_yes` stands for the waiting one, with `confirm`."""
        async with self._turn():
            job, session = self._job, self._current()
            if job and job.question and is_a_yes and session.page.url == self._asked_at:
                call, confirm = job.call, True
            if not (job and job.question and job.call == call and session.page.url == self._asked_at):
                await self._withdraw()
                self._refuse_to_repeat(call, confirm or can_elicit(context))
                job = self._job = Job(call, partial(do, session))
                confirm = False
            result = await self._go_on(job, True if confirm and not can_elicit(context) else None)
            while job.question and can_elicit(context):
                if not isinstance(answer := await elicit(context, job.question), bool):
                    return answer
                result = await self._go_on(job, answer)
            result = with_consent_asked(result) if job.question else result
            return {**result.to_dict(), **await self._whereabouts(session.page)}

    async def _go_on(self, job: Job, answer: bool | None) -> ActResult:
        session = self._current()
        result = await self._window.watch(job.go_on(answer))
        page = session.page
        self._asked_at = page.url
        if job.question and len(result.parts) > 1:
            self._left_off[repr(job.call)] = len(result.parts)
        else:
            self._left_off.pop(repr(job.call), None)
        return result

    def _refuse_to_repeat(self, call: Call, may_be_a_yes: bool) -> None:
        """A yes that comes too late must not do a command's earlier clauses again."""
        if (waited := self._left_off.pop(repr(call), 0)) and may_be_a_yes:
            raise ToolError(
                f"The question about clause {waited} has lapsed, and the clauses before it were done."
                " Send the rest as a new command."
            )

    async def _withdraw(self) -> None:
        if self._job and self._job.question:
            await self._window.watch(self._job.withdraw())

    def _current(self) -> AsyncSession:
        """The session, with the window on its tab."""
        if not self._session or self._session.page.is_closed():
            raise BrowserError(NO_PAGE)
        self._window.follow(self._session.page)
        return self._session

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except FlinError as error:  # the SDK shows the agent the message of no other kind
                raise ToolError(str(error)) from None

    async def _whereabouts(self, page: Page) -> dict[str, str]:
        title = ""
        redactor = redactor_of(page)
        redactor.learn(secrets_in_environment())
        # It may be on its way to another page, and what was done must still be told.
        with suppress(Error, TimeoutError):
            title = "" if has_open_box(page) else await asyncio.wait_for(page.title(), self._options.timeout)
        return {
            "url": redactor.redact(page.url)[:_LONGEST_URL],
            "title": redactor.redact(title)[:_LONGEST_TITLE],
        }
