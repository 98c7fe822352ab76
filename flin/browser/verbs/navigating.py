"""What `goto`, `back`, `forward` and `reload` share."""

import re

from playwright.async_api import Error, Response, TimeoutError

from flin.browser.bridge import settled
from flin.browser.records import Gesture, StepError
from flin.browser.verbs.turn import Turn


async def navigate(turn: Turn, method: str, address: str | None = None) -> bool:
    """Calls that method of Playwright's page, and says whether it went anywhere."""
    tab, problem = turn.tab, ""
    before = tab.traffic.navigations
    response: Response | None = None
    # Nothing is raised inside: the cause may be a no to the page's "Leave?", which `acting` reports.
    async with turn.acting():
        call, arguments = getattr(tab.page, method), [address] if address else []
        try:
            response = await settled(call(*arguments, wait_until="commit", timeout=1000 * tab.timeout))
        except TimeoutError:
            problem = "the page has not come in time"
        except Error as error:  # its message quotes the address
            cause = re.search(r"net::\w+|NS_ERROR\w+", error.message)
            problem = f"the page can't be opened ({cause[0] if cause else 'refused'})"
        tab.record(Gesture(method, (), address))
    if problem:
        raise StepError(problem)
    if response and response.status >= 400:
        raise StepError(f"the server answered HTTP {response.status}")
    return tab.traffic.navigations > before
