"""Dropdowns and listboxes, of one choice or of several."""

from collections.abc import Collection, Sequence

from flin.browser.control import Check, Control, State
from flin.browser.records import NotOfferedError, StepError
from flin.browser.widgets.matching import is_shortened, items_of, only_match, same_words
from flin.browser.widgets.options import OptionList
from flin.browser.widgets.wanted import Wanted
from flin.placeholders import PLACEHOLDER


async def choose_listed(control: Control, state: State, wanted: Wanted) -> Check:
    return await choose_from(OptionList(control), state, wanted)


async def choose_from(options: OptionList, before: State, wanted: Wanted) -> Check:
    """Nothing is chosen until every option has been found."""
    wanted.refuse_secrets()
    control = options.control
    if not wanted.text:
        return await empty(options, before)
    try:
        labels = await _labels_for(options, before, wanted.texts)
    except NotOfferedError as error:
        raise error if await _leave_as_it_was(options, before) else StepError(str(error)) from None
    for label, text in labels.items():
        await _choose(options, before, label, text)
    view = await options.view()
    if (before.is_multiple or view.is_multiple) and not wanted.keeps:
        await _take_out(options, before, keep=list(labels))
        view = await options.view()
    is_ticked = view.is_multiple and set(labels) <= set(view.ticked)
    if before.kind != "listbox":
        await options.close()
    if is_ticked:  # a field may show only a count
        shown = (await control.state()).value
        return lambda now: now.value == shown or _shows_all(before, now, labels, wanted.keeps)
    return lambda now: _shows_all(before, now, labels, wanted.keeps)


async def empty(options: OptionList, before: State) -> Check:
    control = options.control
    if before.is_multiple:
        await _take_out(options, before, keep=[])
        view = await options.view()
        await options.close()
        if view.is_multiple and view.labels:  # the field may show only a count, or its prompt
            return lambda now: not view.ticked and not now.chips
    elif await control.ask("holdsChoice"):
        await control.do("hover", force=True)
        if not (cross := await control.related("clearButtonOf")):
            raise NotOfferedError("the field can't be emptied")
        await cross.do("click")
    else:
        return lambda now: now.value == before.value
    return lambda now: not now.chips and not set(_held(now)) & set(before.chips or _held(before))


async def _labels_for(options: OptionList, state: State, texts: Sequence[str]) -> dict[str, str]:
    """Each label, with the text that found it. Where several can be chosen, "A and B" may be two."""
    if len(texts) == 1 and await _is_a_list(options, state, texts[0]):
        texts = items_of(texts[0])
    labels = {}
    for text in texts:
        # A list may leave out what is already chosen.
        offered = state.chips if same_words(text, state.chips) else await options.find(text)
        labels[offered[only_match(text, offered)]] = text
    return labels


async def _is_a_list(options: OptionList, state: State, text: str) -> bool:
    first, *others = items_of(text) or [text]
    if not others or same_words(text, [*await options.find(first), *state.chips]):
        return False
    return state.is_multiple or (await options.view()).is_multiple


async def _choose(options: OptionList, before: State, label: str, text: str) -> None:
    """A click on an option that is already chosen would take it out."""
    if label not in _held(before):
        view = await options.show(label, text)
        if not (view.is_multiple and label in view.ticked):
            await options.click(label)
            if not before.is_multiple:
                return
    await options.erase_search()


async def _take_out(options: OptionList, before: State, keep: Sequence[str]) -> None:
    control = options.control
    for label in before.chips:
        if not same_words(label, keep):
            if not await control.ask("isCrossReachable", label):
                await options.close()
            if cross := await control.related("crossOf", label):
                await cross.do("click")
                await control.tab.let_react()
    left = (set(_held(before)) & set(_held(await control.state()))) - set(keep)
    view = await (options.open() if left else options.view())
    for label in view.ticked if view.is_multiple else ():
        if label not in keep:
            await options.click(label)


async def _leave_as_it_was(options: OptionList, before: State) -> bool:
    control = options.control
    if before.kind == "listbox":
        return True
    if not (before.kind == "autocomplete" and before.value):
        await options.erase_search()
    await options.close(0)
    await control.blur()

    def is_same(now: State) -> bool:
        return (now.value, now.chips, now.stored) == (before.value, before.chips, before.stored)

    if await control.comes_to(is_same, 0.3):
        return True
    # The old text goes into the record of gestures, so it must neither be a secret nor fetch one.
    if before.kind == "autocomplete" and not PLACEHOLDER.search(control.tab.redactor.redact(before.value)):
        await control.do("fill", before.value)
        await control.blur()
    return is_same(await control.state())


def _held(state: State) -> list[str]:
    """What is surely chosen. The text in a box that suggests may only have been typed."""
    texts = [*state.chosen, *([state.value] if state.kind == "dropdown" else [])]
    items = [item.strip() for text in texts for item in text.split(",")] if state.is_multiple else []
    return [text for text in (*texts, *items) if text]


def _shows_all(before: State, now: State, labels: Collection[str], keeps: bool) -> bool:
    """What has just appeared may be a short form of a label. What was there already must be the label."""
    shown = [*now.chosen, *([] if now.kind == "listbox" else [now.value])]
    fresh = [text for text in shown if text not in (*before.chosen, before.value)]
    old = [*_held(now), now.value]
    has_each = all(
        same_words(label, old) or any(is_shortened(one, label) for one in fresh) for label in labels
    )
    others = {chip for chip in before.chips if not same_words(chip, list(labels))}
    has_right_others = others & set(now.chips) == (others if keeps and before.is_multiple else set())
    return has_each and has_right_others and not (now.kind == "autocomplete" and now.is_invalid)
