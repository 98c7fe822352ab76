"""Reads a live page: its frames are written out as one plain document, for the one extractor."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from html import escape
from typing import Any

from playwright.async_api import Error

from flin.browser.bridge import settled
from flin.browser.records import BrowserError
from flin.browser.scope import mark_scope
from flin.browser.snapshot.locating import MARK, Snapshot, marked_target, numbers_of, paths_of
from flin.browser.tab import FrameScripts, Tab, script
from flin.page import Page
from flin.page.dom.document import Document
from flin.page.dom.markup import read_markup
from flin.page.dom.tree import VOID_TAGS
from flin.page.extraction import collector_paused, extract_from
from flin.values import day_first_in

_UNREAD_LIST = "data-flin-list"
_FRAMES = frozenset({"iframe", "frame"})
_ONE_A_PAGE = frozenset({"body", "frameset", *_FRAMES})
_STRUCTURAL = frozenset({MARK, "type", "role"})
_LONGEST_ANIMATION = 0.6
_LONGEST_ATTRIBUTE = 2000  # an image can be written out in one


async def take_snapshot(tab: Tab) -> Snapshot:
    for _ in range(2):  # a navigation may cut the first try short
        await tab.release()
        await tab.loaded()
        try:
            return await Reading(tab).snapshot()
        except Error as error:
            problem = tab.explain(error)
    raise BrowserError(f"Can't read the page: {problem}")


class Reading:
    def __init__(self, tab: Tab):
        self._tab = tab
        self._frames: list[FrameScripts] = []
        self._parts: list[str] = []
        self._open_tags: list[str] = []
        self._lists: dict[str, bool] = {}
        self._panels: list[str] = []
        self._awaits_pointer = False

    async def snapshot(self) -> Snapshot:
        scripts = await self._tab.main_scripts()

        async def is_still() -> bool:
            return not await scripts.ask("isAnimating")

        await self._tab.until(is_still, _LONGEST_ANIMATION)
        await mark_scope(self._tab)
        await self._note_listeners()
        frame = await self._write_frame(scripts)
        page = await self._tab.compute(self._page)
        # Where the page's language doesn't say whether 03/04 is in March, the browser's does.
        locale = next((name for name in frame["locales"] if name and day_first_in(name) is not None), "")
        return Snapshot(
            replace(page, locale=locale),
            frame["has_dialog"],
            self._tab,
            self._frames,
            self._lists,
            self._panels,
            self._awaits_pointer,
        )

    async def _note_listeners(self) -> None:
        page = self._tab.page
        with suppress(Error):  # other browsers go by the pointer's shape and `onclick`
            session = await settled(page.context.new_cdp_session(page))
            request = {"expression": script("listeners"), "includeCommandLineAPI": True}
            await settled(session.send("Runtime.evaluate", request))
            await settled(session.detach())

    async def _write_frame(self, scripts: FrameScripts) -> dict[str, Any]:
        self._frames.append(scripts)
        # Part of a secret can't be recognised, so where there are secrets the cut waits until they are out.
        longest = None if self._tab.redactor.pattern else _LONGEST_ATTRIBUTE
        frame: dict[str, Any] = await self._serialised(scripts, len(self._frames) - 1, longest)
        for token in frame["tokens"]:
            if token is None:
                tag = self._open_tags.pop()
                self._parts.append("" if tag in VOID_TAGS else f"</{tag}>")
            elif isinstance(token, str):
                self._parts.append(escape(self._tab.redactor.redact(token)))
            else:
                tag, attributes = token
                self._open(tag, attributes)
                if tag in _FRAMES and "hidden" not in attributes:
                    await self._write_inner_frame(scripts, numbers_of(attributes[MARK])[1])
        return frame

    async def _serialised(self, scripts: FrameScripts, number: int, longest: int | None) -> Any:
        return json.loads(await scripts.ask("serialise", number, longest))

    @collector_paused()
    def _page(self) -> Page:
        return extract_from(self._document(), marked_target)

    def _document(self) -> Document:
        return Document(read_markup(f"<!doctype html><body>{''.join(self._parts)}"))

    def _open(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag in _ONE_A_PAGE or (tag == "form" and "form" in self._open_tags):
            tag = "div"  # HTML can't nest these
        self._open_tags.append(tag)
        self._awaits_pointer |= "onmouseenter" in attributes
        if _UNREAD_LIST in attributes:
            self._lists[attributes[MARK]] = attributes[_UNREAD_LIST] == "declared"
        elif "style" in attributes:
            self._panels.append(attributes[MARK])
        if self._tab.redactor.pattern:
            redact = self._tab.redactor.redact
            attributes = {
                name: text if name in _STRUCTURAL else redact(text) for name, text in attributes.items()
            }
        pairs = [f' {name}="{escape(text[:_LONGEST_ATTRIBUTE])}"' for name, text in attributes.items()]
        self._parts.append(f"<{tag}{''.join(pairs)}>")

    async def _write_inner_frame(self, scripts: FrameScripts, number: int) -> None:
        with suppress(Error):  # advertisements come and go
            element = await scripts.element("elementNumbered", number)
            frame = await settled(element.content_frame()) if element else None
            # A frame with no address has not begun to load, and would never answer.
            if frame and frame.url and (path := (await paths_of(self._tab, scripts, [number]))[0]):
                await self._write_frame(await self._tab.scripts_in(frame, path))
