"""Boxes that suggest as you type. Some insist on a suggestion, and few say so."""

from dataclasses import replace

from flin.browser.control import Check, Control, State
from flin.browser.records import NotOfferedError
from flin.browser.widgets.dropdowns import choose_from, empty
from flin.browser.widgets.matching import items_of, qualified, same_words
from flin.browser.widgets.options import SUGGESTING, OptionList
from flin.browser.widgets.tags import enter_tags
from flin.browser.widgets.text import holds_text, write_text
from flin.browser.widgets.wanted import Wanted

_SECOND_THOUGHTS = 0.3  # seconds for a box to throw out free text once it is left


async def complete(control: Control, state: State, wanted: Wanted) -> Check:
    options, text = OptionList(control), wanted.text
    says_it_suggests, state = state.kind == "autocomplete", replace(state, kind="autocomplete")
    if not text and state.chosen and not state.value:
        return await empty(options, state)
    await options.wake()
    if state.is_multiple and text and not wanted.is_secret:
        return await _choose_several(options, state, wanted)
    if wanted.values:  # it is one of the options that were seen
        return await choose_from(options, state, wanted)
    must_pick = await control.ask("awaitsPick")
    # A search box takes any words, and a click on one of its suggestions would submit.
    if not text or wanted.is_secret or (wanted.adds and state.value) or (state.is_search and not must_pick):
        return await write_text(control, state, wanted)
    labels = await options.search(text, None if must_pick and says_it_suggests else SUGGESTING)
    # The hidden partner may be a stranger, or a script may have copied the text into it.
    must_pick = (says_it_suggests or bool(labels)) and await control.ask("awaitsPick")
    is_offered = len(same_words(text, labels) or qualified(text, labels)) == 1
    if not is_offered and not must_pick and await _keeps_free_text(control, text):
        await options.close(0)  # left open, it would cover what comes next
        return holds_text(control, text)
    return await choose_from(options, state, wanted)


async def _choose_several(options: OptionList, state: State, wanted: Wanted) -> Check:
    try:
        return await choose_from(options, state, wanted)
    except NotOfferedError:
        if not await options.control.ask("mayTakeNewTags"):
            raise
    # What the list lacks comes first: if the box takes no new tags, nothing has then been changed.
    tags = [item for text in wanted.texts for item in items_of(text)]
    return await enter_tags(
        options.control, state, replace(wanted, texts=tuple(sorted(tags, key=options.may_offer)))
    )


async def _keeps_free_text(control: Control, text: str) -> bool:
    await control.blur()
    holds = holds_text(control, text)
    return not await control.comes_to(lambda state: state.is_invalid or not holds(state), _SECOND_THOUGHTS)
