"""Sets each kind of control as a person would. Every setter returns the check that it took effect."""

from flin.browser.control import Check, Control, State
from flin.browser.records import StepError
from flin.browser.widgets.autocomplete import complete
from flin.browser.widgets.calendar import pick_date
from flin.browser.widgets.lists import choose_listed, choose_native
from flin.browser.widgets.steppers import step_to
from flin.browser.widgets.text import type_text
from flin.browser.widgets.toggles import tick
from flin.results import Step


async def set_control(control: Control, state: State, step: Step) -> Check:
    if step.op in {"check", "uncheck"}:
        return await tick(control, state, step.op == "check")
    values = step.value if isinstance(step.value, tuple) else (step.value or "",)
    match state.kind:
        case "select":
            return await choose_native(control, values, by_words=step.op == "fill")
        case "dropdown" | "listbox":
            return await choose_listed(control, values)
        case "stepper" | "keyed":
            return await step_to(control, state, values[0])
        case "calendar":
            return await pick_date(control, state, values[0])
        case "autocomplete" | "text" if step.op == "fill":
            return await (complete if state.may_suggest else type_text)(control, state, values[0])
    raise StepError("the element takes no value")
