"""Turns the head's tags for one action into its values."""

import re
from dataclasses import dataclass, field

import numpy as np

from flin.command.words import Command, Span
from flin.model.runtime import Network
from flin.model.vocabulary import PAD, Array
from flin.parsing.mentions.completions import complete_phrases
from flin.parsing.mentions.lists import complete_lists
from flin.parsing.mentions.sharing import share_mentions
from flin.parsing.mentions.spans import UNPLACED, Found, claims_of, exact_span, find_mentions, weigh_mentions
from flin.parsing.resolving.date_checks import DateChecks
from flin.parsing.resolving.option_features import (
    RULED_OUT,
    SETTLED,
    choices_at,
    compare_options,
    scorer_inputs,
)
from flin.parsing.texts.cache import Texts
from flin.results import Unmatched, Value
from flin.schema import Action, Parameter
from flin.values import ReadContext, day_meant, read_value, slot_of, split_over

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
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


@dataclass
class ResolvedValues:
    values: list[Value] = field(default_factory=list)
    unmatched: list[Unmatched] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    likelihood: float = 0.0  # the log probability of the mentions
    contest: float = 0.0  # the strongest claim on a mention by a field that lost it
    certainty: float = 1.0  # that every closed value and checkbox is right, given its mention


class Resolver:
    """Resolves the mentions of one action, in page order, so that a check-in date can anchor a check-out."""

    def __init__(self, command: Command, action: Action, view: HeadView, texts: Texts, scorer: Network):
        self._command, self._action, self._view = command, action, view
        self._texts, self._scorer = texts, scorer
        self._resolution = ResolvedValues()

    def resolve(self, context: ReadContext) -> ResolvedValues:
        action, tags, resolution = self._action, self._view.tags, self._resolution
        mentions = complete_lists(
            self._command, action, find_mentions(self._command, tags, action), self._texts
        )
        mentions = [found for found in mentions if not self._only_names_its_field(found)]
        mentions = complete_phrases(self._command, action, mentions)
        mentions = share_mentions(self._command, action, mentions, claims_of(tags)[1:], context)
        likelihoods, resolution.contest = weigh_mentions(tags, mentions, action)
        resolution.likelihood = float(likelihoods[1:].sum())
        dates = DateChecks(self._command.text, resolution.doubts)
        for found in mentions:
            if found.place == UNPLACED:
                span = self._command.span_of(found.words)
                resolution.unmatched.append(Unmatched(None, self._text(span), span))
                continue
            parameter = action.parameters[found.place]
            span = exact_span(self._command, found, parameter, mentions)
            sharers = [action.parameters[other.place] for other in mentions if other.words == found.words]
            value, certainty = self._value(found, span, sharers, context)
            text = self._text(span) if len(sharers) == 1 else str(value)
            day = day_meant(text, slot_of(parameter), context) if parameter.is_open else None
            if parameter is sharers[-1] and (
                parameter.options or value != self._text(span) or parameter.type == "date"
            ):
                context = dates.note(span, parameter, context)
            dates.note_part(span, parameter, context)
            resolution.certainty *= certainty
            repeated = any(v.parameter == parameter.name and v.value == value for v in resolution.values)
            if value is not None and value != "" and not repeated:
                confidence = round(certainty * float(np.exp(likelihoods[found.place + 1])), 3)
                resolution.values.append(
                    Value(parameter.name, value, self._text(span), span, confidence, day)
                )
        return resolution

    def _text(self, span: Span) -> str:
        return self._command.text[span[0] : span[1]]

    def _only_names_its_field(self, found: Found) -> bool:
        """In "a room for two", "a room" is no choice of Room type."""
        if found.place == UNPLACED or self._action.is_menu:
            return False
        parameter = self._action.parameters[found.place]
        said = {self._command.canonical[word] for word in found.words} - {"a", "an", "the"}
        if not parameter.options or not said or not said < set(self._texts.phrase(parameter.name).words):
            return False
        offered = {word for label in parameter.values for word in self._texts.phrase(label).words}
        return offered.isdisjoint(said | {"yes", "true", "1"})

    def _value(
        self, found: Found, span: Span, sharers: list[Parameter], context: ReadContext
    ) -> tuple[str | bool | None, float]:
        parameter, mention = self._action.parameters[found.place], self._text(span)
        if parameter.type == "boolean":
            off = float(1 / (1 + np.exp(-self._view.off[found.place + 1, found.words].mean())))
            return off < 0.5, max(off, 1 - off)
        if parameter.options:
            return self._choose(found, span, parameter, context)
        boxes = [sharer for sharer in sharers if sharer.is_open]
        if parts := split_over(mention, [slot_of(box) for box in boxes], context):
            return parts[boxes.index(parameter)], 1.0
        reading = read_value(mention, slot_of(parameter), context)
        if reading.doubt:
            self._resolution.doubts.append(f"{parameter.name}: {reading.doubt}")
        limits = (parameter.constraints.min, "-inf"), (parameter.constraints.max, "inf")
        low, high = (float(limit if _NUMBER.fullmatch(limit) else otherwise) for limit, otherwise in limits)
        if _NUMBER.fullmatch(reading.text) and not low <= float(reading.text) <= high:
            self._resolution.doubts.append(f"{parameter.name}: outside the range that the field allows")
        return reading.text, 1.0

    def _choose(
        self, found: Found, span: Span, parameter: Parameter, context: ReadContext
    ) -> tuple[str | None, float]:
        mention, view = self._text(span), self._view
        features, order = compare_options(self._command, mention, parameter, self._texts, context)
        choices = choices_at(mention, parameter, features, order[:_OPTIONS_SCORED].tolist())
        inputs = scorer_inputs([choices], self._texts, self._scorer.features)
        pieces = inputs.pop("pieces")
        scored = self._scorer(
            embedded=self._texts.vocabulary.embed(pieces),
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
        best = labels[int(weights.argmax())]
        if none > _NOT_OFFERED or ruled_out.all():
            self._resolution.unmatched.append(Unmatched(parameter.name, mention, span))
            if not self._action.is_menu:
                return None, 1 - none
        return best, float(weights[[label == best for label in labels]].sum())
