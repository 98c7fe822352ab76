"""`goto`: an http or https address, a bare host, or a path from the page that is open."""

from urllib.parse import urljoin

from flin.browser.addresses import is_web, with_scheme
from flin.browser.records import Gesture, StepError
from flin.browser.tab import Tab
from flin.browser.verbs.navigating import navigate
from flin.browser.verbs.turn import Turn, Verb
from flin.placeholders import PLACEHOLDER
from flin.results import Step


def _address(tab: Tab, step: Step) -> str:
    given = str(step.value or "").strip()
    if PLACEHOLDER.search(given):
        raise StepError("a secret never goes into an address")
    try:
        address = with_scheme(given) or urljoin(tab.page.url, given)
    except ValueError:
        raise StepError("that is not an address") from None
    if not given or not is_web(address):
        raise StepError("only http and https addresses can be opened")
    return address


async def _goto(turn: Turn) -> None:
    await navigate(turn, "goto", _address(turn.tab, turn.step))


GOTO = Verb(_goto, lambda tab, step: Gesture("goto", (), _address(tab, step)))
