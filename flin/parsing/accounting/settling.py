"""Sets the networks' answer against the control that accounts for the request's words."""

from dataclasses import replace

from flin.outline import Element
from flin.parsing.accounting.agreement import is_on_after, is_open_after
from flin.parsing.accounting.choices import chosen_in_full
from flin.parsing.accounting.fits import Fit, best_fits, fit_of
from flin.parsing.accounting.request import Request, request_of
from flin.parsing.accounting.values import is_accounted_for
from flin.parsing.accounting.vetoes import vetoes
from flin.parsing.narrowing.namesakes import distinct
from flin.parsing.narrowing.targets import TICKABLE
from flin.parsing.verbs.clause import Clause
from flin.parsing.verbs.row_deeds import only_selects
from flin.parsing.verbs.ticks import ticked
from flin.results import Result, Step, Unfolding

_VERBS = frozenset({"do", "click", "set", "check", "uncheck", "append", "remove", "edit", "clear"})


def accounted(clause: Clause, result: Result) -> Result:
    """What was worked out stands. A guess gives way to a plain fit, or is borne out by one, or is doubted."""
    is_worked_out = result.status == "ok" and not clause.is_a_guess(result)
    if is_worked_out or clause.intent.verb not in _VERBS:
        return result
    if not (request := request_of(clause.intent, clause.index)):
        return result
    touched = clause.touched_by(result)
    if result.status == "ok":
        return _tested(clause, request, result, touched)
    if fit := _best(clause, request, touched):
        done = _done(clause, request, fit)
        return done if done and done.status == "ok" and not only_selects(clause, done) else result
    if is_accounted_for(clause, result) and not only_selects(clause, result):
        return clause.answerer.judged(
            replace(result, status="ok", reason=None, confidence=round(clause.intent.confidence, 3))
        )
    return chosen_in_full(clause, request) or result


def _tested(clause: Clause, request: Request, guess: Result, touched: list[Element]) -> Result:
    is_a_click = [step.op for step in guess.steps] == ["click"] and len(touched) == 1
    own = fit_of(request, touched[0], clause.index) if is_a_click else None
    if own and own.is_plain and is_open_after(request, own.element) is not None:
        return _done(clause, request, own) or guess
    if own and own.is_plain and not own.unsaid:
        return guess
    doubt = next(vetoes(clause, request, guess, own), None)
    best = _best(clause, request, []) if own or doubt else None
    is_outdone = best and own and not best.unsaid and own.left and best.told > own.told
    if best and (doubt or is_outdone) and best.element not in touched[:1]:
        return _done(clause, request, best) or guess
    return guess.doubted(doubt) if doubt else guess


def _best(clause: Clause, request: Request, guessed: list[Element]) -> Fit | None:
    """One that is not plain needs the networks to lean to it too."""
    fits = {fit.element: fit for fit in best_fits(request, clause.index)}
    found = distinct(list(fits), "", clause.index)
    if not found or (found[1:] and not _is_shown_twice(clause, [fits[one] for one in found])):
        return None
    fit = fits[found[0]]
    return fit if fit.is_plain or (len(guessed) == 1 and guessed[0] in fits) else None


def _is_shown_twice(clause: Clause, fits: list[Fit]) -> bool:
    """One thing may be a card and also a line in a list beside it, each with the same button."""
    rows = [clause.index.row_at(fit.element.target.position) for fit in fits]
    holders = [one for one in clause.index.content if any(row in one.rows for row in rows)]
    alike = {
        (row and row.name, fit.element.names, fit.element.href) for row, fit in zip(rows, fits, strict=True)
    }
    is_named = all(fit.of_row and not fit.is_harmful and fit.element.role == "button" for fit in fits)
    return is_named and len(holders) == len(fits) and len(alike) == 1


def _done(clause: Clause, request: Request, fit: Fit) -> Result | None:
    element = fit.element
    if element.role in TICKABLE:
        return ticked(clause, [element], bool(is_on_after(request, element)))
    is_open = is_open_after(request, element)
    meaning = None if is_open is None else Unfolding(is_open)
    return clause.done([Step("click", element.target.selector, meaning=meaning)], element)
