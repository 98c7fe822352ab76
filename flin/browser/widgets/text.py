"""Text boxes, rich-text editors, and the native date, time, colour and range inputs."""

import re
import sys

from flin.browser.control import Check, Control, State
from flin.browser.records import StepError
from flin.browser.safety.secrets import reveal
from flin.browser.widgets.wanted import Wanted

_TO_THE_END = "Meta+ArrowDown" if sys.platform == "darwin" else "Control+End"
_FIXED_FORMS = frozenset({"date", "datetime-local", "month", "week", "time", "color", "range"})


async def write_text(control: Control, state: State, wanted: Wanted) -> Check:
    check = await enter_text(control, state, wanted)
    if not state.is_search:  # a search box may fold away when it is left
        await control.blur()  # pages act on `change`, which comes only now
    return check


async def enter_text(control: Control, state: State, wanted: Wanted) -> Check:
    if not state.is_editable:
        raise StepError("the field is read-only")
    if wanted.adds and state.value and state.type not in _FIXED_FORMS:
        return await _append(control, state, wanted.text)
    text = _as_the_browser_writes(wanted.text, state.type)
    await control.do("fill", text)
    check = holds_text(control, text)
    if state.type in {"text", "tel"} and not check(await control.state()):
        # An input mask follows keys, and drops text that arrives all at once.
        await control.do("fill", "")
        await control.do("type", text)
    return check


async def _append(control: Control, state: State, text: str) -> Check:
    """Types at the end, so that what is there is never rewritten and keeps its formatting."""
    await control.do("press", _TO_THE_END)
    await control.tab.let_react()  # an editor learns of the caret a moment later
    lines = [" ".join(text.splitlines())] if state.type else text.split("\n")
    for number, line in enumerate(lines):
        if number:
            await control.do("press", "Shift+Enter")  # Enter alone may send a message
        await control.do("type", line)

    def check(now: State) -> bool:
        expected = state.value + reveal(text, control.tab.secrets)
        return "".join(now.value.split()) == "".join(expected.split()) or _is_same(expected, now)

    return check


def _as_the_browser_writes(text: str, kind: str) -> str:
    """Playwright refuses a value that the input gives back in another form."""
    if kind == "datetime-local":
        return re.sub(r"(T\d\d:\d\d):00$", r"\1", text.replace(" ", "T"))
    return text.lower() if kind == "color" else text


def holds_text(control: Control, text: str) -> Check:
    return lambda state: _is_same(reveal(text, control.tab.secrets), state)


def _is_same(typed: str, state: State) -> bool:
    """A page may add spaces to a card number or capitals to a postcode, but may lose nothing."""
    held = state.value
    if held == typed or state.type == "password":
        return held == typed
    if (number := _number(typed)) is not None and ("." in typed + held or state.type in {"number", "range"}):
        return number == _number(held) or (held.count(".") > 1 and _letters(held) == typed)
    is_phone = state.type == "tel" or re.fullmatch(r"[\d(+][\d\s()-]*", typed) is not None
    kept_marks = is_phone or len("".join(held.split())) >= len("".join(typed.split()))
    return _letters(held) == _letters(typed) and kept_marks


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _number(text: str) -> float | None:
    plain = re.sub(r"[\s,$€£]", "", text)
    return float(plain) if re.fullmatch(r"-?\d+(?:\.\d+)?", plain) else None
