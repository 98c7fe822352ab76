"""Opening a menu doesn't do what is asked of an item in it."""

from flin.command.intent import Intent
from flin.english.openers import HOLDERS, IN_A_WAY, MENU_CAPTIONS
from flin.english.operating import FOLDS
from flin.english.pointing import OPENING
from flin.outline import Element
from flin.page import Page
from flin.parsing.narrowing.names import name_of, stems_of
from flin.results import Result

_ONLY_OPENS = "the control only opens a menu"


def doubt_about_opener(result: Result, intent: Intent, page: Page) -> str | None:
    deed = " ".join(name_of(intent.deed))
    asked = name_of(intent.value.text if intent.verb == "set" else "" if deed in OPENING else deed)
    holders = [name_of(anchor.name.text) for anchor in intent.target.anchors] if intent.target.name else []
    is_for_more = bool(asked or holders) or intent.mood != "request"  # only a request is read into its parts
    if not is_for_more or [step.op for step in result.steps] != ["click"]:
        return None
    element = next((one for one in page.elements if one.target.selector == result.steps[0].selector), None)
    if not element or not (names := [name_of(name) for name in element.names]):
        return None
    if _may_be_a_variant(intent, element, page):
        return "the command may be for an item of the button's menu"
    if element.is_opener and names[0] in holders:  # "Details in the Edit menu" is not Edit
        return _ONLY_OPENS
    if not asked and intent.mood == "request":
        return None
    own = {word for name in names for word in name}
    if intent.verb == "set":
        return _ONLY_OPENS if element.is_opener and intent.target and own.isdisjoint(asked) else None
    if (
        element.is_opener
        and element.role == "menuitem"
        and not stems_of(intent.text) <= stems_of(*element.names)
    ):
        return _ONLY_OPENS if deed not in FOLDS else None
    # "Actions for Bob" says no more of what it does than "Actions".
    is_generic = any(" ".join(name[:1] if element.is_opener else name) in MENU_CAPTIONS for name in names)
    is_named = bool(result.steps[0].meaning) or not (HOLDERS | (own & MENU_CAPTIONS)).isdisjoint(
        name_of(intent.text)
    )
    return _ONLY_OPENS if is_generic and not is_named else None


def _may_be_a_variant(intent: Intent, button: Element, page: Page) -> bool:
    """A split button's own half doesn't "export as PDF"."""
    way = IN_A_WAY.search(intent.text)
    if not way or stems_of(way[0]) <= stems_of(*button.names):
        return False
    return any(one.is_opener and f"{button.names[0]} options" in one.names for one in page.elements)
