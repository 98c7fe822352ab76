"""Text boxes, and the native date, time and range inputs."""

import re

from flin.browser.control import Check, Control, State
from flin.browser.records import StepError
from flin.browser.safety.secrets import reveal


async def type_text(control: Control, state: State, text: str) -> Check:
    if not state.is_editable:
        raise StepError("the field is read-only")
    await control.do("fill", text)
    check = holds_text(control, text)
    if state.type in {"text", "tel"} and not check(await control.state()):
        # An input mask follows keys, and drops text that arrives all at once.
        await control.do("fill", "")
        await control.do("type", text)
    if not state.is_search:  # a search box may fold away when it is left
        await control.blur()  # pages act on `change`, which comes only now
    return check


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
