"""Unfolding and folding a panel, a tree's node or a row, and closing a dialog."""

from dataclasses import replace

from flin.command.intent import Words
from flin.english import operating, pointing
from flin.outline import Element
from flin.parsing.narrowing.names import name_of, noun_of
from flin.parsing.narrowing.targets import PRESSABLE, elements_in, find_rows
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.widgets.wording import buttons, pressed, said_in
from flin.results import Result, Step, Unfolding


def fold(clause: Clause) -> Result | None:
    intent = clause.intent
    deed = " ".join(name_of(intent.deed))
    if deed not in operating.FOLDS or not intent.target or intent.value:
        return None
    if name_of(intent.text) in clause.index.by_name and not intent.target.name:
        return None  # "Expand all"
    is_plain = deed in operating.ONLY_FOLDS
    found = _headings(clause) or (_arrows(clause) if is_plain else [])
    if len(found) != 1 or not (is_plain or (found[0].is_opener and found[0].role == "button")):
        return None
    is_a_link = found[0].href and not found[0].href.startswith("#") and not found[0].is_opener
    return None if is_a_link else pressed(clause, found[0], Unfolding(operating.FOLDS[deed]))


def _headings(clause: Clause) -> list[Element]:
    target = clause.intent.target
    places = tuple(
        one
        for one in target.anchors
        if noun_of(one.kind.text or one.name.text) not in operating.HOLDS_CHOICES
    )
    if not target.name:
        return []
    return clause.find(PRESSABLE, replace(target, kind=Words(), anchors=places))


def _arrows(clause: Clause) -> list[Element]:
    rows = find_rows(clause.intent.target, clause.index, of_any_kind=True) if clause.intent.is_whole else []
    own = [e for row in rows for e in elements_in(row, clause.index, PRESSABLE) if e.names and not e.hidden]
    return [e for e in own if not operating.ON_AN_ARROW.isdisjoint(name_of(e.names[0]))]


def dismiss(clause: Clause) -> Result | None:
    said = said_in(clause.intent.text)
    nouns = {word for word in said if pointing.SECTIONS.get(word) == "dialog"}
    if not nouns or said.isdisjoint(operating.CLOSING):
        return None
    dialogs = [section for section in clause.index.sections if section.kind == "dialog"]
    own = {word for dialog in dialogs for word in said_in(dialog.name)}
    if len(dialogs) != 1 or not said <= nouns | operating.CLOSING | own | pointing.WHOLE_PAGE:
        return None
    inside = [one for one in buttons(clause) if one.target.position in dialogs[0].positions]
    for caption in operating.CLOSES:
        if found := [e for e in inside if name_of(e.names[0])[:1] == (caption,) and _is_bare(e, own)]:
            return pressed(clause, found[0])
    return clause.done([Step("press", None, "Escape", meaning=Unfolding(False))])


def _is_bare(button: Element, title: set[str]) -> bool:
    """Unlike "Close account". A name that was guessed from an icon's markup is in lower case."""
    rest = said_in(button.names[0]) - {*operating.CLOSES, *pointing.SECTIONS, *pointing.WHOLE_PAGE}
    return not rest or (button.names[0].islower() and rest.isdisjoint(title))
