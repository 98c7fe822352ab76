"""The filter that an icon in a column's header opens: a list to tick, or a box to type in."""

from collections.abc import Awaitable, Callable

from flin.browser.control import REACTION, Check, Control, State
from flin.browser.records import NotOfferedError
from flin.browser.widgets.matching import only_match, same_words
from flin.browser.widgets.options import OptionList
from flin.browser.widgets.wanted import Wanted


async def filter_column(
    button: Control, wanted: Wanted, set_field: Callable[[Control, State, Wanted], Awaitable[Check]]
) -> Check:
    wanted.refuse_secrets()
    options = OptionList(button)
    await options.view()
    await button.do("click")
    if not await button.tab.until(lambda: button.related("filterPartOf", "popup"), REACTION):
        raise NotOfferedError("no filter opened")
    try:
        await _enter(options, wanted, set_field)
        await button.tab.let_react()
        if accept := await button.related("filterPartOf", "accept"):
            await accept.do("click")
    finally:
        await options.close()

    def has_only_such_rows(now: State) -> bool:
        return all(wanted.text.casefold() in cell.casefold() for cell in now.value.splitlines())

    await button.comes_to(
        has_only_such_rows, None
    )  # a grid may wait for more typing, and then ask its server
    return has_only_such_rows


async def _enter(
    options: OptionList, wanted: Wanted, set_field: Callable[[Control, State, Wanted], Awaitable[Check]]
) -> None:
    button, view = options.control, await options.view()
    box = None if same_words(wanted.text, view.labels) else await button.related("filterPartOf", "field")
    if box:
        await box.do("fill", wanted.text)
        await box.ask("holdBackSubmit")
        await box.do("press", "Enter")
    elif not same_words(wanted.text, view.labels) and (field := await button.related("filterPartOf", "list")):
        await set_field(field, await field.state(), wanted)
    elif (label := view.labels[only_match(wanted.text, view.labels)]) not in view.ticked:
        await options.click(label)
