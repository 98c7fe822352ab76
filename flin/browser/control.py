"""One live element: what it holds, and the gestures made on it."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from playwright.async_api import ElementHandle, Error, TimeoutError

from flin.browser.bridge import settled
from flin.browser.onlookers import onlooker_of
from flin.browser.paths import Path, is_frame
from flin.browser.records import Gesture, StepError
from flin.browser.safety.origins import check_origin
from flin.browser.safety.secrets import reveal
from flin.browser.tab import FrameScripts, Tab
from flin.placeholders import PLACEHOLDER

REACTION = 1.0  # seconds for a page to show that a gesture took effect
BLUR = "element => element.blur()"
_TYPING = frozenset({"fill", "type"})
_UNTIMED = frozenset({"dispatch_event", "evaluate", "focus"})
_CHECKED = frozenset({"fill", "select_option", "click", "dblclick", "hover"})  # by Playwright, unless forced
_SELECT = """select => {{
    for (const option of select.options) option.selected = {}.includes(option.index);
    for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, {{ bubbles: true }}));
}}"""
_MOST_REDRAWS = 10


@dataclass(frozen=True, slots=True)
class State:
    kind: str  # see `kindOf` in js/widgets/kinds.js
    type: str
    label: str
    hint: str
    value: str
    chosen: list[str]  # labels
    indices: list[int]  # of a select's chosen options
    chips: list[str]  # the choices that have a cross to take them out
    stored: str  # in the hidden partner of a box that suggests
    checked: bool
    is_enabled: bool
    is_editable: bool
    is_invalid: bool
    is_in_view: bool
    is_multiple: bool
    is_search: bool
    may_suggest: bool


Check = Callable[[State], bool]


class Control:
    def __init__(self, tab: Tab, scripts: FrameScripts, handle: ElementHandle, path: Path = ()):
        self.tab = tab
        self.scripts = scripts
        self.handle = handle
        self._path = path

    @classmethod
    async def find(cls, tab: Tab, path: Path) -> "Control | None":
        """Raises Playwright's error if the document that was read has gone."""
        scripts = await tab.main_scripts()
        for end in (place for place, selector in enumerate(path[:-1], 1) if is_frame(selector)):
            element = await scripts.element("find", list(path[len(scripts.path) : end]))
            if not element or not (frame := await settled(element.content_frame())):
                return None
            scripts = await tab.scripts_in(frame, path[:end])
        element = await scripts.element("find", list(path[len(scripts.path) :]))
        return cls(tab, scripts, element, path) if element else None

    async def ask(self, function: str, *arguments: object) -> Any:
        return await self.scripts.ask(function, self.handle, *arguments)

    async def related(self, function: str, *arguments: object) -> "Control | None":
        element = await self.scripts.element(function, self.handle, *arguments)
        return Control(self.tab, self.scripts, element) if element else None

    async def state(self) -> State:
        state = await self.ask("stateIfAttached" if self._path else "stateOf")
        if state is None:  # the page has drawn it afresh
            if not (fresh := await self.related("redrawn", list(self._path[len(self.scripts.path) :]))):
                raise GoneError
            self.handle = fresh.handle
            state = await self.ask("stateOf")
        return State(**state)

    async def comes_to(self, check: Check, seconds: float | None = REACTION) -> bool:
        async def holds() -> bool:
            return check(await self.state())

        return await self.tab.until(holds, seconds)

    async def do(
        self,
        method: str,
        argument: str | tuple[str, ...] | None = None,
        *,
        force: bool = False,
        **options: object,
    ) -> None:
        """Makes a gesture and records it. This is the one place where a secret goes to the page."""
        if method in _CHECKED and await self.scripts.upsets_playwright():
            if method == "select_option":  # which checks even when it is forced
                return await self.do("evaluate", _SELECT.format(json.dumps(options["index"])))
            force = True
        gesture = Gesture(method, self._path or await self.current_path(), argument, force, options=options)
        onlooker_of(self.tab.page).before_gesture(gesture.path)
        arguments: list[object] = [list(argument)] if isinstance(argument, tuple) else [argument]
        if method in _TYPING and isinstance(argument, str) and PLACEHOLDER.search(argument):
            await check_origin(self.tab, self.scripts)
            await self.ask("markSecret")
            arguments = [reveal(argument, self.tab.secrets)]
        limit = {} if method in _UNTIMED else {"timeout": 1000 * self.tab.timeout}
        forced = {"force": True} if force else {}
        await self._call(method, () if argument is None else arguments, options | limit | forced)
        self.tab.record(gesture)

    async def _call(self, method: str, arguments: Sequence[object], options: Mapping[str, object]) -> None:
        dialogs = self.tab.dialogs_seen
        for tries_left in reversed(range(_MOST_REDRAWS)):
            try:
                await settled(getattr(self.handle, method)(*arguments, **options))
                return
            except Error as error:
                if _has_landed(method, error, was_held_up=self.tab.dialogs_seen > dialogs):
                    return
                if not tries_left or "not attached" not in error.message:
                    raise
            if not (copy := await self.related("latest")):
                raise GoneError
            self.handle = copy.handle
            if method in _CHECKED and tries_left < _MOST_REDRAWS - 1:
                options = {**options, "force": True}  # no copy lasts for as long as Playwright's checks take

    async def blur(self) -> None:
        await self.do("evaluate", BLUR)

    async def current_path(self) -> Path:
        for by_position in (False, True):
            (path,) = await self.scripts.ask("pathsOf", [self.handle], by_position, False)
            if not path:
                raise GoneError
            if not self.tab.redactor.is_in(path):
                break
        return (*self.scripts.path, *path)


def _has_landed(method: str, error: Error, *, was_held_up: bool) -> bool:
    """Playwright's clock runs on after a gesture: for a slow server, or a box that awaits the caller."""
    if method in {"click", "dblclick"}:
        _, was_begun, since = error.message.rpartition(f"performing {method} action")
        return bool(was_begun) and "retrying" not in since
    return isinstance(error, TimeoutError) and (was_held_up or method == "press")


class GoneError(StepError):
    def __init__(self) -> None:
        super().__init__("the control is no longer on the page as it was")
