"""What `act` does with a claim: it checks it, and touches nothing."""

from flin.browser.asking import Asker
from flin.browser.claims.checking import check
from flin.browser.deciding import View
from flin.browser.records import ActResult
from flin.errors import ClaimError


async def act_on_claim(view: View, asker: Asker, text: str) -> ActResult | None:
    """None if it is no claim. "Confirm address is correct" may be a button's caption."""
    intents = asker.parser.read(text)
    if any(intent.mood != "claim" for intent in intents):
        return None
    if len(intents) == 1 and asker.parse(text, (await view.read()).page).status == "ok":
        return None
    view.forget()
    try:
        checked = await check(view.tab, text, asker.parser)
    except ClaimError as error:
        return ActResult("unsure", 0.0, str(error), outcome="failed")
    if checked.holds:
        return ActResult("ok", 1.0, outcome="done")
    if checked.holds is None:
        return ActResult("unsure", 0.0, f"the claim is in doubt: {checked.reason}", outcome="failed")
    return ActResult("ok", 1.0, f"the claim is false: {checked.reason}", outcome="failed")
