"""Reads mentions off the head's tags: the likeliest spans that don't overlap."""

from dataclasses import dataclass

import numpy as np

from flin.model.vocabulary import Array
from flin.parsing.command import Command, Span
from flin.parsing.labels import BEGIN, INSIDE, OUTSIDE
from flin.schema import Action, Parameter

UNPLACED = -1  # the place of a mention that the action has no parameter for
_WORTH_A_LOOK = 0.1
_LONGEST_LOOK = 80  # starting words tried for a row, to bound the work on a very long command
_SHARED_BY_NEIGHBOURS, _SHARED_BY_ANY = 0.6, 0.9  # how sure two fields must be to take the same words


@dataclass(frozen=True, slots=True)
class Found:
    place: int  # of its parameter
    words: range
    claim: float  # how likely each of its words is to belong to the parameter, on average


@dataclass(frozen=True, slots=True)
class Tagging:
    found: list[Found]  # in page order
    row_likelihoods: Array  # the log probability of each row's tags
    contest: float  # the strongest claim that another field makes on a field's mention


def find_mentions(tags: Array, action: Action) -> Tagging:
    """`tags` holds log probabilities, [row, word, tag]; row 0 is the action's own."""
    claims = 1 - np.exp(tags[..., OUTSIDE])
    looked_at = np.flatnonzero(claims.max(axis=1) > _WORTH_A_LOOK).tolist() if action.parameters else []
    spans = [
        span
        for row in looked_at + [1] * action.is_menu
        for span in _best_spans(tags[row], row - 1, claims[row])
    ]
    found: list[Found] = []
    for gain, span in sorted(spans, key=lambda scored: -scored[0]):
        # Choosing a menu always yields a value, however faint its mention.
        needed = action.is_menu and span.place == 0 and not any(other.place == 0 for other in found)
        if needed:
            found = [other for other in found if not _overlap(span, other)]
        if (gain > 0 or needed) and not any(_clash(span, other, action) for other in found):
            found.append(span)
    chosen = np.full(claims.shape, OUTSIDE)
    for span in found:
        chosen[span.place + 1, span.words] = [BEGIN] + [INSIDE] * (len(span.words) - 1)
    likelihoods = np.take_along_axis(tags, chosen[..., None], axis=2).sum(axis=(1, 2))
    lost = (claims * (chosen == OUTSIDE))[1:]
    contest = max((lost[:, span.words].mean(axis=1).max() for span in found), default=0.0)
    return Tagging(
        sorted(found, key=lambda span: (span.place, span.words.start)), likelihoods, float(contest)
    )


def exact_span(command: Command, span: Found, parameter: Parameter, others: list[Found]) -> Span:
    """Quoted text and passwords are taken whole, whatever the head made of their edges."""
    start, end = command.span_of(span.words)
    rivals = [command.span_of(other.words) for other in others if not _overlap(span, other)]
    if parameter.options or parameter.type == "boolean":
        return start, end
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


def _best_spans(tags: Array, place: int, claims: Array) -> list[tuple[float, Found]]:
    """For each likely first word, the best few spans, with how much likelier each is than no mention."""
    inside = np.cumsum(tags[:, INSIDE] - tags[:, OUTSIDE])
    opening = np.logaddexp(tags[:, BEGIN], tags[:, INSIDE] - 1.5) - tags[:, OUTSIDE]
    spans = []
    for first in np.argsort(-opening, kind="stable")[
        : min((claims > _WORTH_A_LOOK).sum() + 1, _LONGEST_LOOK)
    ]:
        gains = opening[first] + inside[first:] - inside[first]
        for length in np.argsort(-gains, kind="stable")[:3]:
            words = range(first, first + length + 1)
            # A word that looks like a new beginning counts against a span that runs over it.
            restarts = (tags[words[1:], BEGIN] - tags[words[1:], INSIDE]).clip(0).sum()
            spans.append(
                (float(gains[length] - 3 * restarts), Found(place, words, float(claims[words].mean())))
            )
    return spans


def _overlap(first: Found, second: Found) -> bool:
    return first.words.start < second.words.stop and second.words.start < first.words.stop


def _clash(new: Found, old: Found, action: Action) -> bool:
    if new.place == old.place:
        takes_several = new.place == UNPLACED or action.parameters[new.place].multiple
        return _overlap(new, old) or not takes_several
    if not _overlap(new, old):
        return False
    needed = _SHARED_BY_NEIGHBOURS if abs(new.place - old.place) <= 2 else _SHARED_BY_ANY
    both_open = not (action.parameters[new.place].options or action.parameters[old.place].options)
    return UNPLACED in (new.place, old.place) or new.claim < needed or (both_open and new.words != old.words)
