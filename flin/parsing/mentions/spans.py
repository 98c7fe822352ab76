"""Reads mentions off the head's tags: the likeliest spans that don't overlap."""

from dataclasses import dataclass

import numpy as np

from flin.command.words import Command, Span
from flin.model.vocabulary import Array
from flin.parsing.mentions.labels import BEGIN, INSIDE, OUTSIDE
from flin.schema import Action, Parameter

UNPLACED = -1  # the place of a mention that the action has no parameter for
_WORTH_A_LOOK = 0.1
_MOST_STARTS = 80  # first words tried for a row, to bound the work on a very long command
_LEAST_GAIN = -0.4  # a field named in a command is missed more often than it is imagined


@dataclass(frozen=True, slots=True)
class Found:
    place: int  # of its parameter
    words: range
    reads_as: str = ""  # where words outside it settle its value
    read_by_rule: range = range(0)  # the words of a phrase that a rule has read, whatever their tags

    def overlaps(self, other: "Found") -> bool:
        return self.words.start < other.words.stop and other.words.start < self.words.stop


def claims_of(tags: Array) -> Array:
    """How likely each word is to belong to each row."""
    claims: Array = 1 - np.exp(tags[..., OUTSIDE])
    return claims


def find_mentions(command: Command, tags: Array, action: Action) -> list[Found]:
    """`tags` holds log probabilities, [row, word, tag]; row 0 is the action's own."""
    if not action.parameters:
        return []
    rows = np.flatnonzero(claims_of(tags).max(axis=1) > _WORTH_A_LOOK).tolist()
    spans = [span for row in rows for span in _best_spans(tags[row], row - 1)]
    found: list[Found] = []
    # Fields choose first, the surest first; what is left over may be unplaced.
    for gain, span in sorted(spans, key=lambda scored: (scored[1].place == UNPLACED, -scored[0])):
        several = span.place == UNPLACED or action.parameters[span.place].multiple
        clashes = any(span.overlaps(other) or (span.place == other.place and not several) for other in found)
        if gain > (0 if span.place == UNPLACED else _LEAST_GAIN) and not clashes:
            found.append(span)
        elif gain > 0 and not several and action.parameters[span.place].options:
            found = [_joined(command, other, span, found) for other in found]
    if action.is_menu and all(span.place == UNPLACED for span in found):
        # Choosing a menu always yields a value, however faint its mention.
        _, faint = max(_best_spans(tags[1], 0), key=lambda scored: scored[0])
        return [faint, *(span for span in found if not span.overlaps(faint))]
    return found


def _joined(command: Command, mention: Found, more: Found, found: list[Found]) -> Found:
    """A choice can be said in two parts: "by price, cheapest first"."""
    first, last = sorted((mention.words, more.words), key=lambda words: words.start)
    follows = mention.place == more.place and command.words[first.stop : last.start] == [","]
    is_free = not any(more.overlaps(other) for other in found)
    return Found(mention.place, range(first.start, last.stop)) if follows and is_free else mention


def without_words(tags: Array, words: list[int]) -> Array:
    """The tags with no say on these words, which a rule has read instead: no cost, and no claim."""
    cleared = tags.copy()
    cleared[:, words] = 0
    return cleared


def weigh_mentions(tags: Array, found: list[Found], action: Action) -> tuple[Array, float]:
    """The log probability of each row's mentions, and the strongest claim by a field that lost one."""
    chosen = np.full(tags.shape[:2], OUTSIDE)
    for span in found:
        chosen[span.place + 1, span.words] = [BEGIN] + [INSIDE] * (len(span.words) - 1)
    by_word = np.take_along_axis(tags, chosen[..., None], axis=2)[..., 0]
    likelihoods, claims = by_word.sum(axis=1), claims_of(tags)
    for span in found:
        # For a choice or a checkbox, only that it is mentioned matters, not where the mention ends.
        if span.place != UNPLACED and not action.parameters[span.place].is_open:
            row, nearby = span.place + 1, slice(max(span.words.start - 3, 0), span.words.stop + 3)
            within = by_word[row, span.words].sum()
            around = by_word[row, nearby].sum() - within
            mentioned = np.log(claims[row, span.words].max() + 1e-6)
            likelihoods[row] = min(likelihoods[row] - within + max(mentioned, within) - 0.8 * around, 0)
    answered = {span.place for span in found}
    losers = [
        p for p, parameter in enumerate(action.parameters) if p not in answered and not parameter.repeats
    ]
    lost = claims[1:][losers]
    contests = (lost[:, span.words].mean(axis=1).max() for span in found if losers and span.place != UNPLACED)
    return likelihoods, float(max(contests, default=0))


def exact_span(command: Command, span: Found, parameter: Parameter, others: list[Found]) -> Span:
    """Quoted text and passwords are taken whole, whatever the head made of their edges."""
    start, end = command.span_of(span.words)
    if not parameter.is_open:
        return start, end
    rivals = [command.span_of(other.words) for other in others if not span.overlaps(other)]
    for opening, closing in command.quotes:
        alone = not any(opening < rival_end and rival_start < closing for rival_start, rival_end in rivals)
        if opening - 1 <= start and end <= closing + 1 and alone:
            return opening, closing
    if parameter.type == "password":
        text = command.text
        while end < len(text) and not text[end].isspace() and text[end:].split()[0].strip(",.;:)\"'”’"):
            end += 1
        while start and text[start - 1] in "!#$%&*+-?@^~":
            start -= 1
    return start, end


def _best_spans(tags: Array, place: int) -> list[tuple[float, Found]]:
    """For each likely first word, the best few spans, with how much likelier each is than no mention."""
    inside = np.cumsum(tags[:, INSIDE] - tags[:, OUTSIDE])
    opening = np.logaddexp(tags[:, BEGIN], tags[:, INSIDE] - 1.5) - tags[:, OUTSIDE]
    starts = min((claims_of(tags) > _WORTH_A_LOOK).sum() + 1, _MOST_STARTS)
    spans = []
    for first in np.argsort(-opening, kind="stable")[:starts].tolist():
        gains = opening[first] + inside[first:] - inside[first]
        for length in np.argsort(-gains, kind="stable")[:3].tolist():
            words = range(first, first + length + 1)
            # A word that looks like a new beginning counts against a span that runs over it.
            restarts = (tags[words[1:], BEGIN] - tags[words[1:], INSIDE]).clip(0).sum()
            spans.append((float(gains[length] - 3 * restarts), Found(place, words)))
    return spans
