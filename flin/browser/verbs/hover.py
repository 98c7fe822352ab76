"""`hover`. Playwright checks that the pointer comes to rest on the element itself."""

from flin.browser.verbs.turn import Turn, Verb


async def _hover(turn: Turn) -> None:
    control, _ = await turn.reached(enabled=False)  # a disabled button often has a tooltip that says why
    async with turn.acting(control):
        await control.do("hover")


HOVER = Verb(_hover)
