"""The browser's tabs, for a session: which one it is in, and the steps that switch and close them."""

from contextlib import suppress
from dataclasses import replace

from playwright.async_api import Error, Page

from flin.browser.bridge import settled
from flin.browser.records import ActResult, Gesture
from flin.browser.tab import redactor_of
from flin.command.intent import Intent
from flin.command.words import plain_words
from flin.english.conversation import BROWSER_TABS, CLOSING, OF_THE_BROWSER, TAB_WORDS
from flin.page import Page as ReadPage
from flin.parsing.narrowing.names import stems_of
from flin.parsing.narrowing.positions import place_of
from flin.parsing.verbs.clause import refusal
from flin.results import Operation, Result, Step

TAB_OPS: frozenset[Operation] = frozenset({"switch_tab", "close_tab"})


class Tabs:
    def __init__(self, page: Page):
        self._visited = [page]  # the current one last

    @property
    def current(self) -> Page:
        """After a tab closes, the one that was used before it."""
        self._visited = [one for one in self._visited if not one.is_closed()] or self._visited[-1:]
        last = self._visited[-1]
        return next(reversed(last.context.pages), last) if last.is_closed() else last

    @property
    def all(self) -> list[Page]:
        return self.current.context.pages

    def after(self, opened: list[Page]) -> Page:
        """The tab to go on in, once a step has opened these."""
        for page in opened:
            self._visit(page)
        return self.current

    async def show(self) -> Gesture:
        page = self.current
        place = self.all.index(page) + 1 if page in self.all else 1
        with suppress(Error):  # it may close itself at once
            await settled(page.bring_to_front())
        return Gesture("switch_tab", (), place)

    async def result_for(self, intent: Intent, on_page: Result, page: ReadPage) -> Result | None:
        """None for a clause that is not about them. A page's own tabs are worded in the same way."""
        said = set(plain_words(intent.text))
        may_be_meant = len(self.all) > 1 and said & BROWSER_TABS and intent.verb in ("do", "click", "back")
        if intent.mood != "request" or not (intent.verb in TAB_OPS or may_be_meant):
            return None
        meant = on_page.action.id if on_page.status == "ok" and on_page.action else None
        if said.isdisjoint(OF_THE_BROWSER) and any(
            e.role == "tab" and e.action == meant for e in page.elements
        ):
            return None
        closes = intent.verb == "close_tab" or (intent.verb != "switch_tab" and bool(said & CLOSING))
        if tab := len(self.all) > 1 and await self._meant(intent, closes=closes):
            place = None if closes and tab is self.current else str(self.all.index(tab) + 1)
            return Result("ok", 1.0, steps=(Step("close_tab" if closes else "switch_tab", None, place),))
        if meant or intent.verb not in TAB_OPS:
            return None
        alone = "the only tab can't be closed" if closes else "there is no other tab"
        return refusal(alone if len(self.all) == 1 else "the command names no one tab")

    async def carry_out(self, result: Result) -> ActResult:
        step = result.steps[0]
        place = int(str(step.value)) if step.value else self.all.index(self.current) + 1
        done = ActResult.of(result, outcome="done", completed_steps=(step,))
        if step.op == "switch_tab":
            self._visit(self.all[place - 1])
            return done
        await settled(self.all[place - 1].close())
        return replace(done, gestures=(Gesture("close_tab", (), place),))

    def _visit(self, page: Page) -> None:
        self._visited = [*(one for one in self._visited if one is not page), page]

    async def _meant(self, intent: Intent, *, closes: bool) -> Page | None:
        tabs, target, said = self.all, intent.target, plain_words(intent.text)
        names = (target.name, intent.value, *(anchor.name for anchor in target.anchors))
        if name := stems_of(*(words.text for words in names)) - stems_of(*TAB_WORDS, *OF_THE_BROWSER):
            titled = [tab for tab in tabs if name <= stems_of(await _title(tab))]
            found = titled or [tab for tab in tabs if name <= stems_of(tab.url)]
            return found[0] if len(found) == 1 else None
        if (place := place_of(target.position.text)) is not None:
            return tabs[place] if -len(tabs) <= place < len(tabs) else None
        ways = [way for word, way in TAB_WORDS.items() if word in said]
        if not ways and (target.position or intent.verb not in TAB_OPS) and not closes:
            return None
        way = next(iter(ways), "" if target.position else "current" if closes else "former")
        others = [tab for tab in (*tabs, *self._visited) if tab is not self.current and not tab.is_closed()]
        return {
            "newest": tabs[-1],
            "first": tabs[0],
            "former": others[-1] if len(tabs) == 2 or not closes else None,
            "current": self.current,
            "next": tabs[(tabs.index(self.current) + 1) % len(tabs)],
        }.get(way)


async def _title(tab: Page) -> str:
    with suppress(Error):
        return redactor_of(tab).redact(await settled(tab.title()))
    return ""
