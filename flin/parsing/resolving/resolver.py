"""Turns the head's tags for one action into its values."""

from dataclasses import dataclass, field, replace

import numpy as np

from flin.command.words import Command, Span
from flin.model.runtime import Network
from flin.model.vocabulary import Array
from flin.parsing.mentions.completions import complete_phrases
from flin.parsing.mentions.field_names import without_field_names
from flin.parsing.mentions.lists import complete_lists
from flin.parsing.mentions.ranges import complete_range
from flin.parsing.mentions.sharing import share_mentions
from flin.parsing.mentions.spans import (
    UNPLACED,
    Found,
    claims_of,
    find_mentions,
    weigh_mentions,
    without_words,
)
from flin.parsing.resolving.choosing import HeadView, choose
from flin.parsing.resolving.date_checks import DateChecks, is_a_report
from flin.parsing.resolving.mentions import Mention, whole_mentions
from flin.parsing.resolving.near_misses import is_only_near
from flin.parsing.texts.cache import Texts
from flin.results import Unmatched, Value
from flin.schema import Action
from flin.values import ReadContext, day_meant, read_change, read_value, refusal, slot_of, split_over


@dataclass
class ResolvedValues:
    values: list[Value] = field(default_factory=list)
    unmatched: list[Unmatched] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    likelihood: float = 0.0  # the log probability of the mentions
    contest: float = 0.0  # the strongest claim on a mention by a field that lost it
    leftover: float = 0.0  # the strongest claim that some word has no place in the action
    certainty: float = 1.0  # that every closed value and checkbox is right, given its mention


class Resolver:
    """Resolves the mentions of one action, in page order, so that a check-in date can anchor a check-out."""

    def __init__(self, command: Command, action: Action, view: HeadView, texts: Texts, scorer: Network):
        self._command, self._action, self._view = command, action, view
        self._texts, self._scorer = texts, scorer
        self._resolution = ResolvedValues()

    def resolve(self, context: ReadContext) -> ResolvedValues:
        command, action, resolution = self._command, self._action, self._resolution
        context = replace(context, in_hindsight=is_a_report(action))
        found = self._find(context)
        mentions = list(whole_mentions(command, action, found))
        likelihoods = self._weigh(found, mentions)
        dates = DateChecks(command.text, action, resolution.doubts)
        for mention in map(self._after_any_change, mentions):
            parameter, span = mention.parameter, mention.span
            value, certainty = self._value(mention, context)
            said = mention.text if len(mention.sharers) == 1 else str(value)
            day = day_meant(said, mention.slot, context) if parameter.is_open else None
            context = dates.note(mention, context, is_verbatim=value == self._text(span))
            resolution.certainty *= certainty
            repeated = any(v.parameter == parameter.name and v.value == value for v in resolution.values)
            if value is not None and value != "" and not repeated:
                confidence = round(certainty * float(np.exp(likelihoods[mention.found.place + 1])), 3)
                resolution.values.append(
                    Value(parameter.name, value, self._text(span), span, confidence, day)
                )
        return resolution

    def _find(self, context: ReadContext) -> list[Found]:
        """The mentions, in page order."""
        command, action, tags = self._command, self._action, self._view.tags
        found = complete_lists(command, action, find_mentions(command, tags, action), self._texts)
        found = without_field_names(command, action, found, self._texts)
        found = complete_phrases(command, action, found)
        found = share_mentions(command, action, found, claims_of(tags)[1:], context)
        found, doubt = complete_range(command, action, found, context)
        self._resolution.doubts += [doubt] if doubt else []
        return found

    def _weigh(self, found: list[Found], mentions: list[Mention]) -> Array:
        """Notes the head's evidence and what it couldn't place. Returns each row's log probability."""
        command, resolution = self._command, self._resolution
        by_rule = {word for one in found for word in one.read_by_rule}
        by_rule |= {w for one in mentions for w in command.words_in(one.span) if w not in one.found.words}
        for one in found:
            if one.place == UNPLACED and not by_rule.issuperset(one.words):
                span = command.span_of(one.words)
                resolution.unmatched.append(Unmatched(None, self._text(span), span))
        tags = without_words(self._view.tags, list(by_rule))
        likelihoods, resolution.contest = weigh_mentions(tags, found, self._action)
        resolution.likelihood = float(likelihoods[1:].sum())
        resolution.leftover = float(claims_of(tags)[0].max())
        return likelihoods

    def _text(self, span: Span) -> str:
        return self._command.text[span[0] : span[1]]

    def _doubt(self, mention: Mention, doubt: str | None) -> None:
        if doubt:
            self._resolution.doubts.append(f"{mention.parameter.name}: {doubt}")

    def _after_any_change(self, mention: Mention) -> Mention:
        """With a volume of 40, "up by 10" is a mention of 50."""
        changed = read_change(
            self._command.text[: mention.span[0]], mention.text, mention.after, mention.slot
        )
        self._doubt(mention, changed.doubt if changed else None)
        return replace(mention, text=changed.text) if changed else mention

    def _value(self, mention: Mention, context: ReadContext) -> tuple[str | bool | None, float]:
        parameter, found = mention.parameter, mention.found
        if parameter.type == "boolean":
            off = float(1 / (1 + np.exp(-self._view.off[found.place + 1, found.words].mean())))
            return off < 0.5, max(off, 1 - off)
        if parameter.options:
            return self._choose(mention, context)
        boxes = [sharer for sharer in mention.sharers if sharer.is_open and not found.reads_as]
        if parts := split_over(mention.text, [slot_of(box) for box in boxes], context):
            part = parts[boxes.index(parameter)]
            self._doubt(mention, part and refusal(part, mention.slot))
            return part, 1.0
        reading = read_value(mention.text, mention.slot, context)
        self._doubt(mention, reading.doubt)
        return reading.text, 1.0

    def _choose(self, mention: Mention, context: ReadContext) -> tuple[str | None, float]:
        choice = choose(self._command, mention, self._view, self._texts, self._scorer, context)
        if not choice.is_offered:
            self._resolution.unmatched.append(
                Unmatched(mention.parameter.name, self._text(mention.span), mention.span)
            )
            if not self._action.is_menu:
                return None, 1 - choice.chance_of_none
        elif is_only_near(mention, choice, self._action, self._texts):
            self._doubt(mention, "the page offers only something near that value")
        return choice.label, choice.chance
