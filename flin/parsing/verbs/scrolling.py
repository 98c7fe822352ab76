"""Scrolling the page or a panel, or to a thing."""

from flin.command.browser_values import read_way
from flin.english import pointing
from flin.parsing.narrowing.names import noun_of
from flin.parsing.narrowing.targets import ANYTHING
from flin.parsing.verbs.clause import Clause, refusal
from flin.parsing.verbs.pointer import place_of
from flin.results import Result, Step


def scroll(clause: Clause) -> Result:
    intent, target = clause.intent, clause.intent.target
    way = read_way(intent.value.text)
    if intent.value and not way:
        return refusal("FLIN scrolls up, down, to the top or the bottom, or to a percentage")
    if not intent.is_whole:
        return clause.lost(ANYTHING)
    if not (target.name or target.position) and noun_of(target.kind.text) in {"", *pointing.WHOLE_PAGE}:
        return clause.done([Step("scroll", None, way or "down")])
    panels = [section.target for section in clause.index.sections if section.scrolls]
    place = place_of(clause, target, prefers_section=bool(way))
    place = place or (panels[0] if way and len(panels) == 1 and not target.name else None)
    return clause.done([Step("scroll", place.selector, way)]) if place else clause.lost(ANYTHING)
