"""The MCP server: a session in a browser, which an agent opens, reads and acts on."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Annotated

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import InputRequiredResult, ToolAnnotations
from pydantic import Field

from flin.browser.mcp.driver import Driver, Reply
from flin.browser.mcp.listing import listing
from flin.browser.mcp.window import Window
from flin.browser.options import Files, Options
from flin.browser.safety.secrets import secrets_in_environment
from flin.browser.session import AsyncSession
from flin.conversation.agreeing import agrees
from flin.limits import MAX_COMMAND_CHARACTERS, TIMEOUT
from flin.page import Page
from flin.parser import Parser
from flin.placeholders import placeholder_for

_INSTRUCTIONS = """Operates a web page. Call open_page, then act with one plain English command at a time.
If act skips a command, call list_actions with that command, and then perform. On needs_confirmation, show the
reason to the user, and only if they agree repeat the same call with confirm. Write a secret as its
placeholder; available: {secrets}. Files that can be uploaded: {files}."""


class PageTools:
    """The docstrings of the tools are what the agent reads."""

    def __init__(self, parser: Parser, driver: Driver):
        self._parser = parser
        self._driver = driver

    async def open_page(self, url: str) -> Reply:
        """Opens an http or https address in the browser, in place of the page that was open."""
        if not url.lower().startswith(("http://", "https://")):
            raise ToolError("Only http:// and https:// addresses can be opened.")
        return await self._driver.open(url)

    async def list_actions(self, command: str = "", start: Annotated[int, Field(ge=0)] = 0) -> Reply:
        """Lists the forms, menus, links and buttons on the page now, with their parameters and values. Give
        `command` to have the best for it first, and its values kept where a long list is cut. For more,
        pass the reply's `next_start` as `start`.
        """
        page, whereabouts = await self._driver.read(_look)
        actions = (
            await asyncio.to_thread(self._parser.best_actions, command, page) if command else page.actions
        )
        return {**whereabouts, **listing(actions, command, start)}

    async def parse(self, command: str) -> Reply:
        """Says which action, values and steps a command means, without touching the page."""
        result, _ = await self._driver.read(lambda session: session.preview(command))
        return result.to_dict()

    async def act(
        self, command: str, confirm: bool = False, *, context: Context
    ) -> Reply | InputRequiredResult:
        """Carries out one command, such as "sort by price". `outcome` is done, failed, skipped (not sure
        enough to act) or needs_confirmation: ask the user, and if they agree repeat the call with `confirm`.
        `confirm` answers only the question just asked, so on a first call it does nothing. A command of
        several actions is done in turn, and `parts` has a result for each that was tried. A command may
        follow up the last ("make it three", "undo"), answer its `question`, or switch or close tabs.
        """
        is_a_yes = (
            len(command) <= MAX_COMMAND_CHARACTERS
            and bool(command.strip())
            and agrees(self._parser.read(command))
        )
        return await self._driver.carry_out(
            ("act", command),
            lambda session, ask: session.take_turn(command, ask),
            confirm,
            context,
            is_a_yes=is_a_yes,
        )

    async def perform(
        self,
        action: str,
        values: dict[str, str | bool | int | float | list[str]] | None = None,
        submit: bool | str = False,
        confirm: bool = False,
        *,
        context: Context,
    ) -> Reply | InputRequiredResult:
        """Carries out an action from list_actions, by its id, with values by parameter name. `submit` also
        submits the form: true, or a caption from its `buttons`. `outcome` and `confirm` are as for act.
        """
        chosen = (action, values or {}, submit)
        return await self._driver.carry_out(
            ("perform", *chosen), lambda session, ask: session.take_choice(*chosen, ask), confirm, context
        )


async def _look(session: AsyncSession) -> Page:
    async with session.runner() as runner:
        return await runner.look()


def build_server(
    parser: Parser,
    *,
    headed: bool = False,
    timeout: float = TIMEOUT,
    files: Files = (),
    origins: Sequence[str] = (),
) -> MCPServer[None]:
    options = Options.of(timeout, files, origins, None)
    window = Window(headed=headed, timeout=timeout)
    tools = PageTools(parser, Driver(window, options, parser))

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        try:
            yield
        finally:
            await window.close()

    instructions = _INSTRUCTIONS.format(
        secrets=", ".join(map(placeholder_for, secrets_in_environment())) or "none",
        files=", ".join(file.name for file in options.files) or "none",
    )
    server = MCPServer(
        "flin", version=version("flin"), instructions=instructions, lifespan=lifespan, log_level="WARNING"
    )
    server.add_tool(tools.open_page)
    for reader in (tools.list_actions, tools.parse):
        server.add_tool(reader, annotations=ToolAnnotations(read_only_hint=True))
    for actor in (tools.act, tools.perform):
        server.add_tool(actor, annotations=ToolAnnotations(destructive_hint=True))
    return server
