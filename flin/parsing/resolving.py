"""Turns an action's mentions into its values."""

from dataclasses import dataclass, field, replace

import numpy as np

from flin.model.runtime import Network
from flin.model.vocabulary import PAD, Array
from flin.parsing.command import Command, Span
from flin.parsing.mentions import UNPLACED, Found, Tagging, exact_span
from flin.parsing.options import choices_at, compare_options, scorer_inputs, slot_of
from flin.parsing.texts import Texts
from flin.results import Unmatched, Value
from flin.schema import Action, Parameter
from flin.values import Setting, read_day, read_value, split_over

_OPTIONS_SCORED = 16
_NOT_OFFERED = 0.65  # how likely "none of them" must be for a mention to get no value


@dataclass(frozen=True, slots=True)
class HeadView:
    """What the mention head made of the command, for the rows of one action."""

    off: Array
    hidden: Array
    words: Array
    sentence: Array


@dataclass
class Resolution:
    values: list[Value] = field(default_factory=list)
    unmatched: list[Unmatched] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    certainty: float = 1.0  # that every closed value and checkbox is right, given its mention


class Resolver:
    """Resolves the mentions of one action, in page order, so that a check-in date can anchor a check-out."""

    def __init__(self, command: Command, action: Action, view: HeadView, texts: Texts, scorer: Network):
        self._command, self._action, self._view, self._texts, self._scorer = (
            command,
            action,
            view,
            texts,
            scorer,
        )
        self._resolution = Resolution()

    def resolve(self, tagging: Tagging, setting: Setting) -> Resolution:
        resolution, parameters = self._resolution, self._action.parameters
        for found in tagging.found:
            if found.place == UNPLACED:
                span = self._command.span_of(found.words)
                resolution.unmatched.append(Unmatched(None, self._text(span), span))
                continue
            parameter = parameters[found.place]
            span = exact_span(self._command, found, parameter, tagging.found)
            mention, certainty = self._text(span), 1.0
            sharers = [parameters[other.place] for other in tagging.found if other.words == found.words]
            value: str | bool | None
            if parameter.type == "boolean":
                off = float(1 / (1 + np.exp(-self._view.off[found.place + 1, found.words].mean())))
                value, certainty = off < 0.5, max(off, 1 - off)
            elif parameter.options:
                value, certainty = self._choose(found, span, parameter, setting)
            else:
                value = self._read(mention, parameter, sharers, setting)
            if parameter.type != "boolean" and (
                parameter.options or len(sharers) > 1 or value != mention or parameter.type == "date"
            ):
                setting = self._note_date(mention, parameter, setting, last=parameter is sharers[-1])
            resolution.certainty *= certainty
            repeated = any(v.parameter == parameter.name and v.value == value for v in resolution.values)
            if value is not None and value != "" and not repeated:
                confidence = round(certainty * float(np.exp(tagging.row_likelihoods[found.place + 1])), 3)
                resolution.values.append(Value(parameter.name, value, mention, span, confidence))
        return resolution

    def _text(self, span: Span) -> str:
        return self._command.text[span[0] : span[1]]

    def _read(self, mention: str, parameter: Parameter, sharers: list[Parameter], setting: Setting) -> str:
        open_ones = [sharer for sharer in sharers if not sharer.options and sharer.type != "boolean"]
        if parts := split_over(mention, [slot_of(sharer) for sharer in open_ones], setting):
            return parts[open_ones.index(parameter)]
        reading = read_value(mention, slot_of(parameter), setting)
        if reading.doubt:
            self._resolution.doubts.append(f"{parameter.name}: {reading.doubt}")
        return reading.text

    def _note_date(self, mention: str, parameter: Parameter, setting: Setting, *, last: bool) -> Setting:
        """A whole date anchors the dates after it, and may be in doubt even where a select took it."""
        if not last or mention.isdecimal() or not (reading := read_day(mention, slot_of(parameter), setting)):
            return setting
        if reading.doubt and parameter.options and mention not in parameter.values and mention[0].isdigit():
            self._resolution.doubts.append(f"{parameter.name}: {reading.doubt}")
        return (
            replace(setting, after=reading.day)
            if reading.day and reading.day >= setting.now.date()
            else setting
        )

    def _choose(
        self, found: Found, span: Span, parameter: Parameter, setting: Setting
    ) -> tuple[str | None, float]:
        mention, view = self._text(span), self._view
        features, order = compare_options(self._command, mention, parameter, self._texts, setting)
        choices = choices_at(mention, parameter, features, order[:_OPTIONS_SCORED].tolist())
        inputs = scorer_inputs([choices], self._texts)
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
        best = labels[int(np.argmax(chances))]
        if none > _NOT_OFFERED:
            self._resolution.unmatched.append(Unmatched(parameter.name, mention, span))
        certainty = sum(chance for label, chance in zip(labels, chances, strict=True) if label == best)
        return best if none <= _NOT_OFFERED or self._action.is_menu else None, certainty
