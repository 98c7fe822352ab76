"""One live element: what it holds, and the gestures made on it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playwright.async_api import ElementHandle, Error, TimeoutError

from flin.browser.bridge import settled
from flin.browser.paths import Path, is_frame
from flin.browser.records import Gesture, StepError
from flin.browser.safety.secrets import PLACEHOLDER, reveal
from flin.browser.tab import FrameScripts, Tab

REACTION = 1.0  # seconds for a page to show that a gesture took effect
_TYPING = frozenset({"fill", "type"})
_UNTIMED = frozenset({"dispatch_event", "evaluate"})


@dataclass(frozen=True, slots=True)
class State:
    kind: str  # see `kindOf` in widgets.js
    type: str
    label: str
    hint: str
    value: str
    chosen: list[str]
    checked: bool
    is_enabled: bool
    is_editable: bool
    is_invalid: bool
    is_in_view: bool
    is_search: bool
    may_suggest: bool


Check = Callable[[State], bool]


class Control:
    def __init__(self, tab: Tab, kit: FrameScripts, handle: ElementHandle, path: Path = ()):
        self.tab = tab
        self.kit = kit
        self._handle = handle
        self._path = path

    @classmethod
    async def find(cls, tab: Tab, path: Path) -> "Control | None":
        try:
            return await cls._follow(tab, path)
        except Error:  # the page has navigated, and taken the scripts with it
            await tab.release()
            await tab.loaded()
            return await cls._follow(tab, path)

    @classmethod
    async def _follow(cls, tab: Tab, path: Path) -> "Control | None":
        kit = await tab.main_kit()
        for end in (place for place, selector in enumerate(path[:-1], 1) if is_frame(selector)):
            element = await kit.element("find", list(path[len(kit.path) : end]))
            if not element or not (frame := await settled(element.content_frame())):
                return None
            kit = await tab.kit(frame, path[:end])
        element = await kit.element("find", list(path[len(kit.path) :]))
        return cls(tab, kit, element, path) if element else None

    async def ask(self, function: str, *arguments: object) -> Any:
        return await self.kit.ask(function, self._handle, *arguments)

    async def related(self, function: str, *arguments: object) -> "Control | None":
        element = await self.kit.element(function, self._handle, *arguments)
        return Control(self.tab, self.kit, element) if element else None

    async def state(self) -> State:
        state = await self.ask("stateIfAttached" if self._path else "stateOf")
        if state is None:  # the page has drawn it afresh
            if not (fresh := await self.find(self.tab, self._path)):
                raise GoneError
            self.kit, self._handle = fresh.kit, fresh._handle
            state = await self.ask("stateOf")
        return State(**state)

    async def comes_to(self, check: Check, seconds: float | None = REACTION) -> bool:
        async def holds() -> bool:
            return check(await self.state())

        return await self.tab.until(holds, seconds)

    async def do(
        self, method: str, argument: str | tuple[str, ...] | None = None, *, force: bool = False
    ) -> None:
        """Makes a gesture and records it. This is the one place where a secret goes to the page."""
        gesture = Gesture(method, self._path or await self._current_path(), argument, force)
        arguments: list[object] = [list(argument)] if isinstance(argument, tuple) else [argument]
        if method in _TYPING and isinstance(argument, str) and PLACEHOLDER.search(argument):
            await self.ask("markSecret")
            arguments = [reveal(argument, self.tab.secrets)]
        options: dict[str, object] = {} if method in _UNTIMED else {"timeout": 1000 * self.tab.timeout}
        options |= {"force": True} if force else {}
        dialogs = self.tab.dialogs_seen
        try:
            await settled(getattr(self._handle, method)(*(() if argument is None else arguments), **options))
        except TimeoutError as error:
            # Playwright's clock runs on while the caller thinks over a box that the gesture opened.
            has_landed = method != "click" or "performing click action" in error.message
            if self.tab.dialogs_seen == dialogs or not has_landed:
                raise
        self.tab.record(gesture)

    async def blur(self) -> None:
        await self.do("evaluate", "element => element.blur()")

    async def _current_path(self) -> Path:
        for by_position in (False, True):
            (path,) = await self.kit.ask("pathsOf", [self._handle], by_position)
            if not path:
                raise GoneError
            if not self.tab.redactor.is_in(path):
                break
        return (*self.kit.path, *path)


class GoneError(StepError):
    def __init__(self) -> None:
        super().__init__("the control is no longer on the page")
