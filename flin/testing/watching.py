"""Notes what the report and the export need of one step, while its targets are still on the page."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import Locator, Page

from flin.browser.export import css_locator, statements
from flin.browser.onlookers import Onlooker
from flin.browser.paths import Path, path_of
from flin.browser.records import Gesture
from flin.results import Step
from flin.testing.naming import by_name, by_selectors
from flin.testing.pictures import picture_of
from flin.testing.runs import Picture

_SHOWN_BEFORE = frozenset({"click", "double_click", "press", "open_in_tab", "drag"})  # it may leave the page


class Watcher(Onlooker):
    def __init__(self, current_page: Callable[[], Page], *, takes_pictures: bool, names_targets: bool):
        self.seconds = 0.0  # that it took itself, which are not the step's
        self._current_page = current_page
        self._takes_pictures = takes_pictures
        self._names_targets = names_targets
        self._place: tuple[Page, str] | None = None  # of the targets
        self._targets: list[Locator] = []
        self._picture: Picture | None = None
        self._names: defaultdict[Path, deque[str]] = defaultdict(deque)

    def before_step(self, step: Step) -> None:
        if not self._takes_pictures:
            return
        page, path = self._page(), path_of(step)
        if path:
            self._targets.append(by_selectors(page, path).live)
        with self._timed():
            self._picture = picture_of(page, self._targets) if path and step.op in _SHOWN_BEFORE else None

    def before_gesture(self, path: Path) -> None:
        if self._names_targets:
            with self._timed():
                self._names[path].append(by_name(self._current_page(), path).code)

    def picture(self, *, has_failed: bool, about: Sequence[Locator]) -> Picture | None:
        """A click is shown as it is about to be made; anything else, and any failure, as it left the page."""
        if not self._takes_pictures or (self._picture and not has_failed):
            return self._picture
        page = self._page()
        return picture_of(page, [*self._targets, *about])

    def code(self, gestures: Sequence[Gesture]) -> list[str]:
        def named(path: Path) -> str:
            return self._names[path].popleft() if self._names[path] else css_locator(path)

        return [line for gesture in gestures for line in statements(gesture, named)]

    def _page(self) -> Page:
        """Forgets the targets of any other page."""
        page = self._current_page()
        if self._place != (page, page.url):
            self._place, self._targets = (page, page.url), []
        return page

    @contextmanager
    def _timed(self) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds += time.perf_counter() - start
