"""Numbers that are set a step at a time: by minus and plus buttons, or by the arrow keys."""

from flin.browser.control import Check, Control, State
from flin.browser.records import StepError
from flin.browser.widgets.wanted import Wanted

_MOST_STEPS = 200
_FAR = 25  # small steps, beyond which Page Up and Page Down are tried


async def step_to(control: Control, state: State, asked: Wanted) -> Check:
    wanted, now = _number(asked.text), _number(state.value)
    small = 0.0
    has_big_steps = state.kind == "keyed"
    for _ in range(_MOST_STEPS):
        if now == wanted:
            break
        is_up, start = wanted > now, now
        is_big = has_big_steps and 0 < _FAR * small < abs(wanted - now)
        has_moved = await _step(control, state, start, is_up, "Page" if is_big else "Arrow")
        if not has_moved and not is_big:
            raise StepError(f"it goes no {'higher' if is_up else 'lower'} than {now:g}")
        now = _number((await control.state()).value)
        has_big_steps = has_big_steps and has_moved and (wanted > now) == is_up
        small = small or abs(now - start)
        if has_moved and not is_big and (wanted > now) != is_up and now != wanted:
            raise StepError("its steps pass over that number")
    return lambda later: _number(later.value) == wanted


async def _step(control: Control, state: State, start: float, is_up: bool, key: str) -> bool:
    if state.kind == "keyed":
        await control.do("press", f"{key}{'Up' if is_up else 'Down'}")
    elif (button := await control.related("stepButton", is_up)) and (await button.state()).is_enabled:
        await button.do("click")
    else:
        return False
    return await control.comes_to(lambda later: _number(later.value) != start)


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise StepError("it takes a number") from None
