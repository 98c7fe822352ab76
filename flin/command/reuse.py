"""A command is put to the networks many times: by clause, by page, and again once a menu has opened.

It may hold a secret, so what they made of it is kept only until it has been answered or carried out.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_KEPT: ContextVar[dict[Hashable, Any] | None] = ContextVar("kept", default=None)


@contextmanager
def one_command() -> Iterator[None]:
    """Inside another, it adds to that one's."""
    kept = _KEPT.get()
    token = _KEPT.set({} if kept is None else kept)
    try:
        yield
    finally:
        _KEPT.reset(token)


def once_a_command(function: Callable[P, T]) -> Callable[P, T]:
    """Caches a function of hashable arguments, within `one_command`."""

    @wraps(function)
    def cached(*arguments: P.args, **options: P.kwargs) -> T:
        kept, key = _KEPT.get(), (function, arguments, *options.items())
        if kept is None:
            return function(*arguments, **options)
        if key not in kept:
            kept[key] = function(*arguments, **options)
        answer: T = kept[key]
        return answer

    return cached
