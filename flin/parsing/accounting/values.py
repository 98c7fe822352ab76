"""Bears out a doubted guess at one field, where the request's other words are that field's and no other's."""

from flin.command.words import quoted_spans
from flin.english import deeds
from flin.english.searching import SEARCH_WORDS
from flin.outline import Element
from flin.parsing.accounting.request import ANY_THING, request_of
from flin.parsing.checking.reasons import LOW_CONFIDENCE
from flin.parsing.narrowing.names import name_of, roots_of
from flin.parsing.narrowing.targets import FILLABLE
from flin.parsing.planning.submitting import only_shows, outside_mentions
from flin.parsing.verbs.clause import Clause
from flin.results import Result, Value


def is_accounted_for(clause: Clause, guess: Result) -> bool:
    if guess.reason != LOW_CONFIDENCE or len(guess.values) != 1 or not guess.action or not guess.steps:
        return False
    [value], index = guess.values, clause.index
    request = request_of(clause.intent, index, outside_mentions(clause.intent.text, [value]))
    if not request or not _is_as_said(clause, value):
        return False
    is_a_search = only_shows(index.actions[guess.action.id]) and request.verb in {
        *SEARCH_WORDS,
        *deeds.CHOOSING,
    }
    if not (is_a_search or (request.verb in deeds.GIVING and len(guess.steps) == 1)):
        return False
    fields = [one for one in index.elements if one.role in FILLABLE and one.parameter]
    own = [one for one in fields if (one.action, one.parameter) == (guess.action.id, value.parameter)]
    rivals = [one for one in fields if one not in own and not one.hidden]
    named = request.words & _words_for(clause, own[0], rivals) if own else frozenset()
    if not own or not request.words - named <= ANY_THING | index.topic_roots:
        return False
    if guess.steps[0].op != "fill":
        rivals = [one for one in rivals if (field := clause.field_of(one)) and value.value in field[1].values]
    elif not named - ANY_THING:
        return False
    return not any(named <= roots_of(*one.names) for one in rivals)


def _words_for(clause: Clause, field: Element, rivals: list[Element]) -> frozenset[str]:
    """Its own, those of a heading over it alone, and those for any long text if it is the one large box."""
    places = [one.target.position for one in rivals]
    sections = (one for one in clause.index.sections if field.target.position in one.positions)
    headings = [one.name for one in sections if not any(place in one.positions for place in places)]
    areas = [one for one in (field, *rivals) if (own := clause.field_of(one)) and own[1].widget == "textarea"]
    return roots_of(*field.names, *headings, *(deeds.LONG_TEXTS if areas == [field] else ()))


def _is_as_said(clause: Clause, value: Value) -> bool:
    """Its words are the option's, or plainly begin and end where they were taken to."""
    if name_of(str(value.value)) != name_of(value.mention):
        return False
    text = clause.intent.text
    is_last_word = " " not in value.mention and not name_of(text[value.span[1] :])
    return is_last_word or value.span in (clause.intent.value.span, *quoted_spans(text))
