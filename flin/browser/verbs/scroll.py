"""`scroll`: the page or a panel by a direction or a percentage, or an element into view."""

import re

from flin.browser.bridge import settled
from flin.browser.control import Control
from flin.browser.paths import path_of
from flin.browser.records import Gesture, StepError
from flin.browser.tab import Tab
from flin.browser.verbs.turn import Turn, Verb
from flin.results import Step

_PLACES = {
    "up": "panel.scrollTop - 0.875 * panel.clientHeight",  # as far as Page Up goes
    "down": "panel.scrollTop + 0.875 * panel.clientHeight",
    "top": "-panel.scrollHeight",  # a reversed panel counts from the bottom
    "bottom": "panel.scrollHeight",
}
_ENDS = {"up": "top", "down": "bottom"}


def _script(way: str) -> str:
    share = re.fullmatch(r"(100|\d?\d(?:\.\d+)?) ?%?", way, re.A)
    if not share and way not in _PLACES:
        raise StepError("it goes up, down, to the top, to the bottom or to a percentage")
    top = f"{float(share[1]) / 100:g} * (panel.scrollHeight - panel.clientHeight)" if share else _PLACES[way]
    return f'panel => panel.scrollTo({{ top: {top}, behavior: "instant" }})'


def _plan(_: Tab, step: Step) -> Gesture:
    if step.value is None and step.selector:
        return Gesture("scroll_into_view_if_needed", path_of(step))
    return Gesture("evaluate", path_of(step) or ("html",), _script(str(step.value)))


async def _scroll(turn: Turn) -> None:
    way = turn.step.value
    control = await turn.element() if turn.step.selector else None
    if control and not (way and await control.ask("isShown")):  # reaching it would itself scroll the panel
        control, _ = await turn.reached(enabled=False)
    if control and way is None:
        async with turn.acting(control):
            await control.do("scroll_into_view_if_needed")
    elif panel := await _panel(turn, control):
        start = await panel.ask("scrollPosition")
        async with turn.acting(panel):
            await panel.do("evaluate", _script(str(way)))
            if way in _ENDS and await turn.read_back(panel, "scrollPosition") == start:
                raise StepError(f"it is already at the {_ENDS[str(way)]}")
    elif way in _ENDS:
        raise StepError("there is nothing to scroll: all of it is in view")


async def _panel(turn: Turn, control: Control | None) -> Control | None:
    tab, scripts = turn.tab, control.scripts if control else await turn.targets.main_scripts()
    element = await (
        scripts.element("scrollerOf", control.handle) if control else scripts.element("pageScroller")
    )
    if element and (frame := await settled(element.content_frame())):
        scripts = await tab.scripts_in(frame, await Control(tab, scripts, element).current_path())
        element = await scripts.element("pageScroller")
    return Control(tab, scripts, element) if element else None


SCROLL = Verb(_scroll, _plan)
