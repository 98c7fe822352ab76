"""Boxes that suggest as you type. Some insist on a suggestion, and few say so."""

from flin.browser.control import Check, Control, State
from flin.browser.safety.secrets import PLACEHOLDER
from flin.browser.widgets.lists import pick
from flin.browser.widgets.matching import best_matches, only_match, qualified, same_words, words_of
from flin.browser.widgets.text import holds_text, type_text

_SUGGESTING = 1.5  # seconds; a box that takes free text may never suggest anything
_SECOND_THOUGHTS = 0.3  # seconds for a box to throw out free text once it is left


async def complete(control: Control, state: State, text: str) -> Check:
    must_pick = await control.ask("awaitsPick")
    # A search box takes any words, and a click on one of its suggestions would submit.
    if not text or PLACEHOLDER.search(text) or (state.is_search and not must_pick):
        return await type_text(control, state, text)
    says_it_suggests = state.kind == "autocomplete"
    labels = await _suggestions(control, text, None if must_pick and says_it_suggests else _SUGGESTING)
    # The hidden partner may be a stranger, or a script may have copied the text into it.
    must_pick = (says_it_suggests or bool(labels)) and await control.ask("awaitsPick")
    matches = same_words(text, labels) or qualified(text, labels)
    if len(matches) != 1 and not must_pick:
        if await _keeps_free_text(control, text):
            if await control.ask("offers"):  # left open, they would cover what comes next
                await control.do("press", "Escape")
            return holds_text(control, text)
        labels = await _suggestions(control, text, None)
    place = only_match(text, labels)
    await pick(control, place)
    return lambda now: not now.is_invalid and _shows(now, labels[place])


async def _suggestions(control: Control, text: str, seconds: float | None) -> list[str]:
    labels: list[str] = []

    async def have_come() -> bool:
        nonlocal labels
        before, labels = labels, await control.ask("offers")
        return labels == before and bool(best_matches(text, labels))

    await control.ask("watchLists")
    await control.do("fill", text[:-1])
    await control.do("type", text[-1])  # some listen only to keys
    await control.tab.until(have_come, seconds)
    return labels


async def _keeps_free_text(control: Control, text: str) -> bool:
    await control.blur()
    holds = holds_text(control, text)
    return not await control.comes_to(lambda state: state.is_invalid or not holds(state), _SECOND_THOUGHTS)


def _shows(state: State, label: str) -> bool:
    held, picked = set(words_of(state.value)), set(words_of(label))
    return label in state.chosen or (bool(held) and (held <= picked or picked <= held))
