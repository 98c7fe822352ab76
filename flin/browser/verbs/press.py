"""`press`: a key or a chord, on an element or on whatever has the focus."""

import re

from playwright.async_api import Error

from flin.browser.bridge import settled
from flin.browser.control import Control
from flin.browser.paths import path_of
from flin.browser.records import Gesture, StepError
from flin.browser.tab import Tab
from flin.browser.verbs.click import check_accepted
from flin.browser.verbs.focus import give_focus
from flin.browser.verbs.folding import check_dismissed
from flin.browser.verbs.submit import submit_by_enter
from flin.browser.verbs.turn import Turn, Verb
from flin.results import Step, Submission, Unfolding

_CHORD = re.compile(r"((?:(?:Shift|Control|Alt|Meta|ControlOrMeta)(?:Left|Right)?\+)*)(\w+|.)", re.S)
_ENTER = frozenset({"Enter", "NumpadEnter", "\n", "\r"})
_SPACE = frozenset({"Space", " "})
_DELETE = frozenset({"Delete", "Backspace"})
_NO_SUCH_KEY = "that is not a key; keys are named as in Enter, ArrowDown or Control+A"


def _chord(step: Step) -> tuple[list[str], str]:
    if not (chord := _CHORD.fullmatch(str(step.value or ""))):
        raise StepError(_NO_SUCH_KEY)
    return chord[1].split("+")[:-1], chord[2]


def _plan(_: Tab, step: Step) -> Gesture:
    _chord(step)
    return Gesture("press" if step.selector else "keyboard.press", path_of(step), step.value)


async def _press(turn: Turn) -> None:
    if isinstance(turn.step.meaning, Submission):
        return await submit_by_enter(turn)
    keys, (modifiers, key) = str(turn.step.value), _chord(turn.step)
    named = (await turn.reached())[0] if turn.step.selector else None
    control = named or await _focused(turn)
    is_a_click = await _ask_about(turn, control, key)
    try:
        async with turn.acting(control):
            if named:  # or the key would go to whatever had the focus before
                await give_focus(turn, named)
            # On an element, Playwright also waits for a navigation that the key begins.
            on = control if is_a_click else None
            await (on.do("press", keys) if on else turn.tab.do("keyboard.press", keys))
    except Error as error:
        if "Unknown key" not in error.message:
            raise
        for modifier in modifiers:  # Playwright has left them held down
            await settled(turn.tab.page.keyboard.up(modifier))
        raise StepError(_NO_SUCH_KEY) from None
    if isinstance(turn.step.meaning, Unfolding):
        await check_dismissed(turn)
    if control and is_a_click:
        await check_accepted(turn, control)


async def _ask_about(turn: Turn, control: Control | None, key: str) -> bool:
    """Gets a yes where the key needs one, and says whether it works as a click."""
    is_typing = bool(control and await control.ask("takesText"))
    if key in _DELETE and not is_typing:
        await turn.consent.for_effect("the key may delete what is selected")
    if not control or not (key in _ENTER or (key in _SPACE and not is_typing)):
        return False
    await turn.consent.for_click(control)
    await control.ask("watchRefusals")
    return True


async def _focused(turn: Turn) -> Control | None:
    tab, scripts = turn.tab, await turn.targets.main_scripts()
    while element := await scripts.element("keyTarget"):
        control = Control(tab, scripts, element)
        if not (frame := await settled(element.content_frame())):
            return control
        scripts = await tab.scripts_in(frame, await control.current_path())
    return None


PRESS = Verb(_press, _plan)
