"""The list of options behind a field: opened, searched or scrolled through, and closed again."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from flin.browser.control import REACTION, Control, GoneError
from flin.browser.widgets.matching import best_matches, same_words
from flin.english.openers import LEADS_THROUGH
from flin.placeholders import PLACEHOLDER

SUGGESTING = 1.5  # seconds for a list to answer what was typed, unless it says that it is loading
_STEADY = 0.6  # seconds for which "no results" must stand: it is often shown before the search begins
_CLOSING = 0.3  # seconds
_DEEPEST, _MOST_BRANCHES = 4, 12


@dataclass(frozen=True, slots=True)
class ListView:
    """What a list shows at one moment."""

    labels: list[str]
    ticked: list[str]
    branches: list[str]  # the options that open further ones
    is_drawn: bool
    is_expanded: bool  # by the field's own word
    is_multiple: bool
    is_busy: bool
    is_empty: bool  # it says that nothing was found
    is_partial: bool  # only the rows in view are drawn


def _has_more(labels: list[str], later: ListView) -> bool:
    return bool(set(later.labels) - set(labels))


class OptionList:
    def __init__(self, control: Control):
        self.control = control
        self._is_watched = False
        self._tells_if_open = False
        self._typed: tuple[Control, str] | None = None
        self._found: dict[str, list[str]] = {}
        self._offsets: dict[str, int] = {}

    async def view(self) -> ListView:
        if not self._is_watched:
            await self.control.ask("watchLists")
            self._is_watched = True
        view = ListView(**await self.control.ask("listOf"))
        self._tells_if_open |= view.is_expanded
        return view

    async def wake(self) -> None:
        """A box may have no size until its frame is clicked."""
        await self.view()
        if frame := await self.control.related("frameToWake"):
            await frame.do("click")

    async def open(self, seconds: float = SUGGESTING) -> ListView:
        if not self._is_open(view := await self.view()):
            if spot := await self.control.related("openingSpotOf"):
                await spot.do("click")
            else:
                await self.control.do("press", "ArrowDown")
        elif view.labels:
            return view
        return await self._settled(lambda now: bool(now.labels), seconds, or_filter=True)

    async def find(self, text: str) -> list[str]:
        """The labels among which the text's option is, if there is one."""
        if text not in self._found:
            is_typed_in = (await self.control.state()).kind == "autocomplete"
            view = await (self.view() if is_typed_in else self.open())
            if same_words(text, view.labels):
                self._found[text] = view.labels
            elif view.branches:
                self._found[text] = await self._descend(text, view) or view.labels
            elif await self.control.related("filterBoxOf"):
                self._found[text] = await self.search(text) or view.labels
            else:
                self._found[text] = await self.sweep(text) if view.is_partial else view.labels
        return self._found[text]

    async def _descend(self, text: str, view: ListView, depth: int = _DEEPEST) -> list[str]:
        """Opens branch after branch, or those that the text leads through, until its option shows."""
        *way, leaf = LEADS_THROUGH.split(text)
        for branch in [one for one in view.branches if not way or same_words(one, way)][:_MOST_BRANCHES]:
            before = (await self.view()).labels
            if not depth or not (opener := await self.control.related("branchOpenerOf", branch)):
                continue
            await opener.do("click")
            now = await self._settled(partial(_has_more, before), REACTION)
            fresh = [label for label in now.labels if label not in before]
            if same_words(leaf, fresh):
                return fresh
            inner = replace(now, branches=[label for label in now.branches if label in fresh])
            if found := await self._descend(text, inner, depth - 1):
                return found
        return []

    def may_offer(self, text: str) -> bool:
        return text not in self._found or bool(same_words(text, self._found[text]))

    async def search(self, text: str, seconds: float | None = SUGGESTING) -> list[str]:
        box = await self.control.related("filterBoxOf")
        if not box or PLACEHOLDER.search(text):  # a label is the page's text, and must not fetch a secret
            return []
        await self.view()
        if text[:-1] or (await box.state()).value:
            await box.do("fill", text[:-1])
        await box.do("type", text[-1])  # some listen only to keys
        self._typed = box, text
        view = await self._settled(lambda now: bool(best_matches(text, now.labels)), seconds)
        is_hidden = view.is_partial and not same_words(text, view.labels)
        self._found[text] = await self.sweep(text) if is_hidden else view.labels
        return self._found[text]

    async def sweep(self, text: str, seconds: float | None = None) -> list[str]:
        """Scrolls through a list that draws only some of its rows, as far as the text."""
        seen = await self.control.ask("sweepOptions", text, seconds or self.control.tab.timeout)
        self._offsets = dict(seen["offsets"])
        return list(self._offsets) if seen["is_complete"] else []

    async def show(self, label: str, text: str) -> ListView:
        """Brings back an option that was found by this text."""
        view = await self.view()
        if label not in view.labels or not self._is_open(view):
            if label not in self._offsets:
                self._found.pop(text, None)
                await self.find(text)
            else:
                await self.open()
        if label in self._offsets and (scroller := await self.control.related("listScrollerOf")):
            await scroller.do("evaluate", f"list => list.scrollTo(0, {int(self._offsets[label])})")
        return await self._settled(lambda now: label in now.labels, REACTION)

    async def click(self, label: str) -> None:
        if not (option := await self.control.related("optionNamed", label)):
            raise GoneError
        await option.do("click")
        await self.control.tab.let_react()

    async def erase_search(self) -> None:
        if self._typed:
            (box, text), self._typed = self._typed, None
            # Emptying an empty box presses Delete, which takes out a chip.
            if await box.ask("isInView") and (await box.state()).value == text:
                await box.do("fill", "")

    async def close(self, patience: float = _CLOSING) -> None:
        """Escape comes last in a dialog, which it might close too."""

        async def is_closed() -> bool:
            return not self._is_open(await self.view())

        if await self.control.tab.until(is_closed, 0 if self._tells_if_open else patience):
            return
        ways = [self._click_outside, self._click_again]
        for way in [*ways, self._escape] if await self.control.ask("isInDialog") else [self._escape, *ways]:
            if await way() and await self.control.tab.until(is_closed, _CLOSING):
                return

    async def _escape(self) -> bool:
        await (await self.control.related("focusedNear") or self.control).do("press", "Escape")
        return True

    async def _click_again(self) -> bool:
        if spot := await self.control.related("openingSpotOf"):
            await spot.do("click")
        return spot is not None

    async def _click_outside(self) -> bool:
        if outside := await self.control.related("outsideOf"):
            for event in ("pointerdown", "mousedown", "click"):
                await outside.do("dispatch_event", event)
        return outside is not None

    def _is_open(self, view: ListView) -> bool:
        """A list that fades out is still drawn."""
        return view.is_expanded or (view.is_drawn and not self._tells_if_open)

    async def _settled(
        self, is_enough: Callable[[ListView], bool], seconds: float | None, *, or_filter: bool = False
    ) -> ListView:
        """Waits for a view that is enough and has stopped changing, or for the list to give up."""
        tab = self.control.tab
        start = changed = time.monotonic()
        view, before = await self.view(), None
        while time.monotonic() - start < tab.timeout:
            now = time.monotonic()
            changed = changed if view == before else now
            if view == before and not view.is_busy:
                has_given_up = now - start > (seconds or tab.timeout) or (
                    view.is_empty and now - changed > _STEADY
                )
                if is_enough(view) or has_given_up or (or_filter and await self._awaits_typing(view)):
                    break
            await (tab.pause() if before else tab.let_react())
            view, before = await self.view(), view
        return view

    async def _awaits_typing(self, view: ListView) -> bool:
        return view.is_drawn and await self.control.related("filterBoxOf") is not None
