"""Component 4, inference: ranks the guesses by their evidence, and says how sure each is."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from math import exp, log

import numpy as np

from flin.model.features import Names
from flin.model.runtime import Network
from flin.model.vocabulary import Array
from flin.parsing.ranking.guesses import GUESS_EVIDENCE, Guess, Guesses

Review = Callable[[Guess, float, bool], tuple[Guess, float]]

_CHANCES = ("chance", "against", "rival", "nothing", "flawed")
ANSWER_EVIDENCE = ("prior", *_CHANCES, *GUESS_EVIDENCE)
_ACTION_WEIGHT = 0.2
_UNLIKELY, _FAR_BEHIND = -2.0, 1.5  # logits; a guess that is both is not brought to the front by a review


@dataclass(frozen=True, slots=True)
class Ranked:
    guess: Guess
    confidence: float


def rank(guessed: Guesses, ranker: Network, review: Review | None = None) -> list[Ranked]:
    """`review` takes a guess, its logit and whether it can win, and gives the two as they finally stand."""
    guesses, evidence = weigh(guessed, ranker.features["evidence"])
    logits = ranker(evidence=evidence)["logits"].astype(np.float64)
    if review:
        least = min(_UNLIKELY, logits.max() - _FAR_BEHIND)
        for place, guess in enumerate(guesses):
            guesses[place], logits[place] = review(guess, logits[place], logits[place] >= least)
    confidences = 1 / (1 + np.exp(-logits))
    # Different guesses can't all be right.
    confidences = confidences / max(float(confidences.sum()), 1.0)
    # Between answers that are all unlikely, the likelier action is the more useful guess.
    order = np.argsort(
        -confidences - _ACTION_WEIGHT * np.array([one.chance for one in guesses]), kind="stable"
    )
    return [Ranked(guesses[place], round(float(confidences[place]), 3)) for place in order]


def weigh(guessed: Guesses, wanted: Names) -> tuple[list[Guess], Array]:
    """The guesses that differ in effect, and a row of evidence for each."""
    merged: dict[Hashable, Guess] = {}
    for one in guessed.guesses:
        twin = merged.get(_effect(one))
        kept = one if twin is None or (twin.action.hidden and not one.action.hidden) else twin
        merged[_effect(one)] = replace(kept, chance=one.chance + (twin.chance if twin else 0))
    guesses = list(merged.values())
    rows = []
    for one in guesses:
        rival = max((other.chance for other in guesses if other is not one), default=0.0)
        prior = one.chance * exp(one.evidence["mentions"] + one.evidence["value_choice"])
        chances = (one.chance, 1 - one.chance, rival, guessed.nothing, 1 - guessed.flaws["none"])
        evidence = dict(zip(_CHANCES, map(_log, chances), strict=True)) | one.evidence
        evidence["prior"] = _log(prior) - _log(1 - prior)
        rows.append([evidence[name] for name in wanted])
    return guesses, np.array(rows, np.float32)


def _effect(one: Guess) -> Hashable:
    """Equal for links to one place, and for copies of a form given the same values."""
    action = one.action
    is_described = not any(p.target or (p.options and p.options[0].target) for p in action.parameters)
    if is_described or not one.values:
        return action.href or action.id
    parameters = {parameter.name: parameter for parameter in action.parameters}
    given = [(parameters[value.parameter], value.value) for value in one.values]
    is_site_wide = all(p.widget == "search" or p.type in {"email", "password"} for p, _ in given)
    subject = "" if is_site_wide or action.is_menu else action.context
    return subject, tuple((p.widget == "search" or p.key or p.name, value) for p, value in given)


def _log(chance: float) -> float:
    return log(max(chance, 0) + 1e-3)
