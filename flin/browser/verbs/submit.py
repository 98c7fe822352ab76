"""Enter in place of a submit button that the form lacks. Not every such form can be sent that way."""

from flin.browser.control import Control
from flin.browser.records import StepError
from flin.browser.verbs.click import check_accepted
from flin.browser.verbs.turn import Turn


async def submit_by_enter(turn: Turn) -> None:
    field, _ = await turn.reached()
    works_alone = await field.ask("isLoneField")
    has_filtered = works_alone and (bool(turn.tab.traffic.requests) or await field.scripts.ask("hasChanged"))
    if not (box := await field.related("enterSpotOf")):
        if await field.related("formOf") and not (works_alone and turn.tab.traffic.requests):
            raise StepError("nothing was submitted: the form has no button, and no box for Enter")
        return  # a choice outside any form takes effect by itself
    await turn.consent.for_click(box)
    await box.ask("watchRefusals")
    before = (await box.state()).value
    async with turn.acting(box):
        await box.ask("watchEnter")
        await box.do("press", "Enter")
    await check_accepted(turn, box)
    if not turn.made_requests and await turn.read_back(box, "wasEnterTaken") is False:
        await _take_back_line(box, before)
        if not has_filtered:
            raise StepError("nothing was submitted: the form has no button, and Enter did nothing")


async def _take_back_line(box: Control, before: str) -> None:
    if (await box.state()).value != before:
        await box.do("press", "Backspace")
