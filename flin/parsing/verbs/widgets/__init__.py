"""Requests to a widget that have one right answer. A handler gives None for any other request."""

from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.widgets import amounts, columns, folding, kinds, lists, paging
from flin.results import Result

_HANDLERS = (
    folding.fold,
    folding.dismiss,
    columns.sort,
    columns.narrow,
    paging.turn,
    paging.resize,
    amounts.rate,
    amounts.step,
    kinds.slide,
    kinds.click_any,
    lists.change_choices,
    lists.press_choice,
)


def on_a_widget(clause: Clause) -> Result | None:
    return next(filter(None, (handle(clause) for handle in _HANDLERS)), None)
