"""One domain's model: its three components, trained in turn on one site."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from flin.training.paper.actions import Actions
from flin.training.paper.component import Component, Item
from flin.training.paper.fitting import Fit, fit
from flin.training.paper.labels import Labels
from flin.training.paper.lexicon import Lexicon
from flin.training.paper.mentions import Mentions
from flin.training.paper.settings import Settings
from flin.training.paper.values import Values

# The share of the time limit that may have gone when each component ends. BERT gets all that is left.
_DEADLINES = {Actions.NAME: 0.15, Values.NAME: 0.45, Mentions.NAME: 1.0}


@dataclass(frozen=True)
class PaperModel:
    actions: Actions
    mentions: Mentions
    values: Values
    fits: dict[str, Fit]


def train_model(training: Labels, validation: Labels, settings: Settings, folder: Path) -> PaperModel:
    fits: dict[str, Fit] = {}

    def train(component: Component[Item], examples: Sequence[Item], held_out: Sequence[Item]) -> None:
        own = folder / component.NAME
        own.mkdir(parents=True, exist_ok=True)
        left = 60 * settings.minutes * _DEADLINES[component.NAME] - sum(one.seconds for one in fits.values())
        fits[component.NAME] = fit(component, examples, held_out, settings, left, own)
        component.eval()

    torch.manual_seed(settings.seed)
    mentions = Mentions(settings.encoder)  # first, so that a wrong name is refused before any training
    lexicon = Lexicon.of(training)
    torch.manual_seed(settings.seed)
    actions = Actions(lexicon)
    train(actions, training.choices, validation.choices)
    torch.manual_seed(settings.seed)
    values = Values(lexicon, actions)
    train(values, training.matches, validation.matches)
    train(mentions, training.questions, validation.questions)
    return PaperModel(actions, mentions, values, fits)
