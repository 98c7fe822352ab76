"""Reads what a live page draws, in all its frames, as a `Scene`."""

import json
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from playwright.async_api import Error

from flin.browser.paths import Path
from flin.browser.records import BrowserError
from flin.browser.scope import mark_scope
from flin.browser.snapshot.locating import MARK, numbers_of, paths_of
from flin.browser.snapshot.reading import Reading
from flin.browser.tab import FrameScripts, Tab
from flin.page.extraction import collector_paused, extract_from
from flin.parsing.claims.scene import Outline, Scene
from flin.parsing.claims.sights import Sight, Sights
from flin.schema import Target

T = TypeVar("T")

_PAUSES = (0, 1, 2, 4)  # of the tab's, between readings; the last repeats


class Survey(Reading):
    """One reading. Only the outline needs the markup, and only an absence the text that styles add."""

    def __init__(self, tab: Tab, *, with_markup: bool, with_generated: bool):
        super().__init__(tab)
        self._wanted = with_markup, with_generated
        self._surveys: dict[int, Any] = {}  # by frame
        self._inner_frames: dict[str, int] = {}  # by the mark of their element
        self._sights: list[Sight] = []
        self._by_mark: dict[str, Sight] = {}
        self._drawn: list[str] = []
        self._length = 0
        self._is_whole = True

    async def scene(self) -> Scene:
        await mark_scope(self._tab)
        top = await self._write_frame(await self._tab.main_scripts())
        self._add_frame(0, None)
        redact = self._tab.redactor.redact
        hidden = " ".join(survey["hidden"] for survey in self._surveys.values())
        hidden, title, address = map(redact, (hidden, top["title"], top["address"]))
        sights = Sights(self._sights, "".join(self._drawn), hidden, title, address, redact, self._is_whole)
        return Scene(sights, self._outline)

    async def paths(self, sights: Sequence[Sight]) -> dict[Sight, Path]:
        """Empty for one that has left the page since."""
        found = dict.fromkeys(sights, Path())
        for frame, scripts in enumerate(self._frames):
            own = {sight: number for sight in found for at, number in [numbers_of(sight.mark)] if at == frame}
            try:
                found.update(
                    zip(own, await paths_of(self._tab, scripts, [*own.values()]) if own else (), strict=True)
                )
            except Error:
                continue
        return found

    async def _serialised(self, scripts: FrameScripts, number: int, longest: int | None) -> Any:
        self._surveys[number] = json.loads(await scripts.ask("surveySights", number, longest, *self._wanted))
        return self._surveys[number]

    async def _write_inner_frame(self, scripts: FrameScripts, number: int) -> None:
        inner = len(self._frames)
        await super()._write_inner_frame(scripts, number)
        if inner in self._surveys:
            self._inner_frames[f"{self._frames.index(scripts)}:{number}"] = inner

    def _add_frame(self, frame: int, parent: Sight | None) -> None:
        survey = self._surveys[frame]
        self._is_whole &= survey["is_loaded"]
        for token in survey["sights"]:
            if isinstance(token, str):
                self._drawn.append(token)
                self._length += len(token)
            elif token:
                parent = self._add(frame, token, parent)
            elif parent:
                parent.end, parent.last = self._length, len(self._sights) - 1
                parent = parent.parent

    def _add(self, frame: int, facts: dict[str, Any], parent: Sight | None) -> Sight:
        marks = [f"{frame}:{number}" for number in facts.pop("numbers")]
        sight = Sight(len(self._sights), marks[0], parent=parent, start=self._length, **facts)
        if self._tab.redactor.pattern:
            sight.redact(self._tab.redactor.redact)
        self._sights.append(sight)
        for mark in marks:
            self._by_mark[mark] = sight
        if sight.tag in {"iframe", "frame"} and sight.is_seen:
            if sight.mark in self._inner_frames:
                self._add_frame(self._inner_frames[sight.mark], sight)
            else:
                self._is_whole = False
        return sight

    @collector_paused()
    def _outline(self) -> Outline:
        document, sights = self._document(), list[Sight]()
        for node in document.elements:
            around = sights[node.parent.position] if node.parent else self._sights[0]
            sights.append(self._by_mark.get(node.get(MARK), around))
        return extract_from(document, lambda node: Target("", node.position)), sights


async def watch(
    tab: Tab,
    consider: Callable[[Scene], T],
    is_settled: Callable[[T], bool],
    *,
    is_a_glance: bool = False,
    with_generated: bool = False,
) -> tuple[T, Survey]:
    """Reads the page until what is made of it settles the matter, or the time is up.

    A glance is one reading, with no markup.
    """
    deadline, pauses = time.monotonic() + tab.timeout, iter(_PAUSES)
    failures = 0
    while True:
        await tab.release()  # a frame's scripts go with its document
        survey = Survey(tab, with_markup=not is_a_glance, with_generated=with_generated)
        try:
            scene = await survey.scene()
            latest = await tab.compute(partial(consider, scene)), survey
            if is_a_glance or is_settled(latest[0]) or time.monotonic() >= deadline:
                return latest
            for _ in range(next(pauses, _PAUSES[-1])):
                await tab.pause()
        except Error as error:  # a navigation takes the scripts with it
            failures += time.monotonic() >= deadline
            if tab.page.is_closed() or failures > 1:
                raise BrowserError(f"Can't read the page: {tab.explain(error)}") from None
