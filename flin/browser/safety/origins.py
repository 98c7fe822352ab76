"""A secret stays on the origin that the command was parsed on, and on those that the caller lists."""

from flin.browser.addresses import is_web, origin_of
from flin.browser.records import StepError
from flin.browser.tab import FrameScripts, Tab


async def check_origin(tab: Tab, scripts: FrameScripts) -> None:
    frame = scripts.frame
    if frame.parent_frame and await scripts.ask("isSandboxed"):
        raise StepError("a secret is not typed into a sandboxed frame")
    while frame.url.startswith("about:") and frame.parent_frame:  # it has its parent's origin
        frame = frame.parent_frame
    if (origin := origin_of(frame.url)) not in {tab.origin, *tab.options.origins}:
        where = origin if is_web(origin) else "another origin"
        raise StepError(f"a secret is not typed on {where} unless it is listed (`origins`, --allow-origin)")
