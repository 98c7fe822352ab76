"""Opens one opener after another, and puts the page back as it was."""

from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from urllib.parse import urldefrag

from playwright.async_api import Error

from flin.browser.bridge import settled
from flin.browser.deciding import View
from flin.browser.executor import Executor
from flin.browser.identity import same_element
from flin.browser.looking.openers import Key, Opener, in_view, newly_shown
from flin.browser.records import ActResult, Gesture
from flin.browser.snapshot.locating import numbers_of
from flin.browser.waiting import has_changed, settle
from flin.outline import Element
from flin.page import Page
from flin.parsing.narrowing.targets import CONTROLS
from flin.results import Operation, Result, Step, Unfolding

Closer = Callable[[], Awaitable[object]]


@dataclass(frozen=True, slots=True)
class _Level:
    opener: Opener
    before: Counter[Key]
    shown: frozenset[Key]
    was_in_dialog: bool
    tells_its_state: bool
    gestures_before: int


class Opening:
    def __init__(self, view: View):
        self._view = view
        self._levels: list[_Level] = []
        self.gestures: list[Gesture] = []  # that opened what is open now

    async def open(self, opener: Opener) -> list[Element]:
        """Returns what it has shown."""
        before, address = await self._view.read(), self._address()
        # The pointer goes first, since a click would shut a menu that the pointer's coming has opened.
        ways: list[Operation] = ["hover"] if opener.spot and opener.kind in {"hover", "menu"} else []
        ways += [] if opener.kind == "hover" else ["click"]
        shown: list[tuple[Key, Element]] = []
        gestures, meaning = len(self.gestures), Unfolding(True) if opener.kind == "node" else None
        for way in ways:
            made = await self._make(way, opener.element, opener.page, meaning=meaning)
            if way == "hover" and opener.kind == "menu":  # it may have been shown by its style alone
                self._view.forget()
            if not (made and made.gestures):
                return []
            if opener.kind != "tab" and self._address() != address:  # it was no opener after all
                await self._make("back")
                return []
            self.gestures += made.gestures
            shown = newly_shown(before.page, (await self._view.read()).page)
            if any(element.role in CONTROLS for _, element in shown):  # and not a tooltip
                break
        counts, keys = Counter(key for key, _ in in_view(before.page)), frozenset(key for key, _ in shown)
        tells = bool(await self._ask("isUnfolded", opener.element, opener.page))
        self._levels.append(_Level(opener, counts, keys, before.has_dialog, tells, gestures))
        return [element for _, element in shown]

    @property
    def route(self) -> tuple[Opener, ...]:
        return tuple(level.opener for level in self._levels)

    async def click(self, element: Element, page: Page) -> None:
        """For what changes the view, and opens nothing that is to be closed."""
        if made := await self._make("click", element, page):
            self.gestures += made.gestures

    async def close(self, depth: int = 0) -> None:
        """Leaves so many of the outer levels open."""
        while len(self._levels) > depth:
            level = self._levels.pop()
            del self.gestures[level.gestures_before :]
            opener = level.opener
            for peer in opener.peers:
                if await self._ask("isUnfolded", peer, opener.page) is False:
                    await self._make("click", peer, opener.page)
            for closer in self._closers(level):
                if not await self._is_open(level):
                    break
                await closer()
            if opener.kind == "hover" and not level.shown:  # or a tooltip would stay
                await self._take_pointer_away(reads_again=False)

    def _address(self) -> str:
        return urldefrag(self._view.tab.page.url).url

    def _closers(self, level: _Level) -> list[Closer]:
        opener = level.opener
        if opener.kind == "tab":
            return []
        if opener.kind == "node":
            return [partial(self._make, "click", opener.element, opener.page, meaning=Unfolding(False))]
        toggle: Closer = partial(self._toggle, opener)
        escape: Closer = partial(self._make, "press", value="Escape")
        away: list[Closer] = [self._take_pointer_away] if opener.spot or opener.element.hidden else []
        if level.was_in_dialog:  # Escape, or a click outside, could shut the dialog and lose what it holds
            return [*away, toggle]
        keys = [escape, toggle] if opener.kind == "menu" else [toggle, escape]
        return [*away, *keys, self._click_outside]

    async def _is_open(self, level: _Level) -> bool:
        if level.tells_its_state:
            return bool(await self._ask("isUnfolded", level.opener.element, level.opener.page))
        now = Counter(key for key, _ in in_view((await self._view.read()).page))
        return any(now[key] > level.before[key] for key in level.shown)

    async def _toggle(self, opener: Opener) -> None:
        if opener.kind != "hover" and await self._ask("isReachable", opener.element, opener.page):
            await self._make("click", opener.element, opener.page)

    async def _take_pointer_away(self, *, reads_again: bool = True) -> None:
        tab = self._view.tab
        with suppress(Error):
            kit = await tab.main_scripts()
            await kit.ask("watchStep", None)
            await settled(tab.page.mouse.move(-1, -1))
            await settle(tab, kit)
        if reads_again:
            self._view.forget()

    async def _click_outside(self) -> None:
        for kit in (await self._view.read()).frames:
            await kit.ask("clickOutside")
        await self._view.tab.pause()
        self._view.forget()

    async def _ask(self, function: str, element: Element, page: Page) -> bool | None:
        """None if the element is no longer there."""
        snapshot = await self._view.read()
        if not (found := _found_again(element, page, snapshot.page)):
            return None
        frame, number = numbers_of(found.target.selector)
        kit = snapshot.frames[frame]
        return bool(await kit.ask(function, await kit.element("elementNumbered", number)))

    async def _make(
        self,
        op: Operation,
        element: Element | None = None,
        page: Page | None = None,
        value: str | None = None,
        meaning: Unfolding | None = None,
    ) -> ActResult | None:
        """As any step is made, but with nobody to say yes. `page` is the reading that `element` is from."""
        view, snapshot = self._view, await self._view.read()
        found = _found_again(element, page, snapshot.page) if element and page else None
        if element and not found:
            return None
        step = Step(op, found.target.selector if found else None, value, meaning=meaning)
        made = await Executor(
            view.tab, await view.located(Result("ok", 1.0, steps=(step,))), None, snapshot
        ).run()
        is_unmoved = op == "hover" and made.outcome == "done" and not await has_changed(view.tab)
        if not is_unmoved:
            view.forget()
        return made


def _found_again(element: Element, old: Page, new: Page) -> Element | None:
    """Once it is open, what was "Expand Billing" to a screen reader is "Collapse Billing"."""
    if found := same_element(element, old, new):
        return found
    was, now = (
        [e for e in page.elements if e.is_opener and e.names[:1] == element.names[:1]] for page in (old, new)
    )
    return now[0] if len(was) == len(now) == 1 else None
