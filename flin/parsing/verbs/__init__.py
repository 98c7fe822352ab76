"""Turns a request into steps, with one handler for each verb."""

from flin.command.intent import Verb
from flin.parsing.verbs import additions, browser, deeds, fields, pointer, scrolling, ticks, uploading
from flin.parsing.verbs.clause import Handler

HANDLERS: dict[Verb, Handler] = {
    "do": deeds.do,
    "click": pointer.click,
    "set": fields.set_value,
    "clear": fields.clear,
    "check": ticks.tick,
    "uncheck": ticks.tick,
    "toggle": ticks.toggle,
    "append": additions.append,
    "remove": additions.remove,
    "edit": additions.edit,
    "hover": pointer.gesture("hover"),
    "focus": pointer.gesture("focus"),
    "double_click": pointer.gesture("double_click"),
    "right_click": pointer.gesture("right_click"),
    "open_in_tab": pointer.gesture("open_in_tab"),
    "drag": pointer.drag,
    "scroll": scrolling.scroll,
    "upload": uploading.upload,
    "press": browser.press,
    "back": browser.history("back"),
    "forward": browser.history("forward"),
    "reload": browser.history("reload"),
    "goto": browser.goto,
    "wait": browser.wait,
    "switch_tab": browser.switch_tab,
    "close_tab": browser.close_tab,
}
