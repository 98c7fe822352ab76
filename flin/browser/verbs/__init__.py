"""What each kind of step does. A new verb is a new file here, and a line in the table."""

from collections.abc import Mapping

from flin.browser.records import StepError
from flin.browser.verbs.click import CLICK, DOUBLE_CLICK, RIGHT_CLICK
from flin.browser.verbs.drag import DRAG
from flin.browser.verbs.focus import FOCUS
from flin.browser.verbs.goto import GOTO
from flin.browser.verbs.history import BACK, FORWARD
from flin.browser.verbs.hover import HOVER
from flin.browser.verbs.open_in_tab import OPEN_IN_TAB
from flin.browser.verbs.press import PRESS
from flin.browser.verbs.reload import RELOAD
from flin.browser.verbs.scroll import SCROLL
from flin.browser.verbs.set_value import SET_VALUE
from flin.browser.verbs.turn import Verb
from flin.browser.verbs.upload import UPLOAD
from flin.browser.verbs.wait import WAIT
from flin.results import Operation, Step

VERBS: Mapping[Operation, Verb] = {
    "fill": SET_VALUE,
    "select": SET_VALUE,
    "check": SET_VALUE,
    "uncheck": SET_VALUE,
    "click": CLICK,
    "double_click": DOUBLE_CLICK,
    "right_click": RIGHT_CLICK,
    "press": PRESS,
    "hover": HOVER,
    "focus": FOCUS,
    "scroll": SCROLL,
    "upload": UPLOAD,
    "drag": DRAG,
    "back": BACK,
    "forward": FORWARD,
    "reload": RELOAD,
    "goto": GOTO,
    "open_in_tab": OPEN_IN_TAB,
    "wait": WAIT,
}


def verb_of(step: Step) -> Verb:
    if step.op not in VERBS:
        raise StepError("FLIN has no such step")
    return VERBS[step.op]
