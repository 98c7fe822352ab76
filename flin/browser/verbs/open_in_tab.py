"""`open_in_tab`. FLIN stays on the page that it was given."""

from flin.browser.paths import path_of
from flin.browser.records import Gesture, StepError
from flin.browser.verbs.turn import Turn, Verb

_WITH_CONTROL = {"modifiers": ["ControlOrMeta"]}


async def _open_in_tab(turn: Turn) -> None:
    tab = turn.tab
    link, _ = await turn.reached()
    if not await link.ask("isLink"):
        raise StepError("only a link can be opened in a tab")
    await turn.consent.for_click(link)
    before = tab.page.context.pages

    async def opened() -> bool:
        # Such a tab has no opener, so it is no popup of the page's.
        tab.traffic.tabs += [one for one in tab.page.context.pages if one not in (*before, *tab.traffic.tabs)]
        return any(one not in before for one in tab.traffic.tabs)

    async with turn.acting(link):
        await link.do("click", modifiers=_WITH_CONTROL["modifiers"])
    if not await tab.until(opened):
        raise StepError("the link was clicked, and no tab opened")


OPEN_IN_TAB = Verb(_open_in_tab, lambda _, step: Gesture("click", path_of(step), options=_WITH_CONTROL))
