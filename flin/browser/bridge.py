"""Lets one body of async code drive both of Playwright's APIs.

Every call to Playwright is wrapped in `settled`. On the sync API it has finished already, so the coroutine
never suspends, and `finish` runs it to its end with no event loop.
"""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from inspect import isawaitable
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from playwright import async_api, sync_api

from flin.browser.records import BrowserError

P = ParamSpec("P")
T = TypeVar("T")


async def settled(call: Awaitable[T]) -> T:
    outcome: object = call
    return cast(T, await outcome if isawaitable(outcome) else outcome)


def finish(coroutine: Coroutine[Any, Any, T]) -> T:
    __tracebackhide__ = True
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return cast(T, stop.value)
    coroutine.close()
    raise TypeError("An async callback needs an async page, and act_async.")


def for_sync_api(
    function: Callable[Concatenate[async_api.Page, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate[sync_api.Page, P], T]:
    @wraps(function)
    def run(page: sync_api.Page, *arguments: P.args, **options: P.kwargs) -> T:
        __tracebackhide__ = True  # pytest then points at the caller's line
        if isinstance(page, async_api.Page):
            raise BrowserError(f"This page is from Playwright's async API: await {function.__name__}.")
        return finish(function(cast(async_api.Page, page), *arguments, **options))

    run.__name__ = run.__qualname__ = function.__name__.removesuffix("_async")
    return cast(Callable[Concatenate[sync_api.Page, P], T], run)
