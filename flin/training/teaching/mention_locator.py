"""Finds the words that give each of an example's values, since a user's examples don't say."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz

from flin.command.words import Command
from flin.errors import DatasetError
from flin.inputs.examples import Pair, folded
from flin.model.vocabulary import Array
from flin.parsing.mentions.head import ScoredCandidates
from flin.parsing.mentions.spans import claims_of
from flin.results import Value
from flin.schema import Action
from flin.training.data.examples import LabelledMention
from flin.training.teaching.lexicon import SiteLexicon
from flin.training.teaching.open_values import Wanted, contexts_of, readings_of, runs_of
from flin.values import ReadContext, canonical_word, match_options, slot_of

_LONGEST_CHOICE = 8  # words
_WORD_COST = 0.45  # the evidence that a word needs to join a mention
_OPEN_FIRST = 100  # an open value has few places to be, so it chooses before any closed one
_CERTAIN = 2  # the evidence of a label repeated word for word, or settled by a typed reader
_SHARING_COST = 1.5


@dataclass(frozen=True, slots=True)
class _Claim:
    place: int  # among the wanted values
    words: range
    score: float
    is_certain: bool = False


class Locator:
    """Weighs the base model's view of one command, spelling, the typed readers and the other examples."""

    def __init__(self, scored: ScoredCandidates, action: Action, parsed: list[Value], lexicon: SiteLexicon):
        """`scored` is of a page with only `action`, and `parsed` holds the values that the model gave it."""
        self._command: Command = scored.command
        self._action, self._parsed, self._lexicon = action, parsed, lexicon
        claims = claims_of(scored.head["tags"])
        names = [parameter.name for parameter in scored.candidates[0].action.parameters]
        self._claims: dict[str, Array] = dict(zip(names, claims[1:], strict=True))
        self._any_claim: Array = claims.max(axis=0)

    def locate(self, pairs: tuple[Pair, ...], context: ReadContext) -> tuple[LabelledMention, ...]:
        wanted = [
            (parameter, value)
            for parameter in self._action.parameters
            for name, value in pairs
            # A "confirm" field is filled from the field that it confirms.
            if name == parameter.name and (parameter.repeats, value) not in pairs
        ]
        claims = [
            claim
            for place, own in enumerate(contexts_of(wanted, context))
            for claim in (self._open if wanted[place][0].is_open else self._closed)(wanted, place, own)
        ]
        mentions = []
        for claim in _settle(claims):
            parameter, value = wanted[claim.place]
            span = self._command.span_of(claim.words)
            mentions.append(LabelledMention(parameter.name, *span, None if parameter.is_open else value))
        return tuple(sorted(mentions, key=lambda mention: mention.start))

    def _open(self, wanted: list[Wanted], place: int, context: ReadContext) -> Iterator[_Claim]:
        parameter, value = wanted[place]
        if not (readings := readings_of(self._command, wanted, place, context)):
            # Neither the value nor the command is quoted: either may be a password.
            raise DatasetError(
                f"The value of {parameter.name!r} can't come from the command. Give the command's own words,"
                " or a date, time or number as `flin parse` writes it, with 'now' if the date is relative"
                " or has no year."
            )
        gains = self._claimed(parameter.name) - _WORD_COST
        for words in readings:
            # Of two values that hold the same word, the longer chooses first.
            score = gains[words].sum() + self._agreement(wanted[place], words) + len(str(value).split())
            yield _Claim(place, words, _OPEN_FIRST + score, is_certain=True)

    def _closed(self, wanted: list[Wanted], place: int, context: ReadContext) -> Iterator[_Claim]:
        parameter, value = wanted[place]
        label = parameter.name if isinstance(value, bool) else value
        spelled = [canonical_word(word) for word in label.split()]
        likeness = np.array([max(fuzz.ratio(w, s) for s in spelled) / 100 for w in self._command.canonical])
        affinity = np.array(
            [self._lexicon.affinity(w, (parameter.name, value)) for w in self._command.canonical]
        )
        gains = 0.6 * self._claimed(parameter.name) + 0.2 * self._any_claim + affinity - _WORD_COST
        gains += 0.6 * likeness * (likeness > 0.75)
        for words, text in runs_of(self._command, _LONGEST_CHOICE):
            typed = 0.0
            if isinstance(value, str):
                verdicts = match_options(text, parameter.values, slot_of(parameter), context)
                typed = verdicts[parameter.values.index(value)]
            is_certain = typed == 1 or folded(text) == folded(label)
            evidence = _CERTAIN if is_certain else typed
            score = gains[words].sum() + evidence + self._agreement(wanted[place], words)
            yield _Claim(place, words, score, is_certain)

    def _claimed(self, name: str) -> Array:
        return self._claims.get(name, np.zeros_like(self._any_claim))

    def _agreement(self, wanted: Wanted, words: range) -> float:
        """How sure the model was, if it read this very value from these very words."""
        parameter, value = wanted
        same = (v for v in self._parsed if v.parameter == parameter.name and v.value == value)
        return sum(one.confidence for one in same if self._command.words_in(one.span) == words)


def _settle(claims: list[_Claim]) -> list[_Claim]:
    """The strongest claims first. Mentions don't overlap, though two values may share the whole of one."""
    settled: list[_Claim] = []

    def strength(claim: _Claim) -> float:
        is_shared = any(other.words == claim.words for other in settled)
        return claim.score - is_shared * _SHARING_COST / (1 + claim.is_certain)

    while claims:
        best = max(claims, key=strength)
        settled.append(best)
        claims = [
            claim
            for claim in claims
            if claim.place != best.place
            and (claim.words == best.words or set(claim.words).isdisjoint(best.words))
        ]
    return settled
