"""A grid's cells, which turn into a field on a double click."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from flin.browser.control import REACTION, Check, Control, State
from flin.browser.records import NotOfferedError
from flin.browser.widgets.matching import is_shortened
from flin.browser.widgets.text import enter_text, holds_text
from flin.browser.widgets.wanted import Wanted


async def edit_cell(
    cell: Control, wanted: Wanted, set_field: Callable[[Control, State, Wanted], Awaitable[Check]]
) -> Check:
    await cell.do("dblclick")
    if not (editor := await cell.tab.until(lambda: cell.related("cellEditorOf"), REACTION)):
        raise NotOfferedError("the cell can't be edited")
    state = await editor.state()
    is_text = state.kind in {"text", "editor"}
    # Leaving a text box may throw the edit away, where Enter keeps it.
    await (enter_text if is_text else set_field)(editor, state, wanted)
    if await editor.ask("isAttached"):
        await editor.ask("holdBackSubmit")
        await editor.do("press", "Enter")
    holds = holds_text(cell, wanted.text)
    # The cell may show the value with a unit, or after what it held.
    return lambda now: (
        holds(replace(now, type=state.type))
        or (bool(wanted.text) and now.value != state.value and is_shortened(wanted.text, now.value))
    )
