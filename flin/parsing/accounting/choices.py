"""An option that a request says in full, where its other words are those of the option's list."""

from flin.english import deeds
from flin.parsing.accounting.request import ANY_THING, Request
from flin.parsing.narrowing.names import holds, name_of, roots_of
from flin.parsing.narrowing.namesakes import distinct
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.widgets.wording import fields, given, words_around
from flin.results import Result


def chosen_in_full(clause: Clause, request: Request) -> Result | None:
    if request.verb not in deeds.SETTING:
        return None
    found = {}
    for element, parameter in fields(clause):
        labels = [label for label in parameter.values if holds(request.said, name_of(label))]
        if not labels or parameter.multiple or element.target.position not in request.scope:
            continue
        label = max(labels, key=len)
        rest = request.words - roots_of(label) - ANY_THING
        named = rest & roots_of(*element.names, parameter.hint)
        if named and rest <= named | roots_of(*words_around(clause, element)) | clause.index.topic_roots:
            found[element] = (len(named), label)
    best = [one for one in found if found[one][0] == max(count for count, _ in found.values())]
    lists = distinct(best, "", clause.index)
    return given(clause, lists[0], found[lists[0]][1]) if len(lists) == 1 else None
