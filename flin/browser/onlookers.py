"""Lets a report or an export see each target while it is still on the page."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import BrowserContext

from flin.browser.paths import Path
from flin.browser.tab import AnyPage
from flin.results import Step


class Onlooker:
    """Sees nothing. A subclass uses Playwright's sync API, and leaves the page as it is."""

    def before_step(self, step: Step) -> None:
        pass

    def before_gesture(self, path: Path) -> None:
        pass


_NOBODY = Onlooker()
_ONLOOKERS: dict[object, Onlooker] = {}


def onlooker_of(page: AnyPage) -> Onlooker:
    return _ONLOOKERS.get(page.context, _NOBODY)


@contextmanager
def looking_on(context: BrowserContext, onlooker: Onlooker) -> Iterator[None]:
    _ONLOOKERS[context] = onlooker
    try:
        yield
    finally:
        del _ONLOOKERS[context]
