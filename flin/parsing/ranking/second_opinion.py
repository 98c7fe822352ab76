"""The reader sets the command beside each guess in words, and its verdict is weighed with the ranker's."""

from collections.abc import Callable
from dataclasses import replace
from math import log

import numpy as np

from flin.command.statements import MOST_SETTINGS, Setting, statement
from flin.model.vocabulary import Array
from flin.parsing.planning.buttons import button_for
from flin.parsing.ranking.guesses import Guess

Agreement = Callable[[str, str], float]

_KINDS = ("click", "values", "many values")
_TERMS = ("ranker", "reader", "reader against", "bias")
WEIGHTS = tuple(f"{kind}: {term}" for kind in _KINDS for term in _TERMS)
_CLEARLY_BETTER = 0.35


def second_opinion(text: str, guess: Guess, agreement: Agreement) -> Guess:
    """With its `agreement`. A box is turned the other way if the reader clearly prefers that."""
    guess = replace(guess, agreement=agreement(text, _statement(text, guess)))
    boxes = [place for place, value in enumerate(guess.values) if isinstance(value.value, bool)]
    for place in boxes if len(guess.values) <= MOST_SETTINGS else ():
        if guess.agreement < 0.5:
            values = [
                replace(v, value=not v.value) if at == place else v for at, v in enumerate(guess.values)
            ]
            turned = replace(guess, values=values)
            turned = replace(turned, agreement=agreement(text, _statement(text, turned)))
            guess = turned if turned.agreement > max(guess.agreement + _CLEARLY_BETTER, 0.5) else guess
    return guess


def terms_of(guess: Guess, logit: float) -> Array:
    """What `WEIGHTS` multiply, where `logit` is the answer ranker's."""
    own = log(guess.agreement + 2e-3) - log(1 - guess.agreement + 2e-3)
    terms = np.zeros((len(_KINDS), len(_TERMS)), np.float32)
    terms[bool(guess.values) + (len(guess.values) > MOST_SETTINGS)] = logit, own, min(own, 0), 1
    return terms.ravel()


def _statement(text: str, guess: Guess) -> str:
    """A typed value stands as it was said, since "tomorrow" is no date to the reader."""
    action = guess.action
    typed = {parameter.name for parameter in action.parameters if parameter.is_open}
    repeated = {parameter.name for parameter in action.parameters if parameter.repeats}
    values = [value for value in guess.values if value.parameter not in repeated] or guess.values
    settings: list[Setting] = [(v.parameter, v.mention if v.parameter in typed else v.value) for v in values]
    button = button_for(text, guess) if action.other_buttons else None
    caption = button.caption if button in action.other_buttons and button else action.name
    return statement(caption, action.context, settings)
