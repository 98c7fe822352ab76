"""Numbers that are set a step at a time: by minus and plus buttons, or by the arrow keys."""

from flin.browser.control import Check, Control, State
from flin.browser.records import StepError

_MOST_STEPS = 200


async def step_to(control: Control, state: State, text: str) -> Check:
    wanted = _number(text)
    is_up = wanted > _number(state.value)
    for _ in range(_MOST_STEPS):
        now = _number((await control.state()).value)
        if now == wanted or (now > wanted) == is_up:
            break
        if not await _step(control, state, now, is_up):
            raise StepError(f"it goes no {'higher' if is_up else 'lower'} than {now:g}")
    return lambda later: _number(later.value) == wanted


async def _step(control: Control, state: State, start: float, is_up: bool) -> bool:
    if state.kind == "keyed":
        await control.do("press", "ArrowUp" if is_up else "ArrowDown")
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
