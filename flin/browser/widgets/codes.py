"""A code that is typed into a row of boxes, a character in each."""

from flin.browser.control import Check, Control, GoneError, State
from flin.browser.records import NotOfferedError
from flin.browser.safety.secrets import reveal
from flin.browser.widgets.wanted import Wanted


async def type_code(control: Control, state: State, wanted: Wanted) -> Check:
    code = "".join(filter(str.isalnum, reveal(wanted.text, control.tab.secrets)))
    length = await control.ask("codeLength")
    if code and len(code) != length:
        raise NotOfferedError(f"the code has {length} characters")
    for place in reversed(range(length) if state.value else ()):
        await (await _box(control, place)).do("fill", "")
    if wanted.is_secret:  # it can't be taken apart, so the page must move from box to box
        await control.ask("markCodeSecret")
        await control.do("type", wanted.text)
    else:
        for place, character in enumerate(code):
            await (await _box(control, place)).do("type", character)
    return lambda now: now.value.casefold() == code.casefold()


async def _box(first: Control, place: int) -> Control:
    if not (box := await first.related("codeBox", place)):
        raise GoneError
    return box
