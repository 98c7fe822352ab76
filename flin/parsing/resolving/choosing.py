"""Chooses the option that a mention means, by the value scorer and the typed matchers."""

from dataclasses import dataclass

import numpy as np

from flin.command.words import Command
from flin.model.runtime import Network
from flin.model.vocabulary import PAD, Array
from flin.parsing.resolving.mentions import Mention
from flin.parsing.resolving.option_features import (
    RULED_OUT,
    SETTLED,
    choices_at,
    compare_options,
    scorer_inputs,
)
from flin.parsing.texts.cache import Texts
from flin.values import ReadContext

_OPTIONS_SCORED = 16
_TYPED_ODDS = 10
_NOT_OFFERED = 0.65  # how likely "none of them" must be for a mention to get no value


@dataclass(frozen=True, slots=True)
class HeadView:
    """What the mention head made of the command, for the rows of one action."""

    tags: Array
    off: Array
    hidden: Array
    words: Array
    sentence: Array


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    chance: float
    chance_of_none: float
    is_offered: bool
    is_settled: bool  # by a typed matcher
    is_ruled_out: bool


def choose(
    command: Command, mention: Mention, view: HeadView, texts: Texts, scorer: Network, context: ReadContext
) -> Choice:
    found, parameter = mention.found, mention.parameter
    features, order = compare_options(command, mention.text, parameter, texts, context)
    choices = choices_at(mention.text, parameter, features, order[:_OPTIONS_SCORED].tolist())
    inputs = scorer_inputs([choices], texts, scorer.features)
    pieces = inputs.pop("pieces")
    scored = scorer(
        embedded=texts.vocabulary.embed(pieces),
        mask=pieces != PAD,
        span=view.words[None, found.words].mean(axis=1),
        hidden=view.hidden[None, found.place + 1, found.words].mean(axis=1),
        sentence=view.sentence[None],
        **inputs,
    )
    none, *chances = np.exp(scored["choice"][0]).tolist()
    labels = [parameter.options[place].label for place in choices.places]
    # Where arithmetic or a code table settles it, that outweighs the networks.
    settled, ruled_out = choices.features[:, SETTLED], choices.features[:, RULED_OUT]
    weights = np.array(chances) * (1 + _TYPED_ODDS * settled) / (1 + _TYPED_ODDS * ruled_out)
    weights, none = weights / (weights.sum() + none), none / (weights.sum() + none)
    best = int(weights.argmax())
    return Choice(
        labels[best],
        chance=float(weights[[label == labels[best] for label in labels]].sum()),
        chance_of_none=none,
        is_offered=none <= _NOT_OFFERED and not ruled_out.all(),
        is_settled=bool(settled[best]),
        is_ruled_out=bool(ruled_out[best]),
    )
