"""Lets one body of async code drive both of Playwright's APIs.

Every call to Playwright is wrapped in `settled`. On the sync API it has finished already, so the coroutine
never suspends, and `finish` runs it to its end with no event loop.
"""

from collections.abc import Awaitable, Coroutine
from inspect import isawaitable
from typing import Any, TypeVar, cast

T = TypeVar("T")


async def settled(call: Awaitable[T]) -> T:
    outcome: object = call
    return cast(T, await outcome if isawaitable(outcome) else outcome)


def finish(coroutine: Coroutine[Any, Any, T]) -> T:
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return cast(T, stop.value)
    coroutine.close()
    raise TypeError("An async callback needs an async page, and act_async.")
