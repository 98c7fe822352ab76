"""`back` and `forward`."""

from contextlib import suppress

from playwright.async_api import Error

from flin.browser.bridge import settled
from flin.browser.records import Gesture, StepError
from flin.browser.tab import Tab
from flin.browser.verbs.navigating import navigate
from flin.browser.verbs.turn import Turn, Verb


async def _go(turn: Turn) -> None:
    way = turn.step.op
    if (way == "back" and await _came_from_nowhere(turn.tab)) or not await navigate(turn, f"go_{way}"):
        raise StepError(f"there is no page to go {way} to")


async def _came_from_nowhere(tab: Tab) -> bool:
    """The blank page that a tab starts with is in its history, but is nowhere to go."""
    with suppress(Error):  # only Chromium tells
        session = await settled(tab.page.context.new_cdp_session(tab.page))
        history = await settled(session.send("Page.getNavigationHistory"))
        await settled(session.detach())
        return all(entry["url"] == "about:blank" for entry in history["entries"][: history["currentIndex"]])
    return False


BACK = FORWARD = Verb(_go, lambda _, step: Gesture(f"go_{step.op}", ()))
