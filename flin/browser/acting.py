"""The public functions, each for Playwright's async API and for its sync one."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from playwright import async_api

from flin.browser.bridge import for_sync_api
from flin.browser.executor import Confirm
from flin.browser.options import AnyLocator, Files
from flin.browser.records import ActResult
from flin.browser.runner import CommandRunner
from flin.limits import TIMEOUT
from flin.page import Page
from flin.parser import Parser
from flin.planner import Given


async def act_async(
    page: async_api.Page,
    command: str,
    secrets: Mapping[str, str] | None = None,
    confirm: Confirm | None = None,
    *,
    parser: Parser | None = None,
    now: datetime | None = None,
    locale: str | None = None,
    timeout: float = TIMEOUT,
    files: Files = (),
    origins: Iterable[str] = (),
    scope: AnyLocator | None = None,
) -> ActResult:
    """Parses a command on a live page and, if the result is `ok`, carries it out.

    A command of several actions is done clause by clause.
    `secrets` fills the command's `{{name}}` placeholders as they are typed. `confirm` is asked before a
    step that spends, destroys or sends, and only `True` is a yes. `timeout` is the seconds that a step waits
    for its control, and for the page's answer. Only `files` can be uploaded. `origins` are those of other
    sites' frames that may be given a secret. With `scope`, only what is inside that locator is read.
    """
    async with CommandRunner(page, secrets, timeout, files=files, origins=origins, scope=scope) as runner:
        return await runner.act(command, confirm, parser, now, locale)


async def perform_async(
    page: async_api.Page,
    action: str,
    values: Mapping[str, Given] | None = None,
    *,
    submit: bool | str = False,
    secrets: Mapping[str, str] | None = None,
    confirm: Confirm | None = None,
    timeout: float = TIMEOUT,
    files: Files = (),
    origins: Iterable[str] = (),
    scope: AnyLocator | None = None,
) -> ActResult:
    """Carries out an action (its id or name) that a person or a language model chose, with the same care."""
    async with CommandRunner(page, secrets, timeout, files=files, origins=origins, scope=scope) as runner:
        return await runner.carry_out(await runner.plan(action, values or {}, submit=submit), confirm)


async def read_page_async(
    page: async_api.Page, secrets: Mapping[str, str] | None = None, *, scope: AnyLocator | None = None
) -> Page:
    """The actions that a live page offers now."""
    async with CommandRunner(page, secrets, scope=scope) as runner:
        return await runner.look()


act = for_sync_api(act_async)
perform = for_sync_api(perform_async)
read_page = for_sync_api(read_page_async)
