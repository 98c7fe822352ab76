"""Whether a control accounts for every word that matters in a request: its verb, and what it is done to."""

from flin.command.intent import Intent
from flin.english import pointing
from flin.english.qualifiers import NEGATORS
from flin.harm import harm_of
from flin.outline import Element
from flin.parsing.answering import SURE_AGREEMENT
from flin.parsing.narrowing.names import Name, name_of, stems_of, without_count
from flin.parsing.verbs.clause import Clause


def deed_of(intent: Intent) -> str:
    return " ".join(word for word in name_of(intent.deed) if word not in pointing.ONLY)


def caption_stems(name: Name) -> frozenset[str]:
    return stems_of(*without_count(name))


def accounted(clause: Clause, elements: list[Element]) -> list[Element]:
    """Those that account for the request, and for its noun too if any does: "add a new author"."""
    found = [element for element in elements if _accounts_for(clause, element)]
    noun = stems_of(clause.intent.target.kind.text)
    return [element for element in found if noun <= stems_of(*_texts_around(clause, element))] or found


def _accounts_for(clause: Clause, element: Element) -> bool:
    """The thing must be in its caption, its row or the headings over it, and the verb must agree."""
    intent, target = clause.intent, clause.intent.target
    if target.is_counted or intent.value or not intent.deed or not element.names:
        return False
    caption, deed = caption_stems(name_of(element.names[0])), stems_of(intent.deed)
    kinds = stems_of(target.kind.text, *(anchor.kind.text for anchor in target.anchors))
    names = stems_of(target.name.text, *(anchor.name.text for anchor in target.anchors))
    names = names if intent.is_whole else stems_of(intent.text) - deed - kinds
    shown = stems_of(*element.names, *_texts_around(clause, element)) | pointing.ANY_THING
    shown |= frozenset() if clause.index.row_at(element.target.position) else pointing.ROWS
    # With nothing else named, the noun is all that tells "delete this photo" from "delete my account".
    is_told = names - pointing.ANY_THING or kinds <= shown
    shown |= clause.index.topics if deed_of(intent) in pointing.OPENING else frozenset()
    if not names <= shown or not (is_told or not harm_of(element.names[0])):
        return False
    said = deed | names | kinds
    if deed_of(intent) in pointing.OPENING | pointing.CHOOSING:
        return (
            bool(element.href)
            and caption <= said | pointing.VIEWING
            and any(map(str.isalpha, caption - pointing.VIEWING))
        )
    if (
        name_of(intent.deed)[0] == name_of(element.names[0])[0]
        and deed - pointing.PARTICLES <= shown
        and caption <= said
    ):
        return True
    return kinds <= shown and clause.answerer.agreement(intent.text, element.names[0]) > SURE_AGREEMENT


def _texts_around(clause: Clause, element: Element) -> list[str]:
    position = element.target.position
    texts = [section.name for section in clause.index.sections if position in section.positions]
    texts += [clause.index.actions[element.action].context] if element.action else []
    row = clause.index.row_at(position)
    cells = [cell for cell in (row.cells if row else ()) if NEGATORS.isdisjoint(name_of(cell.text))]
    return [*texts, *(text for cell in cells for text in (cell.column, cell.text))]
