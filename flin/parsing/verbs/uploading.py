"""Attaching a file, by its field or by the button that asks for one."""

from flin.parsing.narrowing.targets import FILES, PRESSABLE
from flin.parsing.verbs.clause import Clause, refusal
from flin.results import Result, Step


def upload(clause: Clause) -> Result:
    intent = clause.intent
    if not intent.value:
        return refusal("the command names no file")
    found = clause.find(FILES) or clause.find(FILES, loosely=True) or clause.find(PRESSABLE)
    if not found and intent.is_whole:  # a page's one file field is often hidden, and has no name of its own
        fields = [element for element in clause.index.elements if element.role == "file"]
        is_another = intent.target.name and any(one.names and not one.hidden for one in fields)
        found = [] if is_another or intent.target.anchors else fields
    if len(found) != 1:
        return clause.lost(FILES)
    return clause.done([Step("upload", found[0].target.selector, intent.value.text)], found[0])
