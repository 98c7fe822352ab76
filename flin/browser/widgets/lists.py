"""Native selects, and ARIA comboboxes and listboxes."""

from collections.abc import Sequence
from contextlib import suppress

from flin.browser.control import Check, Control, GoneError, State
from flin.browser.records import StepError
from flin.browser.safety.secrets import PLACEHOLDER
from flin.browser.widgets.matching import best_matches, only_match, words_of


async def choose_native(control: Control, values: Sequence[str], *, by_words: bool) -> Check:
    """Waits for the options, which may depend on an earlier choice. `by_words` goes by their labels."""
    options: dict[str, str] = {}

    async def are_offered() -> bool:
        nonlocal options
        await control.state()
        options = dict(await control.ask("nativeOptions"))
        return all(best_matches(v, list(options.values())) if by_words else v in options for v in values)

    _refuse_secrets(values)
    if not await control.tab.until(are_offered) and not by_words:
        raise StepError("the list no longer offers that value")
    if by_words:
        values = [list(options)[only_match(value, list(options.values()))] for value in values]

    def check(state: State) -> bool:
        return set(state.chosen) == set(values)

    # A widget drawn over a select doesn't always follow it, so it is tried first.
    if facade := await control.related("facadeOf"):
        with suppress(StepError):
            await _choose(facade, options[values[0]])
    if not facade or not check(await control.state()):
        await control.do("select_option", tuple(values), force=not await control.ask("isShown"))
    return check


async def choose_listed(control: Control, values: Sequence[str]) -> Check:
    _refuse_secrets(values)
    labels = [await _choose(control, value) for value in values]
    if await control.ask("isLeftOpen"):
        await control.do("press", "Escape")
    return lambda state: all(_shows(state, label) for label in labels)


async def pick(control: Control, place: int) -> None:
    """Clicks one of the options that `offers` last listed."""
    if not (option := await control.related("offer", place)):
        raise GoneError
    await option.do("click")


async def _choose(control: Control, value: str) -> str:
    state = await control.state()
    if value in state.chosen and _shows(state, value):
        return value
    await control.ask("watchLists")
    if not await control.ask("offers"):
        await control.do("click")
    labels: list[str] = await control.tab.until(lambda: control.ask("offers"))
    place = only_match(value, labels)
    await pick(control, place)
    return labels[place]


def _shows(state: State, label: str) -> bool:
    """A dropdown shows its choice, whole or shortened; one that shows a count is asked for its options."""
    shown, wanted = (f" {' '.join(words_of(text))} " for text in (state.value, label))
    displays_it = state.kind == "dropdown" and bool(shown.strip()) and (wanted in shown or shown in wanted)
    return displays_it or label in state.chosen


def _refuse_secrets(values: Sequence[str]) -> None:
    if any(map(PLACEHOLDER.search, values)):
        raise StepError("a secret can only be typed, not chosen from a list")
