"""Whether a control accounts for every word that matters in a request: its verb, and what it is done to."""

from flin.english import pointing
from flin.english.fillers import CAPTION_FILLERS
from flin.outline import Element
from flin.parsing.narrowing.names import name_of, owner_of, singular
from flin.parsing.verbs.clause import Clause
from flin.values import plain

AGREES = 0.9


def accounts_for(clause: Clause, element: Element) -> bool:
    """The thing must be in its caption or in the names of what is around it, and the verb must agree."""
    intent, target = clause.intent, clause.intent.target
    if not intent.is_whole or intent.value or target.position or not element.names:
        return False
    caption = _stems(*element.names)
    position = element.target.position
    around = [section.name for section in clause.index.sections if position in section.positions]
    around += [clause.page.action(element.action).context] if element.action else []
    thing = _stems(target.name.text, target.kind.text, *(anchor.name.text for anchor in target.anchors))
    if not thing <= caption | _stems(*around) | pointing.ANY_THING:
        return False
    deed = " ".join(name_of(intent.deed))
    if deed in pointing.OPENING | pointing.CHOOSING:
        return bool(element.href) and caption <= thing
    if deed and _stems(deed) <= caption <= _stems(deed) | thing:
        return True
    return bool(deed) and clause.answerer.agreement(intent.text, element.names[0]) > AGREES


def _stems(*texts: str) -> frozenset[str]:
    words = (word for text in texts for word in owner_of(plain(text)))
    return frozenset(singular(word) for word in words if word not in CAPTION_FILLERS)
