"""`reload`."""

from flin.browser.verbs.navigating import navigate
from flin.browser.verbs.turn import Turn, Verb


async def _reload(turn: Turn) -> None:
    arrival = (await turn.tab.traffic.since_arrival())[:1]
    if arrival and arrival[0].is_navigation_request() and arrival[0].method == "POST":
        # A browser would ask, but not one that is driven.
        await turn.consent.for_effect("reloading sends the form again")
    await navigate(turn, "reload")


RELOAD = Verb(_reload)
