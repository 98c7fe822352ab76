"""What the caller allows a command, checked once."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import cast

from playwright import async_api, sync_api

from flin.browser.addresses import checked_origin
from flin.browser.records import BrowserError

Files = Iterable[str | os.PathLike[str]]
AnyLocator = async_api.Locator | sync_api.Locator


@dataclass(frozen=True, slots=True)
class Options:
    timeout: float
    files: tuple[Path, ...]
    origins: frozenset[str]
    scope: async_api.Locator | None  # a sync locator has the same methods: see `bridge`

    @classmethod
    def of(cls, timeout: float, files: Files, origins: Iterable[str], scope: AnyLocator | None) -> "Options":
        if not isinstance(timeout, int | float) or not isfinite(timeout) or timeout <= 0:
            raise BrowserError("`timeout` is a number of seconds, above 0.")
        if not isinstance(scope, AnyLocator | None):
            raise BrowserError(f"`scope` is a Playwright locator, not {type(scope).__name__}.")
        return cls(
            timeout,
            tuple(dict.fromkeys(map(_checked_file, _listed("files", files)))),
            frozenset(map(checked_origin, _listed("origins", origins))),
            cast(async_api.Locator | None, scope),
        )


def _listed(name: str, given: object) -> list[object]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable | None):
        raise BrowserError(f"`{name}` is a list, not {type(given).__name__}.")
    return list(given or ())


def _checked_file(given: object) -> Path:
    if not isinstance(given, str | os.PathLike) or not Path(given).is_file():
        raise BrowserError(f"Can't offer {given} for upload: it is not a file.")
    return Path(given).absolute()
