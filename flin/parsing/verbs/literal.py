"""What a click names in so many words, where that is no control, or no option."""

from dataclasses import replace

from flin.command.intent import Description, Intent, Words
from flin.english import pointing
from flin.outline import Role
from flin.parsing.narrowing.names import name_of
from flin.parsing.narrowing.targets import CONTROLS, FILLABLE, PRESSABLE, TICKABLE, find_elements, role_of
from flin.parsing.verbs.clause import Clause
from flin.results import Result, Step


def text_clicked(clause: Clause, target: Description) -> Result | None:
    """A script may listen anywhere, so a text named exactly is clicked, if no control has that name."""
    role = role_of(target.kind.text)
    if not target.name or role in {*TICKABLE, *FILLABLE}:
        return None
    if find_elements(target, clause.index, CONTROLS, loosely=True):
        return None
    roles: tuple[Role, ...] = ("text", "image", "heading") if role == "heading" else ("text", "image")
    found = clause.find(roles, replace(target, kind=Words()))
    return clause.done([Step("click", found[0].target.selector)]) if len(found) == 1 else None


def _says_select(intent: Intent) -> bool:
    """And not "type" or "tick", which the reader gives the same verbs."""
    start = min((words.span[0] for words in (intent.value, intent.target.name) if words), default=0)
    return not pointing.SELECTING.isdisjoint(name_of(intent.text[:start]))


def picked(clause: Clause, target: Description) -> Result | None:
    """To select what is no option is to click it."""
    if not _says_select(clause.intent):
        return None
    return clause.pressed(clause.find(PRESSABLE, target)) or text_clicked(clause, target)
