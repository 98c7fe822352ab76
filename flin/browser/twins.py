"""A menu for small screens, which nothing opens, may repeat a link that is in view."""

from dataclasses import replace

from flin.browser.deciding import OnPage
from flin.browser.reaching import NOTHING_OPENS
from flin.browser.records import ActResult
from flin.page import Page
from flin.parsing.narrowing.names import name_of
from flin.results import Result


def was_out_of_reach(acted: ActResult) -> bool:
    return len(acted.steps) == 1 and bool(acted.action) and (acted.reason or "").endswith(NOTHING_OPENS)


def twin_of(acted: ActResult, on_page: OnPage, page: Page) -> Result:
    """The answer without the hidden control, if that is a visible one with the same words."""
    lost = acted.action.id if acted.action else ""
    rest = replace(
        page,
        actions=tuple(action for action in page.actions if action.id != lost),
        elements=tuple(element for element in page.elements if element.action != lost),
    )
    result = on_page(rest)
    selectors = [step.selector for step in result.steps]
    is_in_view = any([one.target.selector] == selectors and not one.hidden for one in rest.elements)
    is_twin = is_in_view and not result.values and _words_of(result) == _words_of(acted)
    return result if is_twin else Result("no_match", 0.0, NOTHING_OPENS)


def _words_of(result: Result) -> list[tuple[str, ...]]:
    words = [str(value.value) for value in result.values] or [result.action.name if result.action else ""]
    return [name_of(one) for one in words]
