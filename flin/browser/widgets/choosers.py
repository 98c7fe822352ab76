"""Two lists, with buttons that move an item from those available to those chosen."""

from collections.abc import Sequence

from flin.browser.control import Check, Control, GoneError, State
from flin.browser.widgets.matching import only_match
from flin.browser.widgets.wanted import Wanted


async def move_over(control: Control, state: State, wanted: Wanted) -> Check:
    wanted.refuse_secrets()
    available = await _part(control, "available")
    offered = [*state.chosen, *await available.ask("labelsIn")]
    labels = {offered[only_match(text, offered)] for text in wanted.texts if text}
    labels |= set(state.chosen if wanted.keeps else ())
    await _move(available, sorted(labels - set(state.chosen)), control, "add")
    await _move(control, sorted(set(state.chosen) - labels), control, "remove")
    return lambda now: set(now.chosen) == labels


async def _part(control: Control, name: str) -> Control:
    if not (part := await control.related("chooserPart", name)):
        raise GoneError
    return part


async def _move(source: Control, labels: Sequence[str], chooser: Control, way: str) -> None:
    """One at a time, since not every list lets several be marked."""
    for label in labels:
        if places := await source.ask("placesOf", label):
            await source.do("select_option", index=places)
        else:
            await _mark_only(source, label)
        await chooser.tab.let_react()
        await (await _part(chooser, way)).do("click")
        await chooser.tab.let_react()


async def _mark_only(source: Control, label: str) -> None:
    """Whatever else is marked would be moved along with it."""
    for one in sorted({label} ^ set(await source.ask("markedEntries")), key=label.__eq__):
        if not (entry := await source.related("entryNamed", one)):
            raise GoneError
        await entry.do("click")
