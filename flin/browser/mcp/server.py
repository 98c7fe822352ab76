"""The MCP server: one browser page that an agent opens, reads and acts on."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from playwright.async_api import Error, Page

from flin.browser.bridge import settled
from flin.browser.executor import Confirm
from flin.browser.launching import browser_page_async, visit
from flin.browser.records import BrowserError
from flin.browser.runner import CommandRunner
from flin.browser.safety.secrets import secrets_in_environment
from flin.errors import FlinError
from flin.parser import Parser

_INSTRUCTIONS = """Operates a web page. Call open_page, then act with one plain English command at a time.
If act skips a command, call list_actions and then perform. Set confirm only once the user has agreed to that
payment, order or deletion. Write a secret as its placeholder; available: {secrets}."""


class PageTools:
    """The docstrings of the tools are what the agent reads."""

    def __init__(self, parser: Parser, *, headed: bool):
        self._parser = parser
        self._headed = headed
        self._page: Page | None = None
        self._resources = AsyncExitStack()
        self._turn = asyncio.Lock()  # agents send calls side by side, and there is one page

    async def open_page(self, url: str) -> dict[str, Any]:
        """Opens an http or https address in the browser, in place of the page that was open."""
        if not url.lower().startswith(("http://", "https://")):
            raise ToolError("Only http:// and https:// addresses can be opened.")
        async with self._runner(opening=True) as runner:
            await visit(runner.tab.page, url)
            return await _whereabouts(runner)

    async def list_actions(self) -> dict[str, Any]:
        """Lists the forms, menus, links and buttons on the page now, with their parameters and values."""
        async with self._runner() as runner:
            actions = [action.to_dict() for action in (await runner.look()).actions]
            return {**await _whereabouts(runner), "actions": actions}

    async def parse(self, command: str) -> dict[str, Any]:
        """Says which action, values and steps a command means, without touching the page."""
        async with self._runner() as runner:
            return (await runner.parse(command, self._parser)).to_dict()

    async def act(self, command: str, confirm: bool = False) -> dict[str, Any]:
        """Carries out one command, such as "sort by price". `outcome` is done, failed, skipped (not sure
        enough to act) or needs_confirmation (it pays, orders or deletes: ask the user, then set `confirm`).
        """
        async with self._runner() as runner:
            result = await runner.carry_out(await runner.parse(command, self._parser), _once(confirm))
            return {**result.to_dict(), **await _whereabouts(runner)}

    async def perform(
        self,
        action: str,
        values: dict[str, str | bool | int | float | list[str]] | None = None,
        submit: bool = False,
        confirm: bool = False,
    ) -> dict[str, Any]:
        """Carries out an action from list_actions, by its id, with values by parameter name. `submit` also
        submits the form. `outcome` and `confirm` are as for act.
        """
        async with self._runner() as runner:
            planned = await runner.plan(action, values or {}, submit=submit)
            result = await runner.carry_out(planned, _once(confirm))
            return {**result.to_dict(), **await _whereabouts(runner)}

    @asynccontextmanager
    async def lifespan(self, _: object) -> AsyncIterator[None]:
        async with self._resources:
            yield

    @asynccontextmanager
    async def _runner(self, *, opening: bool = False) -> AsyncIterator[CommandRunner]:
        async with self._turn:
            with _as_tool_errors():
                if self._page is None or self._page.is_closed():
                    if not opening:
                        raise BrowserError("No page is open: call open_page first.")
                    browser = browser_page_async(headed=self._headed)
                    self._page = await self._resources.enter_async_context(browser)
                async with CommandRunner(self._page, secrets_in_environment()) as runner:
                    yield runner


def _once(answer: bool) -> Confirm:
    """The user agreed to one thing, and not to whatever the page asks next."""
    answers = iter([answer])
    return lambda _: next(answers, False)


@contextmanager
def _as_tool_errors() -> Iterator[None]:
    """The SDK shows the agent the message of no other kind."""
    try:
        yield
    except FlinError as error:
        raise ToolError(str(error)) from None


async def _whereabouts(runner: CommandRunner) -> dict[str, str]:
    page, redact, title = runner.tab.page, runner.tab.redactor.redact, ""
    with suppress(Error):  # it is on its way to another page
        title = await settled(page.title())
    return {"url": redact(page.url), "title": redact(title)}


def build_server(parser: Parser, *, headed: bool = False) -> MCPServer[None]:
    tools = PageTools(parser, headed=headed)
    placeholders = ", ".join("{{" + name + "}}" for name in secrets_in_environment()) or "none"
    instructions = _INSTRUCTIONS.format(secrets=placeholders)
    server = MCPServer("flin", instructions=instructions, lifespan=tools.lifespan, log_level="WARNING")
    server.add_tool(tools.open_page)
    for reader in (tools.list_actions, tools.parse):
        server.add_tool(reader, annotations=ToolAnnotations(read_only_hint=True))
    for actor in (tools.act, tools.perform):
        server.add_tool(actor, annotations=ToolAnnotations(destructive_hint=True))
    return server
