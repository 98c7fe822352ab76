"""Deeds whose buttons most applications word alike: a new thing, and a yes."""

from flin.english import pointing
from flin.english.pages import ASSENTING
from flin.outline import Element
from flin.parsing.narrowing.names import name_of, starts_of, stems_of
from flin.parsing.narrowing.targets import PRESSABLE
from flin.parsing.verbs.clause import Clause


def conventional(clause: Clause) -> list[Element]:
    intent = clause.intent
    verb, *rest = name_of(intent.text) or ("",)
    nouns = stems_of(*rest) - pointing.CREATING - {"another"}
    if verb in pointing.CREATING and len(nouns) in {1, 2}:
        return _creating(clause, nouns)
    return _assenting(clause, "".join(nouns)) if verb == "confirm" and len(nouns) < 2 else []


def _in_view(clause: Clause) -> list[Element]:
    return [e for e in clause.index.elements if e.role in PRESSABLE and e.names and not e.hidden]


def _creating(clause: Clause, nouns: frozenset[str]) -> list[Element]:
    """A caption that names the thing, or else a bare "Add" on a page about such things."""
    index = clause.index
    adders = [
        (e, stems) for e in _in_view(clause) for stems in map(stems_of, e.names) if stems & pointing.CREATING
    ]
    # The button of an empty form would only be refused.
    adders = [(e, stems) for e, stems in adders if not (e.action and index.actions[e.action].parameters)]
    named = [e for e, stems in adders if stems - pointing.CREATING == nouns]
    bare = [e for e, stems in adders if stems - pointing.CREATING <= pointing.WHOLE_ITEM]
    bare = [e for e in bare if not index.row_at(e.target.position) and not index.is_inside(e, "nav")]
    return list(dict.fromkeys(named or (bare if nouns <= index.titles else [])))


def _assenting(clause: Clause, noun: str) -> list[Element]:
    index = clause.index
    shown = starts_of(*(name for element in index.elements if not element.hidden for name in element.names))
    if not starts_of(noun) <= shown:
        return []
    buttons = [e for e in _in_view(clause) if e.role == "button" or index.is_inside(e, "dialog")]
    captions = ((e, name_of(e.names[0])) for e in buttons)
    return [
        e for e, words in captions if words and words[0] in ASSENTING and (words[0] == "yes" or not words[1:])
    ]
