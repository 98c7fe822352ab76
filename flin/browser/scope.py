"""Narrows the next reading of a page to what is inside a locator."""

from playwright.async_api import Error

from flin.browser.bridge import settled
from flin.browser.records import BrowserError
from flin.browser.tab import Tab

_MARK = "element => { element.ownerDocument[Symbol.for('flin.scope')] = element }"  # see `takeScope`


async def mark_scope(tab: Tab) -> None:
    """Marks the element in its document, and each frame around it in that frame's parent."""
    if not (scope := tab.options.scope):
        return
    if scope.page != tab.page:
        raise BrowserError("`scope` is a locator on another page.")
    try:
        element = await settled(scope.element_handle(timeout=1000 * tab.timeout))
    except Error as error:
        found = "several elements" if "strict mode violation" in error.message else "nothing"
        raise BrowserError(f"`scope` must match one element, and it matches {found}.") from None
    while True:
        await settled(element.evaluate(_MARK))
        frame = await settled(element.owner_frame())
        await settled(element.dispose())
        if not (frame and frame.parent_frame):
            return
        element = await settled(frame.frame_element())
