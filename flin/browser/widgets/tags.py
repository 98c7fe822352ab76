"""Boxes that turn what is typed into a chip."""

from flin.browser.control import Check, Control, State
from flin.browser.records import NotOfferedError, StepError
from flin.browser.widgets.matching import items_of, same_words
from flin.browser.widgets.options import OptionList
from flin.browser.widgets.wanted import Wanted


async def enter_tags(control: Control, state: State, wanted: Wanted) -> Check:
    wanted.refuse_secrets()
    tags = [item for text in wanted.texts for item in items_of(text)]
    for tag in tags:
        if not same_words(tag, state.chosen) and not await _enter(control, tag):
            is_untouched = (await control.state()).chosen == state.chosen
            raise (NotOfferedError if is_untouched else StepError)("the field doesn't take that value")
    others = [] if wanted.keeps else [chip for chip in state.chips if not same_words(chip, tags)]
    for chip in others:
        if cross := await control.related("crossOf", chip):
            await cross.do("click")
    expected = [*tags, *(chip for chip in state.chips if chip not in others)]
    return lambda now: (
        all(same_words(one, now.chosen) for one in expected) and not set(others) & set(now.chips)
    )


async def _enter(control: Control, tag: str) -> bool:
    options = OptionList(control)
    await options.wake()
    await control.do("fill", tag)
    await control.tab.let_react()
    if same_words(tag, labels := (await options.view()).labels):
        await options.click(labels[same_words(tag, labels)[0]])
    elif not await control.ask("hasActiveOption"):  # which Enter would take instead
        await control.ask("holdBackSubmit")
        await control.do("press", "Enter")
    is_taken = await control.comes_to(lambda now: bool(same_words(tag, now.chosen)))
    if (await control.state()).value:
        await control.do("fill", "")
    await options.close(0)
    return is_taken
