"""A Playwright page for the length of one command, with FLIN's scripts loaded into its frames."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import cache
from importlib.resources import files
from operator import attrgetter
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from playwright import sync_api
from playwright.async_api import ElementHandle, Error, Frame, JSHandle, Page

from flin.browser.addresses import origin_of
from flin.browser.bridge import settled
from flin.browser.options import Options
from flin.browser.paths import Path
from flin.browser.records import BrowserError, Gesture
from flin.browser.safety.secrets import Redactor
from flin.browser.traffic import Traffic
from flin.browser.vocabulary import english_script

T = TypeVar("T")
AnyPage = Page | sync_api.Page

_SCRIPTS = (
    "dom",
    "changes",
    "paths",
    "widgets",
    "openers",
    "stakes",
    "snapshot",
    "steps",
    "looking",
    "sights",
)
_DECLARED = re.compile(r"^(?:function (\w+)|const ([a-z]\w*) =)", re.M)
_CALL = """(scripts, [name, ...args]) =>
    scripts[name](...args.map((one) => (one instanceof Node && scripts.latest(one)) || one))"""
_PAUSE_MS = 40
_REACTION_MS = 20  # a frame, and the short timers with which pages put their work off
_REDACTORS: WeakKeyDictionary[object, Redactor] = WeakKeyDictionary()


def redactor_of(page: AnyPage) -> Redactor:
    """One for a whole browser context, whose pages share what a site knows."""
    return _REDACTORS.setdefault(page.context, Redactor())


def script(name: str) -> str:
    """One file of js/, or all those of one of its folders."""
    folder = files("flin.browser") / "js" / name
    parts = (
        sorted(folder.iterdir(), key=str)
        if folder.is_dir()
        else [files("flin.browser") / "js" / f"{name}.js"]
    )
    return "\n".join(part.read_text(encoding="utf-8") for part in parts)


@cache
def _bundle() -> str:
    """The scripts as one function that returns their functions, so that the page gains no globals."""
    source = "\n".join([english_script(), *map(script, _SCRIPTS)])
    names = ", ".join(function or arrow for function, arrow in _DECLARED.findall(source))
    build = f"() => {{\n{source}\nreturn {{ {names} }};\n}}"
    return f"() => (\n{script('shadowing').rstrip().removesuffix(';')})({build})"


class FrameScripts:
    """The scripts in one frame. They last until it navigates."""

    def __init__(self, frame: Frame, handle: JSHandle, path: Path):
        self.frame = frame
        self.path = path  # of the frame
        self._handle = handle
        self._handles = [handle]
        self._upsets_playwright: bool | None = None

    async def ask(self, function: str, *arguments: object) -> Any:
        return await settled(self._handle.evaluate(_CALL, [function, *arguments]))

    async def element(self, function: str, *arguments: object) -> ElementHandle | None:
        handle = await settled(self._handle.evaluate_handle(_CALL, [function, *arguments]))
        if element := handle.as_element():
            self._handles.append(element)
        return element

    async def upsets_playwright(self) -> bool:
        if self._upsets_playwright is None:
            self._upsets_playwright = bool(await self.ask("upsetsPlaywright"))
        return self._upsets_playwright

    async def release(self) -> None:
        with suppress(Error):
            for handle in self._handles:
                await settled(handle.dispose())


class Tab:
    def __init__(self, page: AnyPage, secrets: Mapping[str, str] | None, options: Options):
        if not isinstance(page, AnyPage):
            raise BrowserError(f"Expected a Playwright page, not {type(page).__name__}.")
        self.page = cast(Page, page)  # a sync page has the same methods: see `bridge`
        self.is_async = isinstance(page, Page)
        self.options = options
        self.timeout = options.timeout
        self.origin = origin_of(self.page.url)  # of the page that the command was parsed on
        self.traffic = Traffic(self.page, self.timeout)
        self.secrets = {} if secrets is None else secrets
        self.redactor = redactor_of(page)
        self.redactor.learn(self.secrets)
        self.gestures: list[Gesture] = []
        self.dialogs_seen = 0
        self._last_gesture_time = 0.0
        self._scripts: dict[Frame, FrameScripts] = {}

    @property
    def loaded_scripts(self) -> list[FrameScripts]:
        return list(self._scripts.values())

    async def scripts_in(self, frame: Frame, path: Path) -> FrameScripts:
        if frame not in self._scripts:
            self._scripts[frame] = FrameScripts(frame, await settled(frame.evaluate_handle(_bundle())), path)
        return self._scripts[frame]

    async def main_scripts(self) -> FrameScripts:
        return await self.scripts_in(self.page.main_frame, ())

    async def release(self) -> None:
        """Lets go of everything held in the page. The scripts load again when next needed."""
        while self._scripts:
            await self._scripts.popitem()[1].release()

    async def loaded(self) -> None:
        with suppress(Error):  # what has arrived can still be used
            await settled(self.page.wait_for_load_state("domcontentloaded", timeout=1000 * self.timeout))

    async def until(self, probe: Callable[[], Awaitable[T]], seconds: float | None = None) -> T:
        """Asks until the answer is true or the time is up, and returns the last answer."""
        deadline = time.monotonic() + (self.timeout if seconds is None else min(seconds, self.timeout))
        while not (answer := await probe()) and time.monotonic() < deadline:
            await self.pause()
        return answer

    async def pause(self) -> None:
        await settled(self.page.wait_for_timeout(_PAUSE_MS))

    async def do(self, method: str, argument: str | float) -> None:
        """Makes a gesture on the page itself, such as `keyboard.press`, and records it."""
        await settled(attrgetter(method)(self.page)(argument))
        self.record(Gesture(method, (), argument))

    def record(self, gesture: Gesture) -> None:
        self.gestures.append(gesture)
        self._last_gesture_time = time.monotonic()

    async def wait(self, milliseconds: float) -> None:
        """Between two steps it counts from the first, since reading the page has taken some of the time."""
        self._last_gesture_time = self._last_gesture_time or time.monotonic()
        await self.let_react(milliseconds)
        self.record(Gesture("wait_for_timeout", (), milliseconds))

    async def let_react(self, milliseconds: float = _REACTION_MS) -> None:
        """Waits for the page to have had a moment since the last gesture."""
        if (left := milliseconds - 1000 * (time.monotonic() - self._last_gesture_time)) > 0:
            await settled(self.page.wait_for_timeout(left))

    async def compute(self, work: Callable[[], T]) -> T:
        """Keeps parsing off the caller's event loop."""
        return await asyncio.to_thread(work) if self.is_async else work()

    async def compute_while_warming(self, work: Callable[[], T]) -> T:
        """Playwright loads its own scripts at a page's first gesture, which takes as long as a parse."""
        with ThreadPoolExecutor(1) as pool:
            outcome = pool.submit(copy_context().run, work)
            with suppress(Error):
                if root := await (await self.main_scripts()).element("rootElement"):
                    await settled(root.is_visible())
            return await self.compute(outcome.result)

    def explain(self, error: Error) -> str:
        """Playwright's first line only: the call log after it quotes what was typed."""
        return self.redactor.redact(error.message).partition("\n")[0].split(": ", 1)[-1]
