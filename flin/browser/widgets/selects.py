"""Native selects, with or without a widget drawn over them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from flin.browser.control import Check, Control, State
from flin.browser.records import NotOfferedError, StepError
from flin.browser.widgets.dropdowns import choose_listed
from flin.browser.widgets.matching import is_shortened, items_of, only_match, same_words
from flin.browser.widgets.wanted import Wanted


class _Option(NamedTuple):
    value: str
    label: str
    place: int


async def choose_native(control: Control, state: State, wanted: Wanted) -> Check:
    wanted.refuse_secrets()
    facade = await control.related("facadeControlOf")
    if facade and await control.ask("isFilledByFacade"):
        await _choose_on(facade, state, wanted)
        texts = items_of(wanted.text) if state.is_multiple else wanted.texts
        return lambda now: all(any(is_shortened(text, one) for one in now.chosen) for text in texts if text)
    options = await _awaited(control, state, wanted)
    kept = state.indices if wanted.keeps and state.is_multiple else []
    places = sorted({*kept, *(option.place for option in options)})
    labels = {option.label for option in options} | set(state.chosen if kept else ())

    def check(now: State) -> bool:
        """A page may put other options before it afterwards."""
        return set(now.chosen) == labels and (state.is_multiple or now.value == options[0].value)

    # A widget drawn over a select doesn't always follow it, so it is tried first.
    if facade:
        with suppress(StepError):
            await _choose_on(facade, state, replace(wanted, texts=tuple(one.label for one in options)))
    if not facade or not check(await control.state()):
        # By place: Playwright takes a text for a value or for a label, and values can repeat.
        await control.do("select_option", index=places, force=not await control.ask("isShown"))
    return check


async def _choose_on(facade: Control, select: State, wanted: Wanted) -> None:
    state = await facade.state()
    kind = "autocomplete" if state.is_editable else "dropdown"
    if select.is_multiple:  # the select knows best what is chosen
        state = replace(state, chosen=select.chosen, chips=select.chosen)
    await choose_listed(facade, replace(state, kind=kind, is_multiple=select.is_multiple), wanted)


async def _awaited(control: Control, state: State, wanted: Wanted) -> list[_Option]:
    """The options may depend on an earlier choice, and be on their way."""

    async def meant() -> list[_Option]:
        await control.state()
        return _meant([_Option(*one) for one in await control.ask("placedOptions")], state, wanted)

    async def have_come() -> list[list[_Option]]:
        with suppress(NotOfferedError):
            return [await meant()]
        return []

    return (await control.tab.until(have_come) or [await meant()])[0]


def _meant(options: Sequence[_Option], state: State, wanted: Wanted) -> list[_Option]:
    if wanted.values:
        return [_with_value(options, *pair) for pair in zip(wanted.values, wanted.texts, strict=True)]
    if not wanted.text:
        return [] if state.is_multiple else [_with_value(options, "", "")]
    labels = [option.label for option in options]
    is_list = state.is_multiple and not same_words(wanted.text, labels)
    return [
        options[only_match(text, labels)] for text in (items_of(wanted.text) if is_list else wanted.texts)
    ]


def _with_value(options: Sequence[_Option], value: str, label: str) -> _Option:
    """Several options may share a value."""
    sharing = [option for option in options if option.value == value]
    named = same_words(label, [option.label for option in sharing])
    if not sharing or (len(sharing) > 1 and not named and label != value):
        raise NotOfferedError("the list no longer offers that value")
    return sharing[named[0] if named else 0]
