"""Doubts a sure guess that the request's own words speak against."""

from collections.abc import Iterator

from flin.english import deeds
from flin.english.harm.verbs import Harm
from flin.harm import harm_of, phrases_of
from flin.parsing.accounting.fits import Fit
from flin.parsing.accounting.request import ANY_THING, Request
from flin.parsing.accounting.surroundings import of_neighbours
from flin.parsing.answering import SURE_AGREEMENT
from flin.parsing.narrowing.names import name_of, roots_of
from flin.parsing.verbs.clause import Clause
from flin.results import Result


def vetoes(clause: Clause, request: Request, guess: Result, click: Fit | None) -> Iterator[str]:
    """`click` is how the guess fits, if it is a lone click."""
    if click and click.element.names:
        caption = click.element.names[0]
        first = next(iter(name_of(caption)), "")
        is_a_deed = first in deeds.CHANGING and first not in request.said
        if click.left and ((request.verb in deeds.LOOKING and is_a_deed) or _is_beside(clause, click)):
            yield f"the command asks for something other than {caption}"
        if _destroys_another_thing(clause, request, click):
            yield f"the command asks for something other than {caption}"
        if _names_another_row(clause, click):
            yield "the command names another row"
    if _widens_a_deed(request, guess):
        yield "it would tick more than the command names"
    if _types_the_verb(clause, guess):
        yield "the command asks for more than a search"


def _destroys_another_thing(clause: Clause, request: Request, click: Fit) -> bool:
    """The request and the caption each name a thing, and share only the verb."""
    caption = click.element.names[0]
    if click.own or click.of_row or not click.unsaid or not request.words - ANY_THING:
        return False
    agreement = clause.answerer.agreement
    return harm_of(caption) == Harm.DESTROYS and agreement(clause.intent.text, caption) < SURE_AGREEMENT


def _is_beside(clause: Clause, click: Fit) -> bool:
    """What the click leaves unaccounted for is the caption of another control in its row."""
    row = clause.index.row_at(click.element.target.position)
    return bool(row and click.left & of_neighbours(click.element, row, clause.index))


def _names_another_row(clause: Clause, click: Fit) -> bool:
    """Or a number that stands elsewhere on the page."""
    index = clause.index
    if any(word.isdecimal() and word in index.by_root for word in click.left) and not click.of_row:
        return not clause.intent.target.is_counted or "#" in clause.intent.text
    row = index.row_at(click.element.target.position)
    others = (other for one in index.content if row in one.rows for other in one.rows if other is not row)
    return not click.of_row and any(roots_of(other.name) <= click.left for other in others if other.name)


def _widens_a_deed(request: Request, guess: Result) -> bool:
    """ "Delete the selected rows" is for those that are ticked already."""
    ops = [step.op for step in guess.steps]
    return not deeds.SELECTED.isdisjoint(request.said) and "check" in ops and ops[-1] == "click"


def _types_the_verb(clause: Clause, guess: Result) -> bool:
    """A few bare words are taken for a search, but not "import contacts"."""
    intent = clause.intent
    if not intent.deed or len(guess.values) != 1 or guess.steps[0].op != "fill":
        return False
    is_a_verb = any(phrase.is_known for phrase in phrases_of(intent.deed))
    return is_a_verb and name_of(guess.values[0].mention) == name_of(intent.text)
