"""`drag`, with the mouse, which serves HTML's drag and drop and libraries that follow the pointer alike."""

from playwright.async_api import ElementHandle

from flin.browser.bridge import settled
from flin.browser.control import Control, GoneError
from flin.browser.paths import path_of, split
from flin.browser.records import Gesture, StepError
from flin.browser.tab import Tab
from flin.browser.verbs.turn import Turn, Verb
from flin.results import Step

_NUDGE = 12  # pixels; libraries take a shorter move for a click
_PAST = 3  # pixels; a sortable list makes room only once the pointer has passed an item's middle
_STEPS = 8
EXPORTED_DRAG = f"""
def drag(source, place):
    def middle(box):
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    page = source.page
    source.hover()
    x, y = middle(source.bounding_box())
    place = place.element_handle()  # before the page makes room for what is dragged
    page.mouse.down()
    page.mouse.move(x + {_NUDGE}, y, steps={_STEPS // 2})
    place.scroll_into_view_if_needed()
    end = [to + {_PAST} * ((to > at) - (to < at)) for at, to in zip((x, y), middle(place.bounding_box()))]
    page.mouse.move(*end, steps={_STEPS})
    page.wait_for_timeout(40)
    page.mouse.up()


"""


def _plan(_: Tab, step: Step) -> Gesture:
    if not (step.value and isinstance(step.value, str)):
        raise StepError("it needs a place to drag to")
    return Gesture("drag", path_of(step), split(step.value))


async def _drag(turn: Turn) -> None:
    destination = split(str(turn.step.value))
    await turn.element(destination)  # first, since finding it may read the page again
    source, _ = await turn.reached()
    place, _ = await turn.reached(destination)
    await turn.consent.for_drag(source, place)
    gesture = Gesture("drag", await source.current_path(), await place.current_path())
    async with turn.acting(source):
        await _move(turn.tab, source, place)
        turn.tab.record(gesture)
    if not turn.made_requests and await turn.read_back(source, "wasDragged") is False:
        raise StepError("nothing moved, and nothing took the drop")


async def _move(tab: Tab, source: Control, place: Control) -> None:
    mouse, timeout = tab.page.mouse, 1000 * tab.timeout
    await settled(source.handle.hover(timeout=timeout))
    await source.ask("watchDrag")
    x, y = await _middle(source.handle)
    await settled(mouse.down())
    try:
        await settled(mouse.move(x + _NUDGE, y, steps=_STEPS // 2))  # begins the drag before anything scrolls
        await place.ask("isReachable")  # scrolls to it
        end_x, end_y = await _middle(place.handle)
        await settled(mouse.move(_just_past(end_x, x), _just_past(end_y, y), steps=_STEPS))
        await tab.pause()  # libraries look at the pointer on a timer
    finally:
        await settled(mouse.up())


def _just_past(end: float, start: float) -> float:
    return end + _PAST * ((end > start) - (end < start))


async def _middle(handle: ElementHandle) -> tuple[float, float]:
    if not (box := await settled(handle.bounding_box())):
        raise GoneError
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


DRAG = Verb(_drag, _plan)
