"""Sets each kind of control as a person would. Every setter returns the check that it took effect."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

from flin.browser.control import Check, Control, State
from flin.browser.records import StepError
from flin.browser.widgets.autocomplete import complete
from flin.browser.widgets.calendar import pick_date
from flin.browser.widgets.cells import edit_cell
from flin.browser.widgets.choosers import move_over
from flin.browser.widgets.clocks import set_time
from flin.browser.widgets.codes import type_code
from flin.browser.widgets.dropdowns import choose_listed
from flin.browser.widgets.filters import filter_column
from flin.browser.widgets.ratings import give_stars
from flin.browser.widgets.segments import type_segments
from flin.browser.widgets.selects import choose_native
from flin.browser.widgets.steppers import step_to
from flin.browser.widgets.tags import enter_tags
from flin.browser.widgets.text import write_text
from flin.browser.widgets.toggles import tick
from flin.browser.widgets.wanted import Wanted
from flin.results import Step

Setter = Callable[[Control, State, Wanted], Awaitable[Check]]


async def set_control(control: Control, state: State, step: Step) -> Check:
    if step.op in {"check", "uncheck"}:
        return await tick(control, state, step.op == "check")
    return await _set(control, state, Wanted.of(step))


async def _set(control: Control, state: State, wanted: Wanted) -> Check:
    if not (setter := _SETTERS.get("autocomplete" if state.may_suggest else state.kind)):
        raise StepError("the element takes no value")
    if wanted.adds and not (state.is_editable and state.value) and state.kind != "cell":
        wanted = replace(wanted, texts=tuple(text.strip() for text in wanted.texts))  # it joins no text
    return await setter(control, state, wanted)


# By `kindOf` in js/widgets/kinds.js.
_SETTERS: Mapping[str, Setter] = {
    "autocomplete": complete,
    "calendar": pick_date,
    "cell": lambda control, _, wanted: edit_cell(control, wanted, _set),
    "chooser": move_over,
    "clock": set_time,
    "code": type_code,
    "dropdown": choose_listed,
    "editor": write_text,
    "filter": lambda control, _, wanted: filter_column(control, wanted, _set),
    "keyed": step_to,
    "listbox": choose_listed,
    "rating": give_stars,
    "segments": type_segments,
    "select": choose_native,
    "stepper": step_to,
    "tags": enter_tags,
    "text": write_text,
}
