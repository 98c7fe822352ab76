"""Two lists, with buttons that move an item from those available to those chosen."""

from collections.abc import Sequence
from dataclasses import replace

from flin.browser.control import Check, Control, GoneError, State
from flin.browser.widgets.dropdowns import choose_listed
from flin.browser.widgets.matching import only_match
from flin.browser.widgets.wanted import Wanted


async def move_over(control: Control, state: State, wanted: Wanted) -> Check:
    wanted.refuse_secrets()
    available = await _part(control, "available")
    offered = [*state.chosen, *await available.ask("labelsIn")]
    labels = {offered[only_match(text, offered)] for text in wanted.texts if text}
    labels |= set(state.chosen if wanted.keeps else ())
    await _move(available, sorted(labels - set(state.chosen)), await _part(control, "add"))
    await _move(control, sorted(set(state.chosen) - labels), await _part(control, "remove"))
    return lambda now: set(now.chosen) == labels


async def _part(control: Control, name: str) -> Control:
    if not (part := await control.related("chooserPart", name)):
        raise GoneError
    return part


async def _move(source: Control, labels: Sequence[str], button: Control) -> None:
    """One at a time, since not every list lets several be marked."""
    for label in labels:
        if places := await source.ask("placesOf", label):
            await source.do("select_option", index=places)
        else:
            await choose_listed(
                source, replace(await source.state(), kind="listbox", chosen=[]), Wanted((label,))
            )
        await button.do("click")
